import { valueOf } from "../skirmish/figures.ts";
import { has } from "../skirmish/profile.ts";
import { isToxic, applyConsequences, woundingStatuses } from "../skirmish/consequences.ts";
import type { Transaction } from "./transaction.ts";
import { endTurn, startTurn } from "../skirmish/turns.ts";
import { inFight, isDead, type Unit } from "../skirmish/unit.ts";

/** Where a started fight's tracker stands. */
export interface Fight {
  id: string;
  round: number;
  /** Its units in turn order, each at the place of its first combatant. */
  order: readonly string[];
  /** How many of them have ended their turn this round, and how many have started it. */
  ended: number;
  started: number;
  /** Joiners that have only now got their place, by rolling initiative. They owe no turn that lies before it. */
  placed?: readonly string[];
}

/** The last round that the unit at this place has started and ended, once it has had all that it is owed. */
const roundsAt = (fight: Fight, place: number): { started: number; ended: number } => ({
  started: place < fight.started ? fight.round : fight.round - 1,
  ended: place < fight.ended ? fight.round : fight.round - 1,
});

export const isOwnTurn = ({ state }: Unit): boolean => state.fights.some(({ started, ended }) => started > ended);

/** Whether the clock alone can kill this unit within minutes. */
export const inDanger = (unit: Unit): boolean =>
  !isDead(unit) &&
  !has(unit, "stone") &&
  (woundingStatuses(unit).length > 0 ||
    unit.state.cases.some(
      (illness) => isToxic(illness) || (illness.phase === "symptomatic" && illness.affliction.kind === "poison"),
    ));

/** Whether the tracker has anything for this unit, judged without copying it. */
export function isOwed({ fights }: Unit["state"], fight: Fight, place: number): boolean {
  const mark = fights.find(({ id }) => id === fight.id);
  const { started, ended } = roundsAt(fight, place);
  return !mark || mark.started < started || mark.ended < ended;
}

/** A joiner owes no earlier turns, but does get the one that is running, unless it is back from the dead. */
export function join(tx: Transaction, unit: Unit, fight: Fight, place: number, revived = false): void {
  if (isDead(unit) || unit.state.fights.some(({ id }) => id === fight.id)) return;
  const { started, ended } = roundsAt(fight, place);
  if (!inFight(unit)) {
    unit.stamina = valueOf(unit, "stamina");
    unit.state.aidAt = null;
  }
  unit.state.fights.push({ id: fight.id, started: revived ? started : ended, ended });
  applyConsequences(tx, unit);
}

export function takePlace({ id, state }: Unit, fight: Fight): void {
  const mark = fight.placed?.includes(id) && state.fights.find((other) => other.id === fight.id);
  if (!mark || mark.started > mark.ended) return;
  mark.started = mark.ended = Math.max(mark.ended, roundsAt(fight, fight.order.indexOf(id)).ended);
}

export function leave(tx: Transaction, unit: Unit, fight: string): void {
  const { state } = unit;
  state.fights = state.fights.filter(({ id }) => id !== fight);
  if (inFight(unit)) return;
  unit.stamina = unit.stats.stamina.max;
  state.fleeing = null;
  // However long a Poison roll waited for a turn, it is one roll.
  for (const illness of state.cases) {
    if (illness.affliction.kind === "poison" && illness.testAt !== null)
      illness.testAt = Math.max(illness.testAt, tx.timeOf(unit));
  }
  applyConsequences(tx, unit);
  if (inDanger(unit) && !state.paused) tx.tell("inDanger", unit, { only: "gm" });
}

/** Plays the turns owed up to the tracker's position, in the order that the table would have met them (6.1). */
export function playTurns(
  tx: Transaction,
  fight: Fight,
  owed: readonly (readonly [id: string, place: number])[],
): void {
  const markOf = (unit?: Unit) => unit?.state.fights.find(({ id }) => id === fight.id);
  let round = fight.round;
  for (const [id, place] of owed) {
    tx.guard(id, (unit) => {
      join(tx, unit, fight, place);
      round = Math.min(round, (markOf(unit)?.ended ?? round) + 1);
    });
  }
  for (; round <= fight.round; round++) {
    for (const [id, place] of owed) {
      tx.guard(id, (unit) => {
        const mark = markOf(unit);
        const due = roundsAt(fight, place);
        if (mark && mark.started < round && round <= due.started) {
          mark.started = round;
          startTurn(tx, unit);
        }
        if (mark && mark.ended < round && round <= due.ended && !isDead(unit)) {
          mark.ended = round;
          endTurn(tx, unit);
        }
      });
    }
  }
}
