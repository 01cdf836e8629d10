import { type Label, term } from "../engine/labels.ts";
import { aidsAgainst, careAgainst, REGIMEN_BONUS, sumOf } from "./aids.ts";
import { hasSave } from "./definition.ts";
import type { Affliction } from "./fields.ts";
import { type Patient, scoreOf } from "./patient.ts";
import { courseTarget, healingBaseOf, healingTarget } from "./reaction.ts";
import { onSave } from "./saves.ts";
import type { Case } from "./state.ts";

// What each roll of a case must reach, for play and for the interface alike.

export const healingBase = (patient: Patient): number =>
  healingBaseOf(scoreOf(patient, "endurance"), scoreOf(patient, "will"));

export const courseTargetOf = (patient: Patient, illness: Case): number =>
  courseTarget(healingBase(patient), illness.healingRate ?? 0, illness, careAgainst(patient, illness.affliction));

export const healingTargetOf = (patient: Patient, { healingRate, healingModifier, affliction }: Case): number =>
  healingTarget(healingBase(patient), healingRate ?? 0, healingModifier + careAgainst(patient, affliction));

/** Whether the end of each stage brings a save (8.5). */
export const savesAtStages = (affliction: Affliction): boolean =>
  affliction.kind === "staged" && hasSave(affliction) && !affliction.relentless;

/** What is added to a stage's save, beside the patient's own modifier. */
export const saveBonusOf = (patient: Patient, { courseBonus, courseModifier, affliction }: Case): number =>
  onSave(courseBonus + courseModifier + careAgainst(patient, affliction));

/** What an exposure's strength and the patient's protection add to the contagion target (10.1). */
export const exposureBonus = (patient: Patient, affliction: Affliction, modifier: number): number =>
  modifier + sumOf(aidsAgainst(patient, affliction, "exposure"));

export const contagionTarget = (patient: Patient, affliction: Affliction, modifier = 0): number =>
  (affliction.contagionIndex ?? 0) * scoreOf(patient, "endurance") + exposureBonus(patient, affliction, modifier);

/** The parts of a case's care. Which medicine helps could name it, so players get one sum until a diagnosis (9.3). */
export function careParts(patient: Patient, illness: Case, gm: boolean): { source: Label; change: number }[] {
  const { regimen } = patient.state;
  const aids = aidsAgainst(patient, illness.affliction, "course");
  const named = aids.map(({ source, effect }) => ({ source, change: effect.change }));
  return [
    { source: term("regimen", regimen), change: REGIMEN_BONUS[regimen] },
    ...(gm || illness.diagnosed ? named : [{ source: term("cause", "aids"), change: sumOf(aids) }]),
  ].filter(({ change }) => change);
}
