import { chart, tellCase } from "./cases.ts";
import { mustBeFree, rollPhysician } from "../skirmish/checks.ts";
import { type Level, succeeded } from "../engine/dice.ts";
import { periodOf } from "../engine/duration.ts";
import { valueOf } from "../skirmish/figures.ts";
import { has } from "../skirmish/profile.ts";
import { refuse } from "../engine/refusal.ts";
import type { Transaction } from "../engine/transaction.ts";
import { ROUND } from "../engine/terms.ts";
import { type Case, inFight, type Unit } from "../skirmish/unit.ts";
import { dress, isUndressed, stabilize } from "../skirmish/wounds.ts";

const VALUE_BY_LEVEL: Record<Level, number> = { CF: -2, MF: -1, MS: 0, CS: 1 };
const DIAGNOSIS_VALUE = 3;
const UNTRAINED_AID = 30;

/** Rule 5.10. */
export const successValue = (skill: number, level: Level): number => Math.floor(skill / 10) + VALUE_BY_LEVEL[level];
export const valueDiamonds = (value: number): number => Math.min(5, Math.max(0, value - 4));

export const isPhysician = (unit: Unit): boolean => unit.stats.physician > 0 || valueOf(unit, "physician") > 0;

export const hasTried = (illness: Case, physician: string, now: number): boolean =>
  illness.attempts.some((attempt) => attempt.physician === physician && attempt.at > now);

export function diagnose(tx: Transaction, unit: Unit, illness: Case): void {
  if (illness.diagnosed) return;
  illness.diagnosed = true;
  tellCase(tx, "diagnosed", unit, illness);
}

export function treat(tx: Transaction, unit: Unit, illness: Case, physician: Unit): void {
  const now = tx.timeOf(unit);
  const facts = { physician: { unit: physician.id } };
  if (!isPhysician(physician)) refuse("notPhysician", facts);
  mustBeFree(physician);
  if (hasTried(illness, physician.id, now)) refuse("treatedAlready", facts);

  const roll = rollPhysician(tx, physician);
  const value = successValue(physician.stats.physician, roll.level);
  const next = now + periodOf(illness.affliction.period, tx.world.settings.calendar);
  illness.attempts = [...illness.attempts.filter(({ at }) => at > now), { physician: physician.id, at: next }];
  illness.requested = false;
  illness.proposedBonus = valueDiamonds(value);
  tx.tell("examines", physician, { facts: { patient: { unit: unit.id } }, numbers: { value }, roll });
  if (value >= DIAGNOSIS_VALUE) diagnose(tx, unit, illness);
  tellCase(tx, "proposed", unit, illness, { facts: { ...facts, bonus: illness.proposedBonus }, ref: illness.id });
}

export function answerProposal(tx: Transaction, unit: Unit, illness: Case, accepted: boolean): void {
  const bonus = illness.proposedBonus ?? refuse("noProposal", { unit: { unit: unit.id } });
  illness.proposedBonus = null;
  if (!accepted) return tellCase(tx, "declined", unit, illness);
  if (bonus > 0) illness.courseBonus = bonus;
  illness.treatedAt = tx.at;
  chart(tx, unit, illness, true);
  tellCase(tx, "accepted", unit, illness, { numbers: { bonus: illness.courseBonus } });
}

export const needsAid = (unit: Unit): boolean => isUndressed(unit) || (has(unit, "dying") && !has(unit, "stabilized"));

/** Rules 2.6 and 2.8. */
export function firstAid(tx: Transaction, unit: Unit, helper: Unit): void {
  const dying = has(unit, "dying");
  const patient = { unit: unit.id };
  const { aidAt } = helper.state;
  mustBeFree(helper);
  if (!needsAid(unit)) refuse("needsNoAid", { unit: patient });
  if (aidAt !== null && (inFight(helper) || aidAt > tx.timeOf(helper)))
    refuse("aidedThisTurn", { unit: { unit: helper.id } });
  if (!dying && (unit.state.dressingAt ?? -Infinity) > tx.timeOf(unit)) refuse("aidedToday", { unit: patient });

  helper.state.aidAt = tx.timeOf(helper) + ROUND;
  if (!dying) unit.state.dressingAt = tx.timeOf(unit) + tx.world.settings.calendar.day;
  const roll = rollPhysician(tx, helper, UNTRAINED_AID);
  tx.tell(succeeded(roll.level) ? "aidWorks" : "aidFails", helper, { facts: { patient }, roll });
  if (!succeeded(roll.level)) return;
  stabilize(tx, unit);
  dress(tx, unit);
}
