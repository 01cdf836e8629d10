import type { Attribute } from "../afflictions/terms.ts";
import { rollCheck } from "../engine/checks.ts";
import type { Roll } from "../engine/dice.ts";
import { inFight, isDead } from "../engine/entity.ts";
import type { Label } from "../engine/labels.ts";
import { refuse } from "../engine/refusal.ts";
import { bannedBy, failedBy, staminaOf, valueOf } from "./figures.ts";
import type { Ban } from "./statuses.ts";
import type { Unit, UnitTx } from "./unit.ts";

/** Rule 1.3. An automatic failure rolls no dice, and has no roll. */
export const rollAttribute = (tx: UnitTx, unit: Unit, attribute: Attribute, target?: number): Roll | undefined =>
  failedBy(unit, attribute) ? undefined : rollCheck(tx, valueOf(unit, `roll.${attribute}`), target);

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
