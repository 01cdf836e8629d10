import { runClock } from "../../engine/clock.ts";
import { valueOf } from "../../skirmish/figures.ts";
import { POISON_PERIOD, poisonTarget } from "../poison.ts";
import { has, profileOf } from "../../skirmish/profile.ts";
import { applyConsequences, woundingStatuses } from "../../skirmish/consequences.ts";
import type { Settings, Transaction } from "../../engine/transaction.ts";
import { LIMITS, ROUND } from "../../engine/terms.ts";
import { type Case, isDead, type Unit } from "../../skirmish/unit.ts";
import { chanceToMeet, NEGLIGIBLE } from "./chances.ts";
import { Endings } from "./endings.ts";
import { Trial } from "./trial.ts";

/** No host outlasts this many seconds of failed rolls. */
const LONGEST = (2 * LIMITS.health + 1) * POISON_PERIOD;
const CHECK = { count: 1, faces: 1, plus: 0 };
/** An Injury Healing Test that neither mends nor festers. */
const MARGINAL_FAILURE = 99;

/** When a host that is rid of the poison now would still die of its wounds, if it would. */
function bleedsOutAt(unit: Unit, illness: Case, now: number): number | undefined {
  const cases = unit.state.cases.filter((other) => other !== illness);
  const rid: Unit = { ...unit, state: { ...unit.state, cases }, profile: undefined };
  const left = 2 * profileOf(rid).health - rid.state.wounds;
  if (left <= 0) return now;
  const eachTurn = woundingStatuses(rid).length;
  return eachTurn ? (unit.state.turnAt ?? now + ROUND) + (Math.ceil(left / eachTurn) - 1) * ROUND : undefined;
}

/**
 * Follows a Poison or Toxify (4.1, 4.2), which `begin` sets going. A success ends it, so there is one line of failures
 * to follow: the real rules play it, and each roll on the way sheds the chance that it would have succeeded.
 *
 * `death` is the chance that an unaided host outside a fight dies before the matter is settled. Failures wound it until
 * it is dying, and then dying wounds kill it even if it throws the poison off. `thrownOff` is the chance that it is rid
 * of the poison and not dying. A host that turns to Stone does neither.
 */
export function followPoison(unit: Unit, at: number, settings: Settings, begin: (tx: Transaction) => void): Endings {
  const endings = new Endings();
  let failing = 1;
  const tx: Transaction = new Trial(unit, at + LONGEST, { ...settings, checkDice: CHECK }, (faces) => {
    if (faces !== CHECK.faces) return MARGINAL_FAILURE;
    const illness = unit.state.cases.at(-1)!;
    const needed = poisonTarget(illness.affliction.power) - valueOf(unit, "roll.vigor");
    const resists = failing * chanceToMeet(settings.checkDice, needed);
    const diesAt = resists ? bleedsOutAt(unit, illness, tx.at) : undefined;
    endings.add(diesAt === undefined ? "thrownOff" : "death", diesAt ?? tx.at, resists);
    failing -= resists;
    return failing > NEGLIGIBLE ? -Infinity : Infinity;
  });
  tx.at = at;
  applyConsequences(tx, unit);
  begin(tx);
  runClock(tx, [unit.id]);
  if (isDead(unit)) endings.add("death", tx.events.findLast(({ kind }) => kind === "died")?.at ?? at, failing);
  else if (has(unit, "stone")) endings.trauma = failing;
  return endings;
}
