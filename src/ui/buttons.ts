import { pathTo } from "../foundry/package.ts";
import { ruleSettings } from "../foundry/settings.ts";
import { viewerFor } from "../foundry/world/sight.ts";
import { isTemplate } from "../foundry/world/tokens.ts";
import { actorOf, unitOf } from "../foundry/world/units.ts";
import type { Case } from "../rules/afflictions/state.ts";
import type { PatientStep } from "../rules/afflictions/steps.ts";
import { hasTried } from "../rules/afflictions/treatment.ts";
import { directs } from "../rules/engine/command.ts";
import { isDead, stepId } from "../rules/engine/entity.ts";
import { heldStep } from "../rules/engine/pace.ts";
import { redactLabel } from "../rules/engine/secrets.ts";
import { canDodge, dodgeBannedBy } from "../rules/skirmish/actions.ts";
import { bannedBy } from "../rules/skirmish/figures.ts";
import { needsAid } from "../rules/skirmish/healing.ts";
import { has } from "../rules/skirmish/profile.ts";
import type { Unit } from "../rules/skirmish/unit.ts";
import { physiciansOf } from "./play/care.ts";
import { type Deed, DEEDS } from "./play/deeds.ts";
import { illnessesOf, tokensLacking } from "./play/templates.ts";
import { answerPress } from "./presses.ts";
import { text } from "./text.ts";

// The buttons that send commands, for cards, sheets and the Infirmary alike. Each list follows from the unit as it
// stands and from who is looking. Draw one with the partial `BUTTONS`, and hand its clicks to `press`.

export const BUTTONS = pathTo("templates/parts/buttons.hbs");

export interface Button {
  kind: Deed["kind"];
  label: string;
  hint: string;
  icon: string;
  primary: boolean;
  /** The deed as JSON, for the button's `data-deed`. */
  deed: string;
}

const ICONS: Record<Deed["kind"], string> = {
  next: "dice",
  day: "sun",
  all: "forward",
  skip: "forward-step",
  request: "hand",
  treat: "stethoscope",
  firstAid: "kit-medical",
  accept: "check",
  decline: "xmark",
  dodge: "person-running",
  take: "shield-halved",
  flee: "person-running",
  stabilize: "heart-pulse",
  pause: "pause",
  resume: "play",
  individual: "user",
  toTokens: "users",
};
const PRIMARY: Deed["kind"][] = ["next", "treat", "accept", "dodge", "flee", "stabilize"];

const button = (kind: Deed["kind"], ...on: Deed["on"]): Button => ({
  kind,
  label: text(`MALADY.button.${kind}.label`),
  hint: text(`MALADY.button.${kind}.hint`),
  icon: `fa-solid fa-${ICONS[kind]}`,
  primary: PRIMARY.includes(kind),
  deed: JSON.stringify({ kind, on } satisfies Deed),
});

const owns = (id: string): boolean => actorOf(id)?.isOwner ?? false;
const mayDirect = (unit: Unit): boolean => !isDead(unit) && directs({ gm: game.user.isGM, owns }, unit);

export const heldOf = (unit: Unit): PatientStep | undefined => heldStep(unit, game.time.worldTime, ruleSettings());

/** One set of buttons for all that is held among these units. */
export function heldButtons(actors: readonly Actor.Implementation[], { day = false } = {}): Button[] {
  const on = actors.flatMap((actor): Deed["on"] => {
    const unit = unitOf(actor);
    const step = actor.isOwner ? heldOf(unit) : undefined;
    return step ? [[unit.id, stepId(unit, step)]] : [];
  });
  const kinds = ["next", day && "day", "all", game.user.isGM && "skip"] as const;
  const buttons = kinds.flatMap((kind) => (kind && on.length ? [button(kind, ...on)] : []));
  const rolls = actors.some((actor) => !["turn", "outcome"].includes(heldOf(unitOf(actor))?.kind ?? "turn"));
  if (buttons[0] && !rolls) buttons[0].label = text("MALADY.button.next.goOn");
  return buttons;
}

/** Ask, Treat, or Accept and Decline: whichever move is this user's. */
export function caseButtons(actor: Actor.Implementation, illness: Case): Button[] {
  if (illness.phase !== "symptomatic" || isDead(unitOf(actor))) return [];
  const on: Deed["on"][number] = [actor.uuid, illness.id];
  if (illness.proposedBonus !== null && !illness.requested)
    return actor.isOwner ? [button("accept", on), button("decline", on)] : [];
  const able = (physician: Actor.Implementation): boolean =>
    !hasTried(unitOf(actor), illness, physician.uuid, game.time.worldTime);
  return [
    ...(actor.isOwner && !illness.requested ? [button("request", on)] : []),
    ...(physiciansOf(actor).some(able) ? [button("treat", on)] : []),
  ];
}

export const aidButtons = (actor: Actor.Implementation): Button[] =>
  !actor.pack && !isDead(unitOf(actor)) && needsAid(unitOf(actor)) ? [button("firstAid", [actor.uuid, ""])] : [];

export function hitButtons(actor: Actor.Implementation, hit: string): Button[] {
  const unit = unitOf(actor);
  if (!mayDirect(unit) || !unit.state.incoming.some(({ id }) => id === hit)) return [];
  return [...(canDodge(unit) ? [button("dodge", [unit.id, hit])] : []), button("take", [unit.id, hit])];
}

/** What goes with a waiting hit's buttons: whose answer it waits for, or why Dodge is not among them. */
export function hitNote(actor: Actor.Implementation): string {
  const unit = unitOf(actor);
  if (!mayDirect(unit)) {
    const players = game.users.filter((user) => {
      const viewer = viewerFor(user);
      return !user.isGM && directs({ gm: false, owns: (id) => viewer.owns(id) }, unit);
    });
    const names = players.map(({ name }) => name).join(", ");
    return text(`MALADY.card.hit.${names ? "waitsFor" : "waitsForGm"}`, { names });
  }
  const cause = dodgeBannedBy(unit);
  if (!cause) return text("MALADY.event.mayDodge.text");
  const viewer = viewerFor(game.user);
  return text("MALADY.card.hit.barred", {
    cause: game.user.isGM ? cause : redactLabel(cause, (id) => viewer.sight(id)),
  });
}

export function fleeButtons(actor: Actor.Implementation): Button[] {
  const unit = unitOf(actor);
  const { fleeing } = unit.state;
  return fleeing && mayDirect(unit) && has(unit, "fear") && !bannedBy(unit, "move", "fear")
    ? [button("flee", [unit.id, String(fleeing)])]
    : [];
}

/** The GM's Stabilize, and Pause or Resume. */
export function dangerButtons(actor: Actor.Implementation): Button[] {
  const unit = unitOf(actor);
  if (!game.user.isGM || isDead(unit)) return [];
  return [
    ...(has(unit, "dying") && !has(unit, "stabilized") ? [button("stabilize", [unit.id, ""])] : []),
    button(unit.state.paused ? "resume" : "pause", [unit.id, ""]),
  ];
}

/** Why a template's clock stands still, and the ways to make its illness run. */
export function templateNotice(actor: Actor.Implementation): { note: string; buttons: Button[] } | undefined {
  if (!isTemplate(actor)) return undefined;
  const ill = game.user.isGM && illnessesOf(actor).length > 0;
  const kinds = [actor.isOwner && "individual", ill && tokensLacking(actor).length > 0 && "toTokens"] as const;
  return {
    note: text(ill ? "MALADY.template.ill" : "MALADY.template.still", { name: actor.name }),
    buttons: kinds.flatMap((kind) => (kind ? button(kind, [actor.uuid, ""]) : [])),
  };
}

/** Does what a button stands for. */
export function doDeed({ dataset }: HTMLElement): Promise<unknown> {
  const { kind, on } = JSON.parse(dataset.deed ?? "") as Deed;
  return DEEDS[kind](on);
}

/** For a button outside an application, which has no `actions`. */
export const press = async (button: HTMLElement): Promise<void> =>
  button.dataset.deed ? answerPress(button, () => doDeed(button)) : undefined;
