import { inFight, isDead } from "../engine/entity.ts";
import { resume, stop } from "../engine/stopped.ts";
import { ROUND } from "../engine/terms.ts";
import type { Patient, PatientTx } from "./patient.ts";
import type { Case } from "./state.ts";

export const isToxic = ({ phase, affliction }: Case): boolean =>
  phase === "symptomatic" && affliction.kind === "toxify";

export const standsStill = (patient: Patient): boolean =>
  patient.still || patient.state.paused || isDead(patient) || patient.body.isFrozen?.(patient) === true;

export function die(tx: PatientTx, patient: Patient): void {
  patient.body.kill(tx, patient);
  tx.tell("died", patient);
}

/**
 * Draws what follows from a change. The transaction does so after every rule, so a rule calls this only where its own
 * next lines depend on it.
 */
export function applyConsequences(tx: PatientTx, patient: Patient): void {
  const { state, body } = patient;
  body.applyConsequences?.(tx, patient);
  if (!isDead(patient)) {
    const suffers = !inFight(patient) && (body.failing?.(patient, tx.at) !== undefined || state.cases.some(isToxic));
    state.turnAt = suffers ? (state.turnAt ?? tx.timeOf(patient) + ROUND) : null;
  } else if (inFight(patient)) state.fights = [];
  if (standsStill(patient)) stop(patient, tx.at);
  else resume(patient, tx.at);
}
