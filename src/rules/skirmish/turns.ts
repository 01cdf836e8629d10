import { poisonRoll } from "../afflictions/poison.ts";
import { statusLabel, term } from "../engine/labels.ts";
import { ROUND } from "../engine/terms.ts";
import type { Transaction } from "../engine/transaction.ts";
import { costOf, meets, pay, rollAttribute } from "./checks.ts";
import { isToxic, standsStill, woundingStatuses } from "./consequences.ts";
import { lowerCounters } from "./counters.ts";
import { bannedBy, valueOf } from "./figures.ts";
import { has, profileOf } from "./profile.ts";
import { DIRECTIONS } from "./terms.ts";
import type { Unit } from "./unit.ts";
import { wound } from "./wounds.ts";

type Part = (tx: Transaction, unit: Unit) => void;

function woundEach(tx: Transaction, unit: Unit, turns = 1): void {
  for (const id of woundingStatuses(unit)) if (!standsStill(unit)) wound(tx, unit, turns, { cause: statusLabel(id) });
}

const bleed: Part = (tx, unit) => {
  if (!has(unit, "bleed")) return;
  const roll = rollAttribute(tx, unit, "vigor", unit.state.wounds);
  tx.tell(meets(roll) ? "bleedHolds" : "bleeds", unit, { roll });
  if (!meets(roll)) wound(tx, unit, 1, { cause: statusLabel("bleed") });
};

function rollPoisons(tx: Transaction, unit: Unit, toxifyOnly = false): void {
  for (const illness of unit.state.cases) {
    const { kind } = illness.affliction;
    if (illness.phase !== "symptomatic" || kind === "course" || standsStill(unit)) continue;
    // A turn that was held since before the dose does not roll for it.
    const due = toxifyOnly
      ? kind === "toxify" && (illness.testAt ?? 0) <= tx.at
      : kind === "toxify" || (illness.testAt ?? 0) <= tx.at;
    if (due) poisonRoll(tx, unit, illness);
  }
}

const flee: Part = (tx, unit) => {
  if (!has(unit, "fear") || bannedBy(unit, "move", "fear")) return;
  const face = tx.world.die(8);
  pay(unit, costOf(unit, 1));
  unit.state.fleeing = face;
  tx.tell("flees", unit, {
    facts: { direction: term("direction", DIRECTIONS[face - 1]?.[0] ?? "") },
    numbers: { squares: valueOf(unit, "speed") },
    roll: { faces: 8, results: [face], modifier: 0, total: face },
    ref: String(face),
  });
};

/** Rule 6.1, after Stamina. */
const START_OF_TURN: Part[] = [woundEach, bleed, rollPoisons, flee];

export function startTurn(tx: Transaction, unit: Unit): void {
  if (has(unit, "stone")) return;
  unit.stamina = valueOf(unit, "stamina");
  unit.state.aidAt = null;
  for (const part of START_OF_TURN) if (!standsStill(unit)) part(tx, unit);
}

export function endTurn(tx: Transaction, unit: Unit): void {
  unit.state.fleeing = null;
  if (unit.state.counters.length && !standsStill(unit)) lowerCounters(tx, unit, 1);
}

/** How many turns before `until` can be played as one: none may roll, be its first wound, fell it or kill it. */
function quietTurns(tx: Transaction, unit: Unit, until: number): number {
  const { state } = unit;
  if (!state.wounds || state.cases.some(isToxic) || state.conditions.length) return 0;
  const { health } = profileOf(unit);
  const threshold = state.wounds < health ? health : 2 * health;
  const harmless = Math.floor((threshold - 1 - state.wounds) / woundingStatuses(unit).length);
  return Math.min(harmless, Math.ceil((until - tx.at) / ROUND));
}

/** A turn outside a fight (6.2), with as many of the next before `until` as need no dice. */
export function freeTurns(tx: Transaction, unit: Unit, until: number): void {
  const turns = Math.max(1, quietTurns(tx, unit, until));
  tx.at += (turns - 1) * ROUND;
  unit.state.turnAt = tx.at + ROUND;
  woundEach(tx, unit, turns);
  rollPoisons(tx, unit, true);
}
