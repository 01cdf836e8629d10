import { rollDuration } from "../engine/duration.ts";
import { term } from "../engine/labels.ts";
import { heldStep } from "../engine/pace.ts";
import { refuse } from "../engine/refusal.ts";
import { without } from "../engine/rows.ts";
import { keyOf } from "../engine/terms.ts";
import { tellCase } from "./cases.ts";
import { keyFor, lasts, type Medicine } from "./effects.ts";
import { cure } from "./endings.ts";
import type { Affliction } from "./fields.ts";
import type { Patient, PatientTx } from "./patient.ts";
import { type Case, isRunning, type PatientState } from "./state.ts";
import { type Remedy, REMEDY_NEEDS } from "./terms.ts";

export function mustAdmitMagic(patient: Patient): void {
  const cause = patient.body.bannedBy?.(patient, "magic");
  if (cause) refuse("noMagic", { unit: { unit: patient.id }, cause });
}

export const yieldsTo = ({ affliction }: Case, strength: Remedy): boolean =>
  REMEDY_NEEDS.indexOf(strength) >= REMEDY_NEEDS.indexOf(affliction.remedy || "magic");

/** Rule 5.11. */
export function remedy(tx: PatientTx, patient: Patient, illness: Case, strength: Remedy): void {
  if (strength !== "mundane") mustAdmitMagic(patient);
  if (!yieldsTo(illness, strength))
    refuse("remedyTooWeak", { unit: { unit: patient.id }, strength: term("remedy", strength) });
  cure(tx, patient, illness, "remedied");
}

export const isCureFor = (medicine: Pick<Medicine, "key" | "name">, { cure: { name } }: Affliction): boolean =>
  name !== "" && keyOf(name) === keyFor(medicine);

/** Counts one dose of a case's cure, or one doing of its deed (9.4). */
export function countDose(tx: PatientTx, patient: Patient, illness: Case): void {
  const { name, doses } = illness.affliction.cure;
  illness.dosedAt = tx.timeOf(patient);
  if (++illness.doses >= doses) return cure(tx, patient, illness, "cured");
  // That it is the cure would name the case.
  const only = illness.diagnosed ? "owner" : "gm";
  tellCase(tx, "doseCounts", patient, illness, { facts: { name, count: illness.doses, doses }, only });
}

/** Rules 9.3 and 9.4. */
export function dose(tx: PatientTx, patient: Patient, medicine: Medicine): void {
  const { state } = patient;
  const { now, die, settings } = tx.world;
  const { name, duration, effects } = medicine;
  const time = tx.timeOf(patient);
  const from = heldStep(patient, now, settings)?.at ?? time;
  const endsAt = duration ? from + rollDuration(die, duration, settings.calendar) : null;
  const others = state.medicines.filter((row) => keyFor(row.medicine) !== keyFor(medicine));
  const stays = endsAt !== null || effects.some(lasts);
  state.medicines = stays ? [...others, { medicine: { ...medicine, description: "" }, endsAt }] : others;
  tx.tell("dosed", patient, { facts: { name } });
  patient.body.give(tx, patient, effects, "");
  for (const illness of state.cases) {
    if (!isRunning(illness) || !isCureFor(medicine, illness.affliction)) continue;
    if (time >= (illness.dosedAt ?? -Infinity) + settings.calendar.day) countDose(tx, patient, illness);
    else tellCase(tx, "doseTooSoon", patient, illness, { facts: { name }, only: illness.diagnosed ? "owner" : "gm" });
  }
}

export function endDose(tx: PatientTx, patient: Patient, row: PatientState["medicines"][number]): void {
  patient.state.medicines = without(patient.state.medicines, row);
  tx.tell("doseEnds", patient, { facts: { name: row.medicine.name }, only: "owner" });
}
