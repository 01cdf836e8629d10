import { rollTest, succeeded } from "../engine/dice.ts";
import { periodOf } from "../engine/duration.ts";
import { term } from "../engine/labels.ts";
import { refuse } from "../engine/refusal.ts";
import type { Transaction } from "../engine/transaction.ts";
import { applyConsequences } from "../skirmish/consequences.ts";
import { healingBase } from "../skirmish/figures.ts";
import { type Case, runningCase, type Unit } from "../skirmish/unit.ts";
import { heal, isUndressed, mustAdmitMagic } from "../skirmish/wounds.ts";
import { addTrauma, chart, contract, endCase, ownAffliction, tellCase } from "./cases.ts";
import { INFECTION } from "./definition.ts";
import {
  courseTarget,
  HEALED,
  healingTarget,
  injuryRate,
  rateAfter,
  RECOVERED_RATE,
  shockAfterReaction,
} from "./reaction.ts";
import { type Remedy, REMEDY_NEEDS } from "./terms.ts";

/** What the present Healing Rate does to the host (5.8). */
export function react(tx: Transaction, unit: Unit, illness: Case): void {
  if (illness.healingRate === RECOVERED_RATE) return endCase(tx, unit, illness, "recovered", "recovered");
  if (illness.healingRate === 0) return endCase(tx, unit, illness, "fatal", "succumbed");
  const shock = illness.reacting ? shockAfterReaction(illness) : illness.shock;
  if (shock === illness.shock) {
    // Only fatigue has moved, and nothing follows from that.
    if (unit.profile) unit.profile.stale = true;
    return;
  }
  illness.shock = shock;
  tellCase(tx, "shock", unit, illness, { facts: { shock: term("shock", shock) } });
  applyConsequences(tx, unit);
}

export function courseTest(tx: Transaction, unit: Unit, illness: Case): void {
  const from = illness.healingRate ?? 0;
  const roll = rollTest(tx.world.die, courseTarget(healingBase(unit), from, illness));
  const to = rateAfter(from, roll.level);
  illness.healingRate = to;
  illness.reacting = true;
  illness.testAt = tx.at + periodOf(illness.affliction.period, tx.world.settings.calendar);
  chart(tx, unit, illness);
  tellCase(tx, succeeded(roll.level) ? "courseBetter" : "courseWorse", unit, illness, { roll, numbers: { from, to } });
  react(tx, unit, illness);
}

export function healingTest(tx: Transaction, unit: Unit, illness: Case): void {
  const from = illness.level ?? 0;
  const roll = rollTest(
    tx.world.die,
    healingTarget(healingBase(unit), illness.healingRate ?? 0, illness.healingModifier),
  );
  const to = Math.max(0, from - HEALED[roll.level]);
  illness.level = to;
  illness.healingAt = tx.at + periodOf(illness.affliction.healingPeriod, tx.world.settings.calendar);
  tellCase(tx, to < from ? "levelFalls" : "levelStays", unit, illness, { roll, numbers: { from, to } });
  if (to === 0) endCase(tx, unit, illness, "recovered", "recovered");
}

/** Rule 5.12. */
export function outcome(tx: Transaction, unit: Unit, illness: Case): void {
  const { traumas, outcome: ending } = illness.affliction;
  if (ending === "cured" && illness.healingRate !== null) {
    illness.healingRate = RECOVERED_RATE;
    chart(tx, unit, illness);
  }
  if (ending === "cured") endCase(tx, unit, illness, "recovered", "ranItsCourse");
  else endCase(tx, unit, illness, "fatal", "succumbed");
  for (const trauma of traumas) addTrauma(tx, unit, trauma);
  if (traumas.length) applyConsequences(tx, unit);
}

/** Rules 2.8 and 5.13. */
export function injuryHealingTest(tx: Transaction, unit: Unit): void {
  const undressed = isUndressed(unit);
  const rate = injuryRate(undressed);
  const roll = rollTest(tx.world.die, healingTarget(healingBase(unit), rate));
  const festers = undressed && roll.level === "CF";
  unit.state.injuryTestAt = tx.at + tx.world.settings.calendar.day;
  tx.tell(festers ? "festers" : succeeded(roll.level) ? "mends" : "doesNotMend", unit, { roll });
  heal(tx, unit, HEALED[roll.level]);
  if (festers && !runningCase(unit.state, INFECTION))
    contract(tx, unit, { affliction: ownAffliction(tx, INFECTION, { subtype: "other", healingRate: rate + 1 }) });
}

export const yieldsTo = ({ affliction }: Case, strength: Remedy): boolean =>
  REMEDY_NEEDS.indexOf(strength) >= REMEDY_NEEDS.indexOf(affliction.remedy || "magic");

/** Rule 5.11. */
export function remedy(tx: Transaction, unit: Unit, illness: Case, strength: Remedy): void {
  if (strength !== "mundane") mustAdmitMagic(unit);
  if (!yieldsTo(illness, strength))
    refuse("remedyTooWeak", { unit: { unit: unit.id }, strength: term("remedy", strength) });
  endCase(tx, unit, illness, "recovered", "remedied");
}
