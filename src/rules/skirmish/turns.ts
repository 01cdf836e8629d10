import { isToxic, standsStill } from "../afflictions/consequences.ts";
import type { Failing } from "../afflictions/patient.ts";
import { meets } from "../engine/checks.ts";
import { statusLabel, term } from "../engine/labels.ts";
import { ROUND } from "../engine/terms.ts";
import { answerHits } from "./actions.ts";
import { costOf, pay, rollAttribute } from "./checks.ts";
import { lowerCounters } from "./counters.ts";
import { bannedBy, valueOf } from "./figures.ts";
import { deathAt, has, profileOf } from "./profile.ts";
import { DIRECTIONS } from "./terms.ts";
import type { Unit, UnitTx } from "./unit.ts";
import { wound } from "./wounds.ts";

type Part = (tx: UnitTx, unit: Unit) => void;

/** A unit that takes a wound each turn is sure to die unless somebody helps. */
export function failingOf(unit: Unit, now = 0): Failing | undefined {
  const { wounding, health } = profileOf(unit);
  if (!wounding[0]) return undefined;
  const { wounds, turnAt } = unit.state;
  const turns = Math.ceil((deathAt(unit) - wounds) / wounding.length);
  const first = turnAt ?? now + ROUND;
  const [felledAt, diesAt] = [first + Math.max(0, health - wounds - 1) * ROUND, first + (turns - 1) * ROUND];
  return { status: wounding[0], turns, felledAt, diesAt };
}

function woundEach(tx: UnitTx, unit: Unit, turns = 1): void {
  for (const id of profileOf(unit).wounding) if (!standsStill(unit)) wound(tx, unit, turns, { cause: statusLabel(id) });
}

const bleed: Part = (tx, unit) => {
  if (!has(unit, "bleed")) return;
  const roll = rollAttribute(tx, unit, "vigor", unit.state.wounds);
  tx.tell(meets(roll) ? "bleedHolds" : "bleeds", unit, { roll });
  if (!meets(roll)) wound(tx, unit, 1, { cause: statusLabel("bleed") });
};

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

export function refresh(unit: Unit): void {
  unit.stamina = valueOf(unit, "stamina");
  unit.state.aidAt = null;
}

/** Rule 6.1. A hit that still waits belongs to the round before, so it comes first. */
export function startTurn(tx: UnitTx, unit: Unit, rollPoisons: () => void): void {
  if (!standsStill(unit)) answerHits(tx, unit);
  if (has(unit, "stone") || has(unit, "dead")) return;
  refresh(unit);
  for (const part of [woundEach, bleed, rollPoisons, flee]) if (!standsStill(unit)) part(tx, unit);
}

export function endTurn(tx: UnitTx, unit: Unit): void {
  unit.state.fleeing = null;
  if (!standsStill(unit)) lowerCounters(tx, unit, 1);
}

export function leaveFighting(tx: UnitTx, unit: Unit): void {
  if (!standsStill(unit)) answerHits(tx, unit);
  unit.stamina = unit.stats.stamina.max;
  unit.state.fleeing = null;
}

/** How many turns before `until` can be played as one: none may roll, be its first wound, fell it or kill it. */
function quietTurns(tx: UnitTx, unit: Unit, until: number): number {
  const { state } = unit;
  if (!state.wounds || state.cases.some(isToxic) || state.conditions.length) return 0;
  const { health, wounding } = profileOf(unit);
  const threshold = state.wounds < health ? health : deathAt(unit);
  const harmless = Math.floor((threshold - 1 - state.wounds) / wounding.length);
  return Math.min(harmless, Math.ceil((until - tx.at) / ROUND));
}

/** A turn outside a fight (6.2), with as many of the next before `until` as need no dice. */
export function sufferTurns(tx: UnitTx, unit: Unit, until: number): void {
  const turns = Math.max(1, quietTurns(tx, unit, until));
  tx.at += (turns - 1) * ROUND;
  woundEach(tx, unit, turns);
}
