import { periodOf, rollDuration } from "../engine/duration.ts";
import { without } from "../engine/rows.ts";
import { addCase, type AfflictionSource, changeCase, chart, tellCase, tellSymptoms } from "./cases.ts";
import { applyConsequences } from "./consequences.ts";
import { hasSave, INFECTION, isPoisonKind } from "./definition.ts";
import type { Patient, PatientTx } from "./patient.ts";
import { enterStage, stageAfter } from "./stages.ts";
import { type Case, isRunning } from "./state.ts";

/** Starts a case. A `critical` failure halves its incubation, or where there was a save starts it at stage 2 (5.2, 8.3). */
export function contract(tx: PatientTx, patient: Patient, given: AfflictionSource, critical = false): Case {
  const { affliction } = given;
  const stage = critical && hasSave(affliction) ? stageAfter(affliction, 1, 1) || 1 : 1;
  const illness = addCase(tx, patient, given, { stage, diagnosed: given.diagnosed ?? affliction.key === INFECTION });
  if (affliction.dormant) tellCase(tx, "carries", patient, illness);
  else incubate(tx, patient, illness, critical && !hasSave(affliction));
  return illness;
}

/** Rolls the incubation, then the symptomatic duration (5.3). */
function incubate(tx: PatientTx, patient: Patient, illness: Case, halved = false): void {
  const { die, settings } = tx.world;
  const { incubation, duration } = illness.affliction;
  const now = tx.timeOf(patient);
  const onsetAt = illness.relapsed ? now : now + rollDuration(die, incubation, settings.calendar, halved);
  const outcomeAt = duration ? onsetAt + rollDuration(die, duration, settings.calendar) : null;
  changeCase(patient, illness, { phase: "incubating", wakeAt: null, onsetAt, outcomeAt });
  if (onsetAt === now) onset(tx, patient, illness);
  else tellCase(tx, "contracted", patient, illness);
}

/** A dormant case is contracted as of now, which makes it the patient's youngest (5.4, 6.3). */
export function wake(tx: PatientTx, patient: Patient, illness: Case): void {
  patient.state.cases = [...without(patient.state.cases, illness), illness];
  incubate(tx, patient, illness);
}

/** Starts the series that a symptomatic case needs and has not got, and ends any that it does not need. */
export function scheduleTests(tx: PatientTx, patient: Patient, illness: Case): void {
  const { calendar } = tx.world.settings;
  const { affliction, healingRate, level, testAt, healingAt } = illness;
  const now = tx.timeOf(patient);
  if (isPoisonKind(affliction)) illness.testAt ??= now;
  else if (affliction.kind === "course")
    illness.testAt = healingRate === null ? null : (testAt ?? now + periodOf(affliction.period, calendar));
  illness.healingAt = level === null ? null : (healingAt ?? now + periodOf(affliction.healingPeriod, calendar));
}

export function onset(tx: PatientTx, patient: Patient, illness: Case): void {
  const { affliction } = illness;
  const staged = affliction.kind === "staged";
  const diagnosed = illness.diagnosed || patient.state.recognised.includes(affliction.key);
  changeCase(patient, illness, { phase: "symptomatic", appeared: true, diagnosed });
  scheduleTests(tx, patient, illness);
  chart(tx, patient, illness);
  tellCase(tx, "onset", patient, illness, { ref: illness.id });
  if (!staged) tellSymptoms(tx, patient, illness);
  patient.body.give(tx, patient, affliction.onset, illness.source);
  applyConsequences(tx, patient);
  if (staged && isRunning(illness)) enterStage(tx, patient, illness, illness.stage, "");
}
