import { contract, type AfflictionSource, endCase, tellCase } from "./cases.ts";
import { meets, rollAttribute } from "../skirmish/checks.ts";
import { giveCounters } from "../skirmish/counters.ts";
import { applyConsequences } from "../skirmish/consequences.ts";
import type { Transaction } from "../engine/transaction.ts";
import { type Case, caseLabel, isDead, runningCase, type Unit } from "../skirmish/unit.ts";
import { wound } from "../skirmish/wounds.ts";

export const POISON_PERIOD = 60;

export const poisonTarget = (power: number): number => 10 + power;

export const isPoisoning = (unit: Unit, { phase, affliction }: Case): boolean =>
  phase === "symptomatic" && affliction.kind !== "course" && !isDead(unit);

/** One Vigor Defense roll, and the wound that a failure brings. Returns whether it was resisted. */
function resist(tx: Transaction, unit: Unit, illness: Case): boolean {
  const roll = rollAttribute(tx, unit, "vigor", poisonTarget(illness.affliction.power));
  tellCase(tx, meets(roll) ? "poisonResisted" : "poisonBites", unit, illness, { roll });
  if (meets(roll)) return true;
  wound(tx, unit, 1, { cause: caseLabel(illness) });
  if (isDead(unit)) {
    // It keeps its due time, as it goes on if the unit is revived.
    Object.assign(illness, { phase: "fatal", endedAt: tx.timeOf(unit) });
    return false;
  }
  illness.bites++;
  giveCounters(tx, unit, illness.affliction.onWound, illness.source);
  applyConsequences(tx, unit);
  return false;
}

/** Rules 4.1 and 4.2. */
export function poisonRoll(tx: Transaction, unit: Unit, illness: Case): void {
  if (illness.affliction.kind === "poison") illness.testAt = tx.timeOf(unit) + POISON_PERIOD;
  if (resist(tx, unit, illness)) endCase(tx, unit, illness, "recovered", "recovered");
}

/** Gives an affliction outright. A second dose adds no case, but a poison's brings one more roll (4.3, 5.3). */
export function afflict(tx: Transaction, unit: Unit, dose: AfflictionSource): Case {
  const running = runningCase(unit.state, dose.affliction.key);
  const illness = running ?? contract(tx, unit, dose);
  if (isPoisoning(unit, illness)) {
    if (running) resist(tx, unit, illness);
    else poisonRoll(tx, unit, illness);
  } else if (running) {
    tellCase(tx, "alreadyCarries", unit, illness, { only: "gm" });
  }
  return illness;
}
