import { succeeded } from "../engine/dice.ts";
import { isDead } from "../engine/entity.ts";
import { changeCase, tellCase } from "./cases.ts";
import { applyConsequences, standsStill } from "./consequences.ts";
import { isPoisonKind } from "./definition.ts";
import { recover } from "./endings.ts";
import type { Affliction } from "./fields.ts";
import type { Patient, PatientTx } from "./patient.ts";
import { rollSave, type Save } from "./saves.ts";
import { type Case, caseLabel } from "./state.ts";

export const POISON_PERIOD = 60;

export const poisonTarget = (power: number): number => 10 + power;

export const poisonSave = ({ power }: Affliction): Save => ({
  attribute: "vigor",
  dc: poisonTarget(power),
  degrees: false,
});

export const isPoisoning = (patient: Patient, { phase, affliction }: Case): boolean =>
  phase === "symptomatic" && isPoisonKind(affliction) && !isDead(patient);

/** One Vigor roll, and the wound that a failure brings. Returns whether it was resisted. */
export function resistPoison(tx: PatientTx, patient: Patient, illness: Case): boolean {
  const { level, ...details } = rollSave(tx, patient, poisonSave(illness.affliction));
  tellCase(tx, succeeded(level) ? "poisonResisted" : "poisonBites", patient, illness, details);
  if (succeeded(level)) return true;
  patient.body.harm(tx, patient, { wounds: 1 }, caseLabel(illness));
  if (isDead(patient)) {
    // It keeps its due time, as it goes on if the patient is revived.
    changeCase(patient, illness, { phase: "fatal", endedAt: tx.timeOf(patient) });
    return false;
  }
  changeCase(patient, illness, { bites: illness.bites + 1 });
  patient.body.give(tx, patient, illness.affliction.onWound, illness.source);
  applyConsequences(tx, patient);
  return false;
}

/** Rules 4.1 and 4.2. */
export function poisonRoll(tx: PatientTx, patient: Patient, illness: Case): void {
  if (illness.affliction.kind === "poison") illness.testAt = tx.timeOf(patient) + POISON_PERIOD;
  const resisted = resistPoison(tx, patient, illness);
  if (resisted || (!isDead(patient) && patient.body.isBeyondHarm?.(patient))) recover(tx, patient, illness);
}

/** The poisons that a turn brings, oldest first. Outside a fight, a Poison keeps its own time. */
export function rollPoisons(tx: PatientTx, patient: Patient, fighting: boolean): void {
  for (const illness of patient.state.cases) {
    if (!isPoisoning(patient, illness) || standsStill(patient)) continue;
    const toxic = illness.affliction.kind === "toxify";
    // A turn that was held since before the dose does not roll for it.
    const due = (illness.testAt ?? 0) <= tx.at;
    if (fighting ? toxic || due : toxic && due) poisonRoll(tx, patient, illness);
  }
}

/** A Poison or Toxify that dealt the last wound goes on in one who is revived (2.7). */
export function revivePoisons(patient: Patient): void {
  for (const illness of patient.state.cases) {
    if (illness.phase === "fatal" && isPoisonKind(illness.affliction) && illness.testAt !== null)
      changeCase(patient, illness, { phase: "symptomatic", endedAt: null });
  }
}
