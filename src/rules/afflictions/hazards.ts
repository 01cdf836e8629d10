import { comesUp } from "../engine/checks.ts";
import { beatAfter, periodOf } from "../engine/duration.ts";
import { withRow } from "../engine/rows.ts";
import { afflict } from "./afflict.ts";
import { canCatch, expose, ignoresDose } from "./contagion.ts";
import { spreadsByExposure } from "./definition.ts";
import type { Affliction } from "./fields.ts";
import type { Hazard, Patient, PatientTx } from "./patient.ts";
import type { PatientState } from "./state.ts";

/** Those of the regions that a patient stands in, and of the places that it is a member of. */
function hazardsOf({ world }: PatientTx, { id, hazards }: Patient): readonly Hazard[] {
  const ofPlaces = world.surroundings?.hazardsOf(id);
  return ofPlaces?.length ? [...hazards, ...ofPlaces] : hazards;
}

const unlessOver = (hazard: Hazard | undefined, at: number | null): number | null =>
  at !== null && at <= (hazard?.endsAt ?? Infinity) ? at : null;

/** Notes the hazards that a patient has entered, and forgets those that it has left. */
export function meetHazards(tx: PatientTx, patient: Patient): void {
  const { state } = patient;
  const hazards = hazardsOf(tx, patient);
  if (!hazards.length && !state.hazards.length) return;
  state.hazards = hazards.flatMap((hazard) => {
    const { id, delayed, interval } = hazard;
    const row = state.hazards.find((other) => other.id === id);
    if (!delayed) return row ?? { id, at: tx.timeOf(patient) };
    const at = unlessOver(hazard, row?.at ?? tx.timeOf(patient) + periodOf(interval, tx.world.settings.calendar));
    return row || at !== null ? { id, at } : [];
  });
}

export function hazardPeriod(tx: PatientTx, patient: Patient, id: string): number | undefined {
  const interval = hazardsOf(tx, patient).find((hazard) => hazard.id === id)?.interval;
  return interval ? periodOf(interval, tx.world.settings.calendar) : undefined;
}

/** Until when a strike can come to nothing. A character is exposed all the same, or the prompt would unmask a carrier. */
function futileUntil(tx: PatientTx, patient: Patient, affliction: Affliction): number {
  if (!spreadsByExposure(affliction)) return ignoresDose(patient, affliction) ? Infinity : -Infinity;
  if (patient.type !== "npc" || canCatch(patient, affliction, tx.at)) return -Infinity;
  return patient.state.spared.find(({ key, endsAt }) => key === affliction.key && endsAt > tx.at)?.endsAt ?? Infinity;
}

/** A hazard exposes a patient, or doses it where there is no roll (11.1). Nothing else is due before `until`. */
export function strike(tx: PatientTx, patient: Patient, row: PatientState["hazards"][number], until: number): void {
  const { state } = patient;
  const hazard = hazardsOf(tx, patient).find(({ id }) => id === row.id);
  const period = hazardPeriod(tx, patient, row.id);
  const futile =
    hazard && !hazard.away && unlessOver(hazard, tx.at) !== null
      ? futileUntil(tx, patient, hazard.affliction)
      : Infinity;
  // The strike at the very moment that immunity ends is the first that counts.
  const last = Math.max(tx.at, Math.min(until, futile - 1));
  state.hazards = withRow(state.hazards, row, {
    at: unlessOver(hazard, period ? beatAfter(last, tx.at, period) : null),
  });
  if (!hazard || futile > tx.at || !comesUp(tx, hazard.chance ?? 100)) return;
  const given = { affliction: hazard.affliction, item: hazard.item, source: hazard.id };
  if (spreadsByExposure(hazard.affliction)) expose(tx, patient, given, hazard.modifier);
  else afflict(tx, patient, given);
}
