import { rollTest } from "../engine/checks.ts";
import { succeeded } from "../engine/dice.ts";
import { periodOf } from "../engine/duration.ts";
import { term } from "../engine/labels.ts";
import { changeCase, chart, symptomText, tellCase, tellSymptoms } from "./cases.ts";
import { recover, succumb } from "./endings.ts";
import type { Patient, PatientTx } from "./patient.ts";
import { HEALED, rateAfter, RECOVERED_RATE, shockAfterReaction } from "./reaction.ts";
import type { Case } from "./state.ts";
import { courseTargetOf, healingTargetOf } from "./targets.ts";

/** What the present Healing Rate does to the patient (5.8). */
export function react(tx: PatientTx, patient: Patient, illness: Case): void {
  if (illness.healingRate === RECOVERED_RATE) return void recover(tx, patient, illness);
  if (illness.healingRate === 0) return succumb(tx, patient, illness);
  const shock = illness.reacting ? shockAfterReaction(illness) : illness.shock;
  if (shock === illness.shock) return;
  changeCase(patient, illness, { shock });
  tellCase(tx, "shock", patient, illness, { facts: { shock: term("shock", shock) } });
}

export function courseTest(tx: PatientTx, patient: Patient, illness: Case): void {
  const { period, lowestRate } = illness.affliction;
  const from = illness.healingRate ?? 0;
  const had = symptomText(illness);
  const roll = rollTest(tx, courseTargetOf(patient, illness));
  const to = rateAfter(from, roll.level, lowestRate);
  illness.healingRate = to;
  illness.reacting = true;
  illness.testAt = tx.at + periodOf(period, tx.world.settings.calendar);
  chart(tx, patient, illness);
  const kind = succeeded(roll.level) ? "courseBetter" : to < from ? "courseWorse" : "courseStays";
  tellCase(tx, kind, patient, illness, { roll, numbers: { from, to } });
  if (to > 0 && to < RECOVERED_RATE) tellSymptoms(tx, patient, illness, had);
  react(tx, patient, illness);
}

export function healingTest(tx: PatientTx, patient: Patient, illness: Case): void {
  const from = illness.level ?? 0;
  const roll = rollTest(tx, healingTargetOf(patient, illness));
  const to = Math.max(0, from - HEALED[roll.level]);
  illness.level = to;
  illness.healingAt = tx.at + periodOf(illness.affliction.healingPeriod, tx.world.settings.calendar);
  tellCase(tx, to < from ? "levelFalls" : "levelStays", patient, illness, { roll, numbers: { from, to } });
  if (to === 0) recover(tx, patient, illness);
}
