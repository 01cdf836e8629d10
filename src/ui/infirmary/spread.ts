import { run } from "../../foundry/commands.ts";
import { Failure } from "../../foundry/messages.ts";
import { pathTo } from "../../foundry/package.ts";
import { ruleSettings } from "../../foundry/settings.ts";
import { savedOf } from "../../foundry/store.ts";
import { allGroups, makeIndividuals } from "../../foundry/world/groups.ts";
import { addOutbreak } from "../../foundry/world/outbreaks.ts";
import { isTemplate } from "../../foundry/world/tokens.ts";
import { unitOf } from "../../foundry/world/units.ts";
import type { PatientCommand } from "../../rules/afflictions/commands/index.ts";
import { runningCase } from "../../rules/afflictions/state.ts";
import { isDead } from "../../rules/engine/entity.ts";
import { read } from "../../rules/engine/refusal.ts";
import { typedNumber } from "../effects-editor.ts";
import { text } from "../text.ts";
import { GROUP_TEMPLATE, groupName, groupOptions, groupWithId } from "./group-choice.ts";
import { type Fields, liveActions, LiveWindow } from "./live-window.ts";
import * as z from "zod";

const LIMITS = { contacts: 100, days: 3650 };
const Pace = z.object({ contacts: z.int().min(1).max(LIMITS.contacts), days: z.int().min(1).max(LIMITS.days) });

/** Lets one disease loose in a group. */
class SpreadWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "malady-spread",
    classes: ["malady-outbreak-window"],
    window: { title: "MALADY.infirmary.spread.title", resizable: false },
    position: { width: 480 },
    actions: liveActions<SpreadWindow>({ individuals: (app) => makeIndividuals(app.#everyone().filter(isTemplate)) }),
  };

  protected readonly templates = [pathTo("templates/infirmary/spread.hbs"), GROUP_TEMPLATE] as const;
  #disease = { key: "", name: "" };
  #group = "";
  readonly #typed = { contacts: "3", days: "90" };

  /** The first group that has a carrier is the likeliest meant. */
  begin(key: string, name: string): Promise<unknown> {
    this.#disease = { key, name };
    const groups = allGroups();
    this.#group = (groups.find((group) => group.members().some((actor) => this.#carries(actor))) ?? groups[0]!).id;
    return this.render({ force: true });
  }

  #carries = (actor: Actor.Implementation): boolean =>
    !isDead(unitOf(actor)) && runningCase(savedOf(actor).state, this.#disease.key) !== undefined;

  #everyone = (): Actor.Implementation[] => groupWithId(this.#group)?.members() ?? [];

  /** Those who can take part. */
  #members = (): Actor.Implementation[] =>
    this.#everyone().filter((actor) => !isTemplate(actor) && !isDead(unitOf(actor)));

  #canStart = (members: readonly Actor.Implementation[]): boolean =>
    members.length > 1 && members.some((actor) => unitOf(actor).type === "npc");

  protected readonly fields: Fields = {
    group: (value) => (this.#group = value),
    contacts: (value) => (this.#typed.contacts = value),
    days: (value) => (this.#typed.days = value),
  };

  protected override async submitted(): Promise<void> {
    const { contacts, days } = read(Pace, {
      contacts: typedNumber(this.#typed.contacts),
      days: typedNumber(this.#typed.days),
    });
    const [group, members] = [groupWithId(this.#group), this.#members()];
    if (!group || !this.#canStart(members)) throw new Failure(text("MALADY.infirmary.spread.tooFew"));
    await addOutbreak({
      key: this.#disease.key,
      name: groupName(group),
      members: members.map(({ uuid }) => uuid),
      contacts,
      endsAt: game.time.worldTime + days * ruleSettings().calendar.day,
    });
    const carriers = members.filter(this.#carries);
    if (carriers.length) await run(carriers, { type: "spread" } as PatientCommand);
    await this.close();
  }

  protected context(): object {
    const members = this.#members();
    return {
      ...this.#disease,
      ...this.#typed,
      limits: LIMITS,
      groups: groupOptions(this.#group),
      members: members.length,
      carriers: members.filter(this.#carries).length,
      templates: this.#everyone().filter(isTemplate).length,
      canStart: this.#canStart(members),
    };
  }
}

const app = new SpreadWindow();

export const letSpread = (key: string, name: string): Promise<unknown> => app.begin(key, name);
