import { bannedBy } from "./figures.ts";
import { has, profileOf } from "./profile.ts";
import { ruleOf, STATUS_IDS, STATUSES, type StatusId } from "./statuses.ts";
import { keepsTime, resume } from "../afflictions/stopped.ts";
import type { Transaction } from "../engine/transaction.ts";
import { keyOf, ROUND } from "../engine/terms.ts";
import { type Case, countOf, inFight, isDead, isSet, type State, type Unit } from "./unit.ts";
import { statusLabel } from "../engine/labels.ts";

const FELLING = STATUS_IDS.filter((id) => STATUSES[id].fells);
const WOUNDING = STATUS_IDS.filter((id) => STATUSES[id].woundEachTurn);

export const fellBy = (unit: Unit): StatusId | undefined => FELLING.find((id) => has(unit, id));

/** The statuses that will wound this unit at the start of its turn, in order. */
export const woundingStatuses = (unit: Unit): StatusId[] =>
  WOUNDING.filter((id) => {
    const unless = STATUSES[id].woundEachTurn?.unless;
    return has(unit, id) && !(unless && has(unit, unless));
  });

export const isToxic = ({ phase, affliction }: Case): boolean =>
  phase === "symptomatic" && affliction.kind === "toxify";

/** The stored statuses and counters that end with their source (3.3). */
export const bondsOf = (state: State): { id: string; source: string }[] =>
  [...state.statuses, ...state.counters].filter(({ id, source }) => source && ruleOf(id)?.endsWithSource);

/** The unit whose side this one fights on. */
export const masterOf = (state: State): string | undefined =>
  state.counters.findLast(({ id, source }) => source && ruleOf(id)?.turnsSide)?.source;

export function setStatus(unit: Unit, id: StatusId, active: boolean, source = ""): void {
  unit.state.statuses = unit.state.statuses.filter((status) => status.id !== id);
  if (active) unit.state.statuses.push({ id, source });
  unit.profile = undefined;
}

export function dropCounters(unit: Unit, id: string): void {
  const { state } = unit;
  state.counters = state.counters.filter((counter) => counter.id !== id);
  state.conditions = state.conditions.filter(({ name }) => keyOf(name) !== id);
  unit.profile = undefined;
}

export function die(tx: Transaction, unit: Unit): void {
  setStatus(unit, "dead", true);
  Object.assign(unit.state, { fights: [], incoming: [], fleeing: null });
  tx.tell("died", unit);
}

/** Ends each hold on this unit whose source can no longer keep it. */
export function breakBonds(tx: Transaction, unit: Unit): void {
  if (!unit.state.statuses.length && !unit.state.counters.length) return;
  for (const { id, source } of bondsOf(unit.state)) {
    const holder = tx.find(source);
    if (holder && !isDead(holder) && (ruleOf(id)?.endsWithSource === "dead" || !bannedBy(holder, "act"))) continue;
    unit.state.statuses = unit.state.statuses.filter((status) => status.id !== id);
    dropCounters(unit, id);
    tx.tell("released", unit, { facts: { status: statusLabel(id) } });
    applyConsequences(tx, unit);
  }
}

function applyThresholds(tx: Transaction, unit: Unit): void {
  const { state } = unit;
  const { health } = profileOf(unit);
  if (state.wounds >= 2 * health) return die(tx, unit);
  if (countOf(state, "petrify") >= health) {
    dropCounters(unit, "petrify");
    if (!isSet(state, "stone")) tx.tell("turnedToStone", unit);
    setStatus(unit, "stone", true);
  }
  if (state.wounds < health && isSet(state, "stabilized")) setStatus(unit, "stabilized", false);
  if (state.wounds === 0 && state.injuries.length) {
    state.injuries = [];
    unit.profile = undefined;
    tx.tell("injuriesHealed", unit);
  }
  if (fellBy(unit) && !isSet(state, "prone")) setStatus(unit, "prone", true);
}

/** Starts each series that the unit has come to need, and ends each that it no longer does (6.2, 2.8). */
function updateSeries(tx: Transaction, unit: Unit): void {
  const { state } = unit;
  const now = tx.timeOf(unit);
  const free = !inFight(unit);
  const suffers = free && (woundingStatuses(unit).length > 0 || state.cases.some(isToxic));
  state.countersAt = free && state.counters.length ? (state.countersAt ?? now + ROUND) : null;
  state.turnAt = suffers ? (state.turnAt ?? now + ROUND) : null;
  state.injuryTestAt = state.wounds ? (state.injuryTestAt ?? now + tx.world.settings.calendar.day) : null;
}

export const standsStill = (unit: Unit): boolean =>
  unit.still || unit.state.paused || isDead(unit) || has(unit, "stone");

/** Draws the consequences of a change. Every rule that changes a unit ends with it. */
export function applyConsequences(tx: Transaction, unit: Unit): void {
  const { state } = unit;
  unit.profile = undefined;
  if (!isDead(unit)) applyThresholds(tx, unit);
  if (!isDead(unit)) updateSeries(tx, unit);

  if (!standsStill(unit)) resume(state, tx.at);
  else if (state.stoppedAt === null && keepsTime(state)) state.stoppedAt = tx.at;

  for (const id of tx.world.captives(unit.id)) {
    const captive = tx.find(id);
    if (captive) breakBonds(tx, captive);
  }
}
