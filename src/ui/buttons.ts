import { pathTo } from "../foundry/package.ts";
import { ruleSettings } from "../foundry/settings.ts";
import { rulesTime } from "../foundry/world/dates.ts";
import { isTemplate } from "../foundry/world/tokens.ts";
import { unitOf } from "../foundry/world/units.ts";
import { isToxic } from "../rules/afflictions/consequences.ts";
import type { Patient } from "../rules/afflictions/patient.ts";
import type { Case } from "../rules/afflictions/state.ts";
import { type PatientStep, saveAt } from "../rules/afflictions/steps.ts";
import { isTreatable } from "../rules/afflictions/treatment.ts";
import { type Level, LEVELS } from "../rules/engine/dice.ts";
import { isDead, stepId } from "../rules/engine/entity.ts";
import { heldStep } from "../rules/engine/pace.ts";
import { isOneOf } from "../rules/engine/terms.ts";
import type { Button, ButtonAction, On } from "./button-types.ts";
import { extensions } from "./extensions.ts";
import { physiciansFor } from "./play/care.ts";
import { BUTTON_ACTIONS, RESULT_BUTTONS } from "./play/button-actions.ts";
import { illnessesOf, tokensLacking } from "./play/templates.ts";
import { answerPress } from "./presses.ts";
import { text } from "./text.ts";

// The buttons that send commands, for cards, sheets and the Infirmary alike. Each list follows from the unit as it
// stands and from who is looking. Draw one with the partial `BUTTONS`, and hand its clicks to `press`.

export const BUTTONS = pathTo("templates/parts/buttons.hbs");

const actionOf = (kind: string): ButtonAction => BUTTON_ACTIONS[kind] ?? extensions.buttonActions[kind]!;

export const button = (kind: string, ...on: On): Button => ({
  kind,
  label: text(`MALADY.button.${kind}.label`),
  hint: text(`MALADY.button.${kind}.hint`),
  icon: `fa-solid fa-${actionOf(kind).icon}`,
  primary: actionOf(kind).primary ?? false,
  payload: JSON.stringify({ kind, on }),
});

export const heldOf = (unit: Patient): PatientStep | undefined => heldStep(unit, rulesTime(), ruleSettings());

/** One set of buttons for all that is held among these units. */
export function heldButtons(actors: readonly Actor.Implementation[], { day = false } = {}): Button[] {
  const on = actors.flatMap((actor): On => {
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

/** The results that a step's check can have, worst first. None, if it rolls no check. */
function resultsAt(unit: Patient, step: PatientStep): readonly Level[] {
  const save = saveAt(unit, step);
  if (save ? !save.degrees : step.kind === "turn" && unit.state.cases.some(isToxic)) return ["MF", "MS"];
  return save || isOneOf(["contagion", "course", "healing", "injuryHealing"], step.kind) ? LEVELS : [];
}

/** The GM's answers to a held check from dice on the real table: Pass and Fail, with criticals where it has them. */
export function resultButtons(actor: Actor.Implementation): Button[] {
  const unit = unitOf(actor);
  const step = game.user.isGM ? heldOf(unit) : undefined;
  if (!step) return [];
  return resultsAt(unit, step)
    .toReversed()
    .map((level) => button(RESULT_BUTTONS[level], [unit.id, stepId(unit, step)]));
}

/** Ask, Treat, or Accept and Decline: whichever move is this user's. */
export function caseButtons(actor: Actor.Implementation, illness: Case): Button[] {
  if (illness.phase !== "symptomatic" || isDead(unitOf(actor))) return [];
  const on: On[number] = [actor.uuid, illness.id];
  if (illness.proposedBonus !== null && !illness.requested)
    return actor.isOwner ? [button("accept", on), button("decline", on)] : [];
  return [
    ...(actor.isOwner && !illness.requested && isTreatable(illness) ? [button("request", on)] : []),
    ...(physiciansFor(actor, illness).length ? [button("treat", on)] : []),
  ];
}

/** The GM's rulings, and Pause or Resume. */
export function dangerButtons(actor: Actor.Implementation): Button[] {
  const unit = unitOf(actor);
  if (!game.user.isGM || isDead(unit)) return [];
  return [...extensions.rulingButtons(actor), button(unit.state.paused ? "resume" : "pause", [unit.id, ""])];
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
export function runButton({ dataset }: HTMLElement): Promise<unknown> {
  const { kind, on } = JSON.parse(dataset.payload ?? "") as { kind: string; on: On };
  return actionOf(kind).run(on);
}

/** For a button outside an application, which has no `actions`. */
export const press = async (button: HTMLElement): Promise<void> =>
  button.dataset.payload ? answerPress(button, () => runButton(button)) : undefined;
