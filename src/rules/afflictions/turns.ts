import { fightingSince, isDead } from "../engine/entity.ts";
import { applyConsequences, standsStill } from "./consequences.ts";
import type { Patient, PatientTx } from "./patient.ts";
import { isPoisoning, rollPoisons } from "./poison.ts";
import { stageDue, stageStep } from "./stages.ts";

/** Whether the clock alone can kill this patient within minutes. */
export const inDanger = (patient: Patient): boolean =>
  !isDead(patient) &&
  !patient.body.isFrozen?.(patient) &&
  (patient.body.failing?.(patient, 0) !== undefined ||
    patient.state.cases.some((illness) => isPoisoning(patient, illness)));

export function startTurn(tx: PatientTx, patient: Patient): void {
  const poisons = (): void => rollPoisons(tx, patient, true);
  if (patient.body.startTurn) patient.body.startTurn(tx, patient, poisons);
  else poisons();
}

/** After the body's own end of turn come the stage steps that have fallen due in the fight (8.6). */
export function endTurn(tx: PatientTx, patient: Patient): void {
  patient.body.endTurn?.(tx, patient);
  for (const illness of patient.state.cases) {
    const due = stageDue(illness);
    if (due === null || due > tx.at || due <= fightingSince(patient)) continue;
    applyConsequences(tx, patient);
    if (!standsStill(patient) && tx.at < (illness.outcomeAt ?? Infinity)) stageStep(tx, patient, illness);
  }
}

export function leaveFighting(tx: PatientTx, patient: Patient, since: number): void {
  patient.body.leaveFighting?.(tx, patient);
  // However long a Poison roll or a stage waited for a turn, it is one roll.
  for (const illness of patient.state.cases) {
    const waited = illness.affliction.kind === "poison" || (stageDue(illness) ?? -Infinity) > since;
    if (waited && illness.testAt !== null) illness.testAt = Math.max(illness.testAt, tx.timeOf(patient));
  }
  if (inDanger(patient) && !patient.state.paused) tx.tell("inDanger", patient, { only: "gm" });
}
