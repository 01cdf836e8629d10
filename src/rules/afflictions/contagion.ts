import { rollTest } from "../engine/checks.ts";
import { succeeded } from "../engine/dice.ts";
import { refuse } from "../engine/refusal.ts";
import { without } from "../engine/rows.ts";
import { isOneOf } from "../engine/terms.ts";
import { timeOf } from "../engine/transaction.ts";
import { afflict } from "./afflict.ts";
import { type AfflictionSource, copyOf } from "./cases.ts";
import { hasSave, redoseOf, spreadsByExposure, spreadsFromCarrier } from "./definition.ts";
import type { Affliction } from "./fields.ts";
import type { Patient, PatientTx } from "./patient.ts";
import { onSave, type Resisting, rollSave } from "./saves.ts";
import { type Case, type Exposure, runningCase } from "./state.ts";
import { contagionTarget, exposureBonus } from "./targets.ts";

export const isContagious = ({ affliction, phase }: Case): boolean =>
  spreadsFromCarrier(affliction) && isOneOf(affliction.contagiousWhile, phase);

export const isImmune = (patient: Patient, affliction: Affliction, now: number): boolean =>
  patient.state.immunities.includes(affliction.key) ||
  patient.state.spared.some(({ key, endsAt }) => key === affliction.key && endsAt > timeOf(patient, now)) ||
  patient.body.isImmune?.(patient, affliction) === true;

/** Whether a further dose of an affliction would do nothing, as the patient has it already. */
export const ignoresDose = ({ state }: Patient, affliction: Affliction): boolean =>
  runningCase(state, affliction.key) !== undefined && redoseOf(affliction) === "ignore";

export const canCatch = (patient: Patient, affliction: Affliction, now: number): boolean =>
  !ignoresDose(patient, affliction) && !isImmune(patient, affliction, now);

/** `modifier` is added to the target, so a positive one is a weak exposure (10.1). */
export function expose(tx: PatientTx, patient: Patient, given: AfflictionSource, modifier = 0): void {
  const { affliction, item = "", source = "" } = given;
  if (!spreadsByExposure(affliction)) refuse("notContagious", { name: affliction.name });
  const { state } = patient;
  const [number, at] = [++state.timesExposed, tx.timeOf(patient)];
  state.exposures = [...state.exposures, { number, affliction: copyOf(affliction), item, source, modifier, at }];
  tx.tell("exposed", patient, { facts: { name: affliction.name }, only: "gm" });
}

/** What an attack or a piece of gear does with an affliction: one that has a save calls for it. */
export function inflict(tx: PatientTx, patient: Patient, given: AfflictionSource): void {
  if (hasSave(given.affliction)) expose(tx, patient, given);
  else afflict(tx, patient, given);
}

function rollToResist(tx: PatientTx, patient: Patient, affliction: Affliction, modifier: number): Resisting {
  if (hasSave(affliction))
    return rollSave(tx, patient, affliction.save, onSave(exposureBonus(patient, affliction, modifier)));
  const roll = rollTest(tx, contagionTarget(patient, affliction, modifier));
  return { level: roll.level, roll };
}

/** Rules 5.2 and 8.3. `quiet` leaves out the rolls that come to nothing. Returns whether it was caught. */
export function testContagion(tx: PatientTx, patient: Patient, given: AfflictionSource, modifier = 0, quiet = false) {
  const { affliction } = given;
  const { level, roll, facts } = rollToResist(tx, patient, affliction, modifier);
  const caught = !succeeded(level) && canCatch(patient, affliction, tx.at);
  const kind = caught ? "caught" : succeeded(level) ? "notCaught" : "cannotCatch";
  if (caught || !quiet) tx.tell(kind, patient, { facts: { ...facts, name: affliction.name }, roll, only: "gm" });
  if (caught) afflict(tx, patient, given, level === "CF");
  return caught;
}

export function contagionStep(tx: PatientTx, patient: Patient, exposure: Exposure): void {
  patient.state.exposures = without(patient.state.exposures, exposure);
  testContagion(tx, patient, exposure, exposure.modifier);
}
