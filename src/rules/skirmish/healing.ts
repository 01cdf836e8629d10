import { REGIMEN_BONUS } from "../afflictions/aids.ts";
import { INFECTION, readAffliction } from "../afflictions/definition.ts";
import type { Affliction } from "../afflictions/fields.ts";
import { contract } from "../afflictions/onset.ts";
import { HEALED, healingTarget, RECOVERED_RATE } from "../afflictions/reaction.ts";
import { type Case, runningCase } from "../afflictions/state.ts";
import { healingBase } from "../afflictions/targets.ts";
import { rollPhysician } from "../afflictions/treatment.ts";
import { rollTest } from "../engine/checks.ts";
import { succeeded } from "../engine/dice.ts";
import { beatAfter } from "../engine/duration.ts";
import { inFight } from "../engine/entity.ts";
import { refuse } from "../engine/refusal.ts";
import { ROUND } from "../engine/terms.ts";
import { mustBeFree } from "./checks.ts";
import { woundsAtTest } from "./consequences.ts";
import { has } from "./profile.ts";
import type { Unit, UnitTx } from "./unit.ts";
import { dress, heal, isUndressed, stabilize } from "./wounds.ts";

const UNTRAINED_AID = 30;

/** The rate of an Injury Healing Test (2.8). */
export const injuryRate = (undressed: boolean): number => (undressed ? 4 : 5);

/** A case that the rules start by themselves: an infection, or a plain poison set by hand. */
export const ownAffliction = (tx: UnitTx, key: "infection" | "poison" | "toxify", fields: Partial<Affliction>) =>
  readAffliction({ name: tx.world.caseName(key), key, ...fields });

/** Rule 5.13. */
export const healingSuspended = ({ state }: Unit): boolean => runningCase(state, INFECTION)?.phase === "symptomatic";

/** Injury Healing Tests that fell due during an infection are not owed (5.13). One due at its last test still is. */
export function endSuspension(tx: UnitTx, unit: Unit, illness: Case): void {
  const { state } = unit;
  if (illness.affliction.key !== INFECTION || state.injuryTestAt === null) return;
  const { day } = tx.world.settings.calendar;
  const now = tx.timeOf(unit);
  const next = beatAfter(now, state.injuryTestAt, day);
  const endedByTest = illness.history.at(-1)?.at === now && illness.healingRate === RECOVERED_RATE;
  state.injuryTestAt = endedByTest && next - day === now && state.injuryTestAt <= now ? now : next;
}

/** Rules 2.8, 2.9 and 5.13. */
export function injuryHealingTest(tx: UnitTx, unit: Unit): void {
  const { state } = unit;
  const undressed = state.injuries.some(({ dressed, at }) => !dressed && (at ?? -Infinity) < tx.at);
  const rate = injuryRate(undressed);
  const roll = rollTest(tx, healingTarget(healingBase(unit), rate, REGIMEN_BONUS[state.regimen]));
  const festers = undressed && roll.level === "CF";
  const healed = Math.min(HEALED[roll.level], woundsAtTest(state));
  tx.tell(festers ? "festers" : succeeded(roll.level) ? "mends" : "doesNotMend", unit, { roll });
  heal(tx, unit, healed);
  if (state.injuryTestAt === tx.at) state.injuryTestAt += tx.world.settings.calendar.day;
  if (festers && !runningCase(state, INFECTION))
    contract(tx, unit, { affliction: ownAffliction(tx, INFECTION, { subtype: "other", healingRate: rate + 1 }) });
}

export const needsAid = (unit: Unit): boolean => isUndressed(unit) || (has(unit, "dying") && !has(unit, "stabilized"));

/** Rules 2.6 and 2.8. */
export function firstAid(tx: UnitTx, unit: Unit, helper: Unit): void {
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
