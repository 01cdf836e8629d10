import { beatAfter, periodOf, rollDuration } from "../engine/duration.ts";
import type { EventDetails, EventKind } from "../engine/events.ts";
import type { Transaction } from "../engine/transaction.ts";
import { applyConsequences, die } from "../skirmish/consequences.ts";
import { giveCounters } from "../skirmish/counters.ts";
import { Case, caseLabel, isRunning, type Unit } from "../skirmish/unit.ts";
import { INFECTION, readAffliction } from "./definition.ts";
import type { Trauma } from "./effects.ts";
import type { Affliction } from "./fields.ts";

const KEPT = { history: 40, endedCases: 12 };
const BLANK = Case.parse({ affliction: { name: "blank" } });

/** An affliction, and where it comes from. */
export interface AfflictionSource {
  affliction: Affliction;
  item?: string;
  source?: string;
  /** Its name is no secret. */
  diagnosed?: boolean;
}

/** Tells of a case. One that has not shown itself is the GM's secret. */
export function tellCase(tx: Transaction, kind: EventKind, unit: Unit, illness: Case, details?: EventDetails): void {
  const event = tx.tell(kind, unit, details);
  event.facts = event.facts ? { ...event.facts, case: caseLabel(illness) } : { case: caseLabel(illness) };
  if (!illness.appeared) event.only = "gm";
}

/** Adds a point to the case's chart. */
export function chart(tx: Transaction, unit: Unit, illness: Case, treated = false): void {
  if (illness.healingRate === null) return;
  if (illness.history.push({ at: tx.timeOf(unit), rate: illness.healingRate, treated }) > KEPT.history)
    illness.history.shift();
}

/** A unit's own copy of a definition. The long description stays with the Item. */
export const copyOf = (affliction: Affliction): Affliction =>
  affliction.description ? { ...affliction, description: "" } : affliction;

/** A case that the rules start by themselves: an infection, or a plain poison set by hand. */
export const ownAffliction = (
  tx: Transaction,
  key: "infection" | "poison" | "toxify",
  fields: Partial<Affliction>,
): Affliction => readAffliction({ name: tx.world.caseName(key), key, ...fields });

export function joinOutbreak(tx: Transaction, unit: Unit, illness: Case): void {
  if (tx.world.outbreak(unit.id, illness.affliction.key))
    illness.spreadAt ??= tx.timeOf(unit) + tx.world.settings.calendar.day;
}

export function contract(tx: Transaction, unit: Unit, dose: AfflictionSource, halved = false): Case {
  const { affliction, item = "", source = "", diagnosed = affliction.key === INFECTION } = dose;
  const illness: Case = {
    ...BLANK,
    attempts: [],
    history: [],
    id: tx.world.newId(),
    affliction: copyOf(affliction),
    item,
    source,
    phase: "dormant",
    diagnosed,
    healingRate: affliction.healingRate,
    level: affliction.level,
    contractedAt: tx.timeOf(unit),
  };
  unit.state.cases.push(illness);
  joinOutbreak(tx, unit, illness);
  if (affliction.dormant) tellCase(tx, "carries", unit, illness);
  else incubate(tx, unit, illness, halved);
  return illness;
}

/** Rolls the incubation, then the symptomatic duration (5.3). */
function incubate(tx: Transaction, unit: Unit, illness: Case, halved = false): void {
  const { die: roll, settings } = tx.world;
  const { incubation, duration } = illness.affliction;
  const now = tx.timeOf(unit);
  const onsetAt = now + rollDuration(roll, incubation, settings.calendar, halved);
  const outcomeAt = duration ? onsetAt + rollDuration(roll, duration, settings.calendar) : null;
  Object.assign(illness, { phase: "incubating", wakeAt: null, onsetAt, outcomeAt });
  if (onsetAt === now) onset(tx, unit, illness);
  else tellCase(tx, "contracted", unit, illness);
}

/** A dormant case is contracted as of now, which makes it the unit's youngest (5.4, 6.3). */
export function wake(tx: Transaction, unit: Unit, illness: Case): void {
  unit.state.cases = [...unit.state.cases.filter((other) => other !== illness), illness];
  incubate(tx, unit, illness);
}

/** Starts the series that a symptomatic case needs and has not got, and ends any that it does not need. */
export function scheduleTests(tx: Transaction, unit: Unit, illness: Case): void {
  const { calendar } = tx.world.settings;
  const { kind, period, healingPeriod } = illness.affliction;
  const now = tx.timeOf(unit);
  if (kind !== "course") illness.testAt ??= now;
  else illness.testAt = illness.healingRate === null ? null : (illness.testAt ?? now + periodOf(period, calendar));
  illness.healingAt = illness.level === null ? null : (illness.healingAt ?? now + periodOf(healingPeriod, calendar));
}

export function onset(tx: Transaction, unit: Unit, illness: Case): void {
  const { symptoms } = illness.affliction;
  illness.phase = "symptomatic";
  illness.appeared = true;
  scheduleTests(tx, unit, illness);
  chart(tx, unit, illness);
  tellCase(tx, "onset", unit, illness, { ref: illness.id });
  if (symptoms) tellCase(tx, "symptoms", unit, illness, { facts: { symptoms }, only: "owner" });
  giveCounters(tx, unit, illness.affliction.onset, illness.source);
  applyConsequences(tx, unit);
}

export function addTrauma(tx: Transaction, unit: Unit, trauma: Trauma): void {
  const { die: roll, settings } = tx.world;
  const endsAt = trauma.duration ? tx.timeOf(unit) + rollDuration(roll, trauma.duration, settings.calendar) : null;
  unit.state.traumas.push({ id: tx.world.newId(), trauma, endsAt });
  tx.tell("traumaGained", unit, { facts: { name: trauma.name } });
  giveCounters(tx, unit, trauma.effects);
}

export function removeTrauma(tx: Transaction, unit: Unit, id: string): void {
  const name = unit.state.traumas.find((row) => row.id === id)?.trauma.name;
  unit.state.traumas = unit.state.traumas.filter((row) => row.id !== id);
  if (name !== undefined) {
    const remains = unit.state.traumas.some(({ trauma }) => trauma.name === name);
    tx.tell(remains ? "traumaEases" : "traumaGone", unit, { facts: { name } });
  }
  applyConsequences(tx, unit);
}

/** Injury Healing Tests that fell due during an infection are not owed (5.13). One due at its last test still is. */
export function endSuspension(tx: Transaction, unit: Unit, illness: Case): void {
  const { state } = unit;
  if (illness.affliction.key !== INFECTION || state.injuryTestAt === null) return;
  const { day } = tx.world.settings.calendar;
  const now = tx.timeOf(unit);
  const next = beatAfter(now, state.injuryTestAt, day);
  const endedByTest = illness.history.at(-1)?.at === now && illness.healingRate === 6;
  state.injuryTestAt = endedByTest && next - day === now && state.injuryTestAt <= now ? now : next;
}

export function endCase(
  tx: Transaction,
  unit: Unit,
  illness: Case,
  phase: "recovered" | "fatal",
  kind: EventKind,
): void {
  const { state } = unit;
  const { key, immunizes } = illness.affliction;
  illness.phase = phase;
  illness.endedAt = tx.timeOf(unit);
  illness.wakeAt = illness.testAt = illness.healingAt = illness.spreadAt = illness.proposedBonus = null;
  illness.shock = "none";
  illness.requested = false;
  illness.attempts = [];
  endSuspension(tx, unit, illness);
  if (phase === "recovered" && immunizes && !state.immunities.includes(key))
    state.immunities = [...state.immunities, key];
  // Secret cases are counted apart, so that none pushes a known one off the player's sheet.
  const ended = state.cases.filter(
    (other) => other !== illness && !isRunning(other) && other.appeared === illness.appeared,
  );
  if (ended.length >= KEPT.endedCases) state.cases = state.cases.filter((other) => other !== ended[0]);
  tellCase(tx, kind, unit, illness);
  if (phase === "fatal") die(tx, unit);
  applyConsequences(tx, unit);
}
