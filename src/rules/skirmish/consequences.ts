import { applyConsequences, die } from "../afflictions/consequences.ts";
import { keyFor } from "../afflictions/effects.ts";
import { inFight, isDead } from "../engine/entity.ts";
import { statusLabel } from "../engine/labels.ts";
import { joined, NONE } from "../engine/rows.ts";
import { ROUND } from "../engine/terms.ts";
import { timeOf } from "../engine/transaction.ts";
import { bannedBy } from "./figures.ts";
import { plightAt, profileOf } from "./profile.ts";
import { ruleOf, type StatusId } from "./statuses.ts";
import { countOf, isSet, type State, type Unit, type UnitTx } from "./unit.ts";

export const fellBy = (unit: Unit): StatusId | undefined => profileOf(unit).felledBy;

const isBond = ({ id, source }: { id: string; source: string }): boolean =>
  Boolean(source && ruleOf(id)?.endsWithSource);

/** The stored statuses and counters that end with their source (3.3). */
export const bondsOf = (state: State): { id: string; source: string }[] =>
  [...state.statuses, ...state.counters].filter(isBond);

/** The unit whose side this one fights on. */
export const masterOf = (state: State): string | undefined =>
  state.counters.findLast(({ id, source }) => source && ruleOf(id)?.turnsSide)?.source;

export function setStatus({ state }: Unit, id: StatusId, active: boolean, source = ""): void {
  const others = state.statuses.filter((status) => status.id !== id);
  state.statuses = joined(others, active ? [{ id, source }] : NONE);
}

export function dropCounters({ state }: Unit, id: string): void {
  state.counters = state.counters.filter((counter) => counter.id !== id);
  state.conditions = state.conditions.filter((condition) => keyFor(condition) !== id);
}

/** Ends each hold on this unit whose source can no longer keep it, and says whether there was any. */
function breakBonds(tx: UnitTx, unit: Unit): boolean {
  if (!unit.state.statuses.some(isBond) && !unit.state.counters.some(isBond)) return false;
  const broken = bondsOf(unit.state).filter(({ id, source }) => {
    const holder = tx.find(source);
    return !holder || isDead(holder) || (ruleOf(id)?.endsWithSource === "helpless" && bannedBy(holder, "act"));
  });
  for (const { id } of broken) {
    setStatus(unit, id as StatusId, false);
    dropCounters(unit, id);
    tx.tell("released", unit, { facts: { status: statusLabel(id) } });
  }
  return broken.length > 0;
}

function applyThresholds(tx: UnitTx, unit: Unit): void {
  const { state } = unit;
  const plight = state.wounds ? plightAt(unit, state.wounds) : "wounded";
  if (plight === "dead") return die(tx, unit);
  if (state.counters.length && countOf(state, "petrify") >= profileOf(unit).health) {
    dropCounters(unit, "petrify");
    if (!isSet(state, "stone")) tx.tell("turnedToStone", unit);
    setStatus(unit, "stone", true);
  }
  if (plight !== "dying" && isSet(state, "stabilized")) setStatus(unit, "stabilized", false);
  if (state.wounds === 0 && state.injuries.length) {
    state.injuries = [];
    tx.tell("injuriesHealed", unit);
  }
  if (fellBy(unit) && !isSet(state, "prone")) setStatus(unit, "prone", true);
}

/** The wounds that the next Injury Healing Test knows of (2.9). */
export const woundsAtTest = ({ wounds, laterWounds }: State): number =>
  laterWounds.reduce((left, { count }) => left - count, wounds);

/** Healing takes the oldest wounds first. Once the overdue tests know of none, they start again from the next wound. */
function dropIdleTests(state: State, day: number): void {
  for (let [first] = state.laterWounds; first; [first] = state.laterWounds) {
    if (first.at >= (state.injuryTestAt ?? Infinity)) {
      if (woundsAtTest(state) > 0) return;
      if (woundsAtTest(state) + first.count > 0) state.injuryTestAt = first.at + day;
    }
    state.laterWounds = state.laterWounds.slice(1);
  }
}

/** Starts each series that the unit has come to need, and ends each that it no longer does (6.2, 2.8). */
function updateSeries(tx: UnitTx, unit: Unit): void {
  const { state } = unit;
  const { day } = tx.world.settings.calendar;
  const now = tx.timeOf(unit);
  // However far the clock has been set back, counters fall within a round of it (6.6).
  const latest = timeOf(unit, tx.world.now) + ROUND;
  state.countersAt = state.counters.length && !inFight(unit) ? Math.min(state.countersAt ?? now + ROUND, latest) : null;
  state.injuryTestAt = state.wounds ? (state.injuryTestAt ?? now + day) : null;
  if (state.laterWounds.length) dropIdleTests(state, day);
}

/** What follows in the body from any change to a unit. */
export function applyBodyConsequences(tx: UnitTx, unit: Unit): void {
  breakBonds(tx, unit);
  if (!isDead(unit)) applyThresholds(tx, unit);
  if (!isDead(unit)) updateSeries(tx, unit);
  for (const id of tx.world.captives(unit.id)) {
    const captive = tx.find(id);
    if (captive && breakBonds(tx, captive)) applyConsequences(tx, captive);
  }
}
