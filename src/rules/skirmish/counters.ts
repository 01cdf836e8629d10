import { type Condition, type Effect, keyFor } from "../afflictions/effects.ts";
import { type Label, statusLabel } from "../engine/labels.ts";
import { withRow } from "../engine/rows.ts";
import { ROUND } from "../engine/terms.ts";
import { dropCounters } from "./consequences.ts";
import { ruleOf } from "./statuses.ts";
import { countOf, type Unit, type UnitTx } from "./unit.ts";

function counterLabel({ state }: Unit, id: string): Label {
  const condition = state.conditions.find((other) => keyFor(other) === id);
  return condition ? { name: condition.name } : statusLabel(id);
}

/** Adds or removes counters of one kind. */
export function changeCounters(tx: UnitTx, unit: Unit, id: string, change: number, source = ""): void {
  const { state } = unit;
  const counter = state.counters.find((row) => row.id === id);
  const from = counter?.count ?? 0;
  const to = Math.max(0, from + change);
  if (to === from) return;
  const kind = to === 0 ? "countersGone" : change > 0 ? "countersGained" : "countersLost";
  tx.tell(kind, unit, { facts: { status: counterLabel(unit, id), from, to } });
  if (to === 0) return dropCounters(unit, id);

  const bound = change > 0 && source && ruleOf(id)?.endsWithSource;
  if (counter && !bound) state.counters = withRow(state.counters, counter, { count: to });
  // The latest master goes last.
  else
    state.counters = [
      ...state.counters.filter((row) => row !== counter),
      { id, count: to, source: bound ? source : "" },
    ];
}

/** Gives the counters among some effects; the other effects are read where they stand. */
export function giveCounters(tx: UnitTx, unit: Unit, effects: readonly Effect[], source = ""): void {
  for (const { status, counters } of effects) {
    if (!status || !counters) continue;
    // A case can come from a region, which holds nobody.
    changeCounters(tx, unit, status, counters, source && source !== unit.id && tx.world.unit(source) ? source : "");
  }
}

export function addCondition(tx: UnitTx, unit: Unit, condition: Condition, change: number): void {
  const { state } = unit;
  const id = keyFor(condition);
  const fresh = countOf(state, id) === 0;
  state.conditions = [...state.conditions.filter((other) => keyFor(other) !== id), condition];
  changeCounters(tx, unit, id, change);
  if (fresh) giveCounters(tx, unit, condition.effects);
}

/** Takes the same number from every kind (3.1). */
export function lowerCounters(tx: UnitTx, unit: Unit, by: number): void {
  for (const { id } of unit.state.counters) changeCounters(tx, unit, id, -by);
}

/**
 * Lowers counters for the beats up to `time`, as far as the first kind that runs out, since that can change what is due.
 * Returns whether there were any.
 */
export function runCounters(tx: UnitTx, unit: Unit, time: number, inclusive: boolean): boolean {
  const { state } = unit;
  const first = state.countersAt;
  if (first === null) return false;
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
