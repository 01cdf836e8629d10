import { comesUp } from "../engine/checks.ts";
import { rollDuration } from "../engine/duration.ts";
import { isDead } from "../engine/entity.ts";
import type { EventKind } from "../engine/events.ts";
import { without } from "../engine/rows.ts";
import { addCase, changeCase, tellCase } from "./cases.ts";
import { applyConsequences, die } from "./consequences.ts";
import type { Patient, PatientTx } from "./patient.ts";
import { type Case, isRunning } from "./state.ts";

const KEPT_ENDED = 12;

/** Ends a bout, with nothing to follow from it. */
export function closeCase(tx: PatientTx, patient: Patient, illness: Case, phase: "recovered" | "fatal"): void {
  const { state } = patient;
  changeCase(patient, illness, { phase, shock: "none" });
  illness.endedAt = tx.timeOf(patient);
  illness.wakeAt = illness.testAt = illness.healingAt = illness.proposedBonus = null;
  illness.requested = false;
  if (illness.attempts.length) illness.attempts = [];
  patient.body.caseEnded?.(tx, patient, illness);
  if (state.cases.length <= KEPT_ENDED) return;
  // Secret cases are counted apart, so that none pushes a known one off the player's sheet.
  const ended = state.cases.filter((one) => one !== illness && !isRunning(one) && one.appeared === illness.appeared);
  if (ended.length >= KEPT_ENDED) state.cases = without(state.cases, ended[0]!);
}

export function succumb(tx: PatientTx, patient: Patient, illness: Case): void {
  closeCase(tx, patient, illness, "fatal");
  tellCase(tx, "succumbed", patient, illness);
  if (!isDead(patient)) die(tx, patient);
}

/** Rule 10.2. */
function immunize(tx: PatientTx, patient: Patient, { affliction: { key, immunizes, immunity } }: Case): void {
  const { state } = patient;
  if (immunizes && !state.immunities.includes(key)) state.immunities = [...state.immunities, key];
  if (immunizes || !immunity) return;
  const now = tx.timeOf(patient);
  const endsAt = now + rollDuration(tx.world.die, immunity, tx.world.settings.calendar);
  state.spared = [...state.spared.filter((row) => row.key !== key && row.endsAt > now), { key, endsAt }];
}

/** Ends a case for good, as a remedy or a cure does. */
export function cure(tx: PatientTx, patient: Patient, illness: Case, told: EventKind): void {
  closeCase(tx, patient, illness, "recovered");
  immunize(tx, patient, illness);
  tellCase(tx, told, patient, illness);
  applyConsequences(tx, patient);
}

/** Ends a case unless it relapses (10.4), and says whether it has ended for good. */
export function recover(tx: PatientTx, patient: Patient, illness: Case, told: EventKind = "recovered"): boolean {
  const { after, chance } = illness.affliction.relapse;
  if (!after || !comesUp(tx, chance)) return (cure(tx, patient, illness, told), true);
  const { die: roll, settings } = tx.world;
  const now = tx.timeOf(patient);
  const due = (illness.onsetAt ?? now) + rollDuration(roll, after, settings.calendar);
  // The bout ends and a secret case takes its place, so that players see a recovery and nothing more.
  closeCase(tx, patient, illness, "recovered");
  tellCase(tx, told, patient, illness);
  const wakeAt = Math.max(due, now + settings.calendar.day);
  const { contractedAt, doses, dosedAt } = illness;
  const next = addCase(tx, patient, illness, { relapsed: true, wakeAt, contractedAt, doses, dosedAt });
  tellCase(tx, "willRelapse", patient, next);
  return false;
}
