import type { Attribute } from "../afflictions/terms.ts";
import { LEVELS, type Roll, rollFormula, rollTest, type Test } from "../engine/dice.ts";
import type { Label } from "../engine/labels.ts";
import { refuse } from "../engine/refusal.ts";
import type { Transaction } from "../engine/transaction.ts";
import { bannedBy, failedBy, staminaOf, valueOf } from "./figures.ts";
import { profileOf } from "./profile.ts";
import type { Ban } from "./statuses.ts";
import { inFight, isDead, type Unit } from "./unit.ts";

export const rollCheck = ({ world }: Transaction, modifier: number, target?: number): Roll => ({
  ...rollFormula(world.die, world.settings.checkDice, modifier),
  target,
});

/** Rule 1.3. An automatic failure rolls no dice, and has no roll. */
export const rollAttribute = (tx: Transaction, unit: Unit, attribute: Attribute, target?: number): Roll | undefined =>
  failedBy(unit, attribute) ? undefined : rollCheck(tx, valueOf(unit, `roll.${attribute}`), target);

export const meets = (roll: Roll | undefined): boolean =>
  roll !== undefined && roll.total >= (roll.target ?? -Infinity);

/** Fatigue lowers the target, and stunned shock the level (1.6, 5.8). */
export function rollPhysician(tx: Transaction, physician: Unit, atLeast = 0): Test {
  const test = rollTest(
    tx.world.die,
    Math.max(atLeast, valueOf(physician, "physician")) - valueOf(physician, "fatigue"),
  );
  if (profileOf(physician).shock === "stunned") test.level = LEVELS[LEVELS.indexOf(test.level) - 1] ?? "CF";
  return test;
}

export function forbid(unit: Unit, cause: Label | undefined): void {
  if (cause) refuse("forbidden", { unit: { unit: unit.id }, cause });
}

export function mustBeAble(unit: Unit, ban: Ban): void {
  if (isDead(unit)) refuse("dead", { unit: { unit: unit.id } });
  forbid(unit, bannedBy(unit, ban));
}

/** For any action but a move or a basic attack, which are all that Charm allows. */
export function mustBeFree(unit: Unit): void {
  mustBeAble(unit, "act");
  mustBeAble(unit, "special");
}

export const costOf = (unit: Unit, cost: number, spell = false): number =>
  cost * valueOf(unit, spell ? "spellCost" : "actionCost");

/** Stamina is paid only in a fight (7.1). */
export const canAfford = (unit: Unit, cost: number): boolean => !inFight(unit) || staminaOf(unit) >= cost;

export function mustAfford(unit: Unit, cost: number): void {
  if (!canAfford(unit, cost)) refuse("noStamina", { unit: { unit: unit.id }, cost });
}

export function pay(unit: Unit, cost: number): void {
  if (inFight(unit)) unit.stamina = Math.max(0, staminaOf(unit) - cost);
}
