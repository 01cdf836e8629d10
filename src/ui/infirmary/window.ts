import { advance } from "../../foundry/clock.ts";
import { run, undo } from "../../foundry/commands.ts";
import { stopOutbreak } from "../../foundry/world/outbreaks.ts";
import { type RosterEntry, roster } from "../../foundry/world/roster.ts";
import { actorOf } from "../../foundry/world/units.ts";
import { nextHappening } from "../../rules/engine/pace.ts";
import type { Standing } from "../../rules/afflictions/triage.ts";
import { BUTTONS, press } from "../buttons.ts";
import { ODDS_TEMPLATE } from "../odds.ts";
import { lengthOf, text, when } from "../text.ts";
import { detailOf } from "./detail.ts";
import { Diseases } from "./diseases.ts";
import { suggestExposures } from "./exposure.ts";
import { type Controls, LiveWindow } from "./live-window.ts";
import { makeRound, roundButtons, type RoundName } from "./rounds.ts";
import { letSpread } from "./spread.ts";
import { ROWS_TEMPLATE, PatientList } from "./patient-list.ts";

/** Where "Until something happens" would stop, or why it would not. */
function whatIsNext(all: readonly RosterEntry[]): { coming: boolean; next: string } {
  const units = all.map(({ unit }) => unit);
  const first = nextHappening(units, game.time.worldTime);
  const waiting = units.some(({ type, state }) => type === "character" && state.heldStep);
  if (!first)
    return { coming: false, next: text(waiting ? "MALADY.infirmary.clock.waiting" : "MALADY.refusal.nothingComing") };
  const { unit, step } = first;
  const facts = { unit: { unit: unit.id }, step: text(`MALADY.step.${step.kind}`), when: when(step.at) };
  return { coming: true, next: text(`MALADY.infirmary.clock.${waiting ? "nextButWaiting" : "next"}`, facts) };
}

class Infirmary extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "malady-infirmary",
    classes: ["malady-infirmary"],
    window: { title: "MALADY.infirmary.title", icon: "fa-solid fa-bed-pulse", resizable: true },
    position: { width: 1100, height: 720 },
    actions: { press: (_event: Event, button: HTMLElement) => press(button) },
  };

  protected readonly templates = [
    "systems/malady/templates/infirmary/window.hbs",
    "systems/malady/templates/infirmary/ward.hbs",
    "systems/malady/templates/infirmary/timeline.hbs",
    "systems/malady/templates/infirmary/detail.hbs",
    "systems/malady/templates/infirmary/diseases.hbs",
    ROWS_TEMPLATE,
    BUTTONS,
    ODDS_TEMPLATE,
  ] as const;

  readonly #ward = new PatientList();
  readonly #diseases = new Diseases();
  #view = "patients";
  #roster?: readonly RosterEntry[];
  /** The patient whose detail is open. */
  #opened = "";
  #detail?: { of: unknown[]; view: object | undefined };
  #amount = "";
  #said = "";
  #onRound = false;
  #catchingUp?: ReturnType<typeof setTimeout>;

  async show(patient?: string): Promise<void> {
    if (patient) this.#opened = patient;
    await this.render({ force: true });
  }

  #filter(change: Partial<Pick<PatientList, "search" | "standing" | "type" | "affliction">>): void {
    Object.assign(this.#ward, change, { firstRow: 0 });
    this.element.querySelector(".m-ward-list")?.scrollTo(0, 0);
  }

  #turnTo(view: string): void {
    if (view !== this.#view) this.#ward.firstRow = 0;
    this.#view = view;
  }

  /** Says in the status line what some work came to. */
  async #telling(work: () => Promise<string>): Promise<void> {
    this.#said = "";
    this.#said = await work();
  }

  #advance = (amount: string): Promise<void> =>
    this.#telling(async () => {
      const from = game.time.worldTime;
      await advance(amount);
      return text("MALADY.infirmary.clock.moved", { length: lengthOf(game.time.worldTime - from) });
    });

  /** For one patient's one case where the button names them, and else for the rows chosen. */
  async #round({ value, dataset: { unit, affliction = this.#ward.affliction } }: HTMLInputElement): Promise<void> {
    if (this.#onRound) return;
    this.#onRound = true;
    const patients = unit ? (this.#roster ?? []).filter(({ id }) => id === unit) : this.#ward.chosen;
    const round = () => makeRound(value as RoundName, { patients, affliction });
    await this.#telling(round).finally(() => (this.#onRound = false));
  }

  async #open(id: string): Promise<void> {
    const was = this.#opened;
    this.#opened = id;
    await this.render();
    const opener = `[data-do=open][value="${CSS.escape(was)}"]`;
    this.element.querySelector<HTMLElement>(id ? ".m-detail" : opener)?.focus({ preventScroll: true });
  }

  protected readonly controls: Controls = {
    view: ({ value }) => this.#turnTo(value),
    amount: ({ value }) => (this.#amount = value),
    advance: () => this.#advance(this.#amount),
    advanceBy: ({ value }) => this.#advance(value),
    undo: () => this.#telling(() => undo().then(() => text("MALADY.infirmary.clock.undone"))),

    search: ({ value }) => this.#filter({ search: value }),
    standing: ({ value }) => this.#filter({ standing: value as Standing }),
    type: ({ value }) => this.#filter({ type: value }),
    affliction: ({ value }) => this.#filter({ affliction: value }),
    unfilter: () => this.#filter({ search: "", standing: "", type: "", affliction: "" }),
    tick: ({ value, checked }, event) => this.#ward.tick(value, checked, (event as MouseEvent).shiftKey),
    tickAll: ({ checked }) => this.#ward.tickAll(checked),
    round: (button) => this.#round(button),

    open: ({ value }) => this.#open(value),
    sheet: () => actorOf(this.#opened)?.sheet?.render(true),
    wake: ({ value }) => run(this.#opened, { type: "wake", case: value }),
    exposures: ({ value }) => suggestExposures(this.#opened, value),

    disease: ({ value }) => (this.#diseases.show(value), this.#turnTo("outbreaks")),
    patientsOf: ({ value }) => {
      this.#filter({ search: "", standing: "", type: "", affliction: value });
      this.#turnTo("patients");
    },
    unfold: ({ value, ariaExpanded }) => this.#diseases.unfold(value, ariaExpanded !== "true"),
    unfoldAll: ({ value }) => this.#diseases.unfoldAll(value === "open"),
    more: () => this.#diseases.showMore(),
    spread: ({ value, dataset }) => letSpread(value, dataset.name ?? ""),
    stop: ({ value }) => stopOutbreak(value),
  };

  /** A detail is dear to work out, so it is kept while the GM only searches and selects. */
  #detailIn(all: readonly RosterEntry[]): object | undefined {
    const of = [this.#opened, all, game.time.worldTime];
    if (!this.#detail?.of.every((part, index) => part === of[index])) {
      const patient = all.find(({ id }) => id === this.#opened);
      this.#detail = { of, view: detailOf(this.#opened, patient) };
    }
    return this.#detail?.view;
  }

  /** Works through the roster a slice at a time, and draws once at the end. */
  readonly #catchUp = (): void => {
    this.#catchingUp = roster() ? undefined : setTimeout(this.#catchUp);
    if (!this.#catchingUp) this.redraw();
  };

  protected context(): object {
    const fresh = roster();
    if (!fresh) this.#catchingUp ??= setTimeout(this.#catchUp);
    const all = (this.#roster = fresh ?? this.#roster);
    const frame = { view: this.#view, amount: this.#amount, said: this.#said, busy: !fresh };
    if (!all) return frame;

    const shared = { ...frame, ...whatIsNext(all), detail: this.#opened && this.#detailIn(all) };
    if (this.#view === "outbreaks") return { ...shared, disease: this.#diseases.context(all) };
    const ward = this.#ward.context(all, this.#opened);
    const { chosen, ticked } = this.#ward;
    return { ...shared, ward: { ...ward, chosen: chosen.length, ticked: ticked.size, rounds: roundButtons(chosen) } };
  }

  protected override _onFirstRender(...given: [never, never]): Promise<void> {
    const scrolled = ({ target }: Event): void => {
      const list = target as HTMLElement;
      if (list.matches(".m-ward-list")) void this.#ward.follow(list, this.#opened);
    };
    this.element.addEventListener("scroll", scrolled, { capture: true, passive: true });
    return super._onFirstRender(...given);
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.#ward.firstRow = 0;
    this.#ward.ticked.clear();
    [this.#roster, this.#detail, this.#said] = [undefined, undefined, ""];
  }
}

const app = new Infirmary();

export const open = (patient?: string): Promise<void> => app.show(patient);
