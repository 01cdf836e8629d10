import type { Condition, Effect } from "../afflictions/effects.ts";
import { dropCounters, applyConsequences } from "./consequences.ts";
import { ruleOf } from "./statuses.ts";
import type { Transaction } from "../engine/transaction.ts";
import { keyOf, ROUND } from "../engine/terms.ts";
import { countOf, type Unit } from "./unit.ts";
import { type Label, statusLabel } from "../engine/labels.ts";

function counterLabel({ state }: Unit, id: string): Label {
  const condition = state.conditions.find(({ name }) => keyOf(name) === id);
  return condition ? { name: condition.name } : statusLabel(id);
}

/** Adds or removes counters of one kind. The caller settles. */
export function changeCounters(tx: Transaction, unit: Unit, id: string, change: number, source = ""): void {
  const { state } = unit;
  const from = countOf(state, id);
  const to = Math.max(0, from + change);
  if (to === from) return;
  const kind = to === 0 ? "countersGone" : change > 0 ? "countersGained" : "countersLost";
  tx.tell(kind, unit, { facts: { status: counterLabel(unit, id), from, to } });
  if (to === 0) return dropCounters(unit, id);

  const counter = state.counters.find((row) => row.id === id) ?? { id, count: 0, source: "" };
  counter.count = to;
  const bound = change > 0 && source && ruleOf(id)?.endsWithSource;
  if (bound) counter.source = source;
  // The latest master goes last.
  if (bound || from === 0) state.counters = [...state.counters.filter((row) => row !== counter), counter];
  unit.profile = undefined;
}

/** Gives the counters among some effects; the other effects are read where they stand. */
export function giveCounters(tx: Transaction, unit: Unit, effects: readonly Effect[], source = ""): void {
  for (const { status, counters } of effects) {
    // A case can come from a region, which holds nobody.
    if (status && counters)
      changeCounters(tx, unit, status, counters, source && source !== unit.id && tx.world.unit(source) ? source : "");
  }
}

export function addCondition(tx: Transaction, unit: Unit, condition: Condition, change: number): void {
  const id = keyOf(condition.name);
  const fresh = countOf(unit.state, id) === 0;
  unit.state.conditions = [...unit.state.conditions.filter(({ name }) => keyOf(name) !== id), condition];
  changeCounters(tx, unit, id, change);
  if (fresh) giveCounters(tx, unit, condition.effects);
}

/** Takes the same number from every kind (3.1). */
export function lowerCounters(tx: Transaction, unit: Unit, by: number): void {
  for (const { id } of unit.state.counters) changeCounters(tx, unit, id, -by);
  applyConsequences(tx, unit);
}

/**
 * Lowers counters for the beats up to `time`, as far as the first kind that runs out, since that can change what is due.
 * Returns whether there were any.
 */
export function runCounters(tx: Transaction, unit: Unit, time: number, inclusive: boolean): boolean {
  const { state } = unit;
  const first = state.countersAt;
  if (first === null || state.stoppedAt !== null) return false;
  const passed = (time - first) / ROUND;
  const beats = Math.min(
    inclusive ? Math.floor(passed) + 1 : Math.ceil(passed),
    ...state.counters.map(({ count }) => count || 1),
  );
  if (beats <= 0) return false;
  tx.at = first + (beats - 1) * ROUND;
  state.countersAt = tx.at + ROUND;
  lowerCounters(tx, unit, beats);
  return true;
}
