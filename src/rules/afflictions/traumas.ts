import { rollDuration } from "../engine/duration.ts";
import { without } from "../engine/rows.ts";
import type { Trauma } from "./effects.ts";
import type { Patient, PatientTx } from "./patient.ts";
import type { PatientState } from "./state.ts";

export function addTrauma(tx: PatientTx, patient: Patient, trauma: Trauma): void {
  const { die, settings } = tx.world;
  const endsAt = trauma.duration ? tx.timeOf(patient) + rollDuration(die, trauma.duration, settings.calendar) : null;
  patient.state.traumas = [...patient.state.traumas, { id: tx.world.newId(), trauma, endsAt }];
  tx.tell("traumaGained", patient, { facts: { name: trauma.name } });
  patient.body.give(tx, patient, trauma.effects, "");
}

export function removeTrauma(tx: PatientTx, patient: Patient, row: PatientState["traumas"][number]): void {
  const { state } = patient;
  const { name } = row.trauma;
  state.traumas = without(state.traumas, row);
  const remains = state.traumas.some(({ trauma }) => trauma.name === name);
  tx.tell(remains ? "traumaEases" : "traumaGone", patient, { facts: { name } });
}
