import type { Roll } from "../engine/dice.ts";
import { type Label, statusLabel, term } from "../engine/labels.ts";
import { refuse } from "../engine/refusal.ts";
import type { Settings, Transaction } from "../engine/transaction.ts";
import { applyConsequences, setStatus } from "./consequences.ts";
import { changeCounters } from "./counters.ts";
import { bannedBy, valueOf } from "./figures.ts";
import { covers, has, profileOf } from "./profile.ts";
import type { DamageType, Injury } from "./terms.ts";
import { isSet, type Unit } from "./unit.ts";

/** Rule 2.4. */
const INJURY_BY_TYPE: Record<DamageType, Injury> = {
  sharp: "bleed",
  blunt: "fracture",
  acid: "burn",
  fire: "burn",
  ice: "burn",
  lightning: "burn",
  shadow: "burn",
  air: "concussion",
  water: "concussion",
  holy: "concussion",
  ether: "concussion",
};

export const isUndressed = ({ state }: Unit): boolean => state.injuries.some(({ dressed }) => !dressed);

export function injure(tx: Transaction, unit: Unit, id: Injury): void {
  unit.state.injuries = [...unit.state.injuries.filter((injury) => injury.id !== id), { id, dressed: false }];
  tx.tell("injured", unit, { facts: { status: statusLabel(id) } });
}

export function wound(
  tx: Transaction,
  unit: Unit,
  count: number,
  { type, cause }: { type?: DamageType; cause?: Label } = {},
): void {
  if (count === 0) return;
  const { state } = unit;
  const { health } = profileOf(unit);
  const fells = state.wounds < health && state.wounds + count >= health;
  state.wounds += count;
  const numbers = { count, wounds: state.wounds, health };
  tx.tell(cause ? "woundedBy" : "wounded", unit, cause ? { facts: { cause }, numbers } : { numbers });
  changeCounters(tx, unit, "sleep", -count);
  if (type) setStatus(unit, "stabilized", false);
  if (fells && state.wounds < 2 * health) tx.tell("dying", unit);
  if (fells && type) injure(tx, unit, INJURY_BY_TYPE[type]);
  applyConsequences(tx, unit);
}

/** What a blow would come to (2.2). */
export function blowTo(unit: Unit, amount: number, type: DamageType, { damagePerWound }: Settings) {
  const burn = amount > 0 ? valueOf(unit, "damageTaken") : 0;
  const defense = valueOf(unit, type === "sharp" || type === "blunt" ? "armor" : `resistances.${type}`);
  const net = amount > 0 ? Math.max(0, amount + burn - defense) : 0;
  return { numbers: { amount, burn, defense, net }, wounds: Math.ceil(net / damagePerWound) };
}

export function damage(tx: Transaction, unit: Unit, amount: number, type: DamageType): void {
  const { numbers, wounds } = blowTo(unit, amount, type, tx.world.settings);
  tx.tell(wounds ? "damaged" : "unhurt", unit, { facts: { type: term("damageType", type) }, numbers });
  wound(tx, unit, wounds, { type });
}

export function stabilize(tx: Transaction, unit: Unit): void {
  if (!has(unit, "dying") || isSet(unit.state, "stabilized")) return;
  setStatus(unit, "stabilized", true);
  tx.tell("stabilized", unit);
  applyConsequences(tx, unit);
}

export function dress(tx: Transaction, unit: Unit): void {
  if (!isUndressed(unit)) return;
  for (const injury of unit.state.injuries) injury.dressed = true;
  tx.tell("dressed", unit);
}

export function mustAdmitMagic(unit: Unit): void {
  const cause = bannedBy(unit, "magic");
  if (cause) refuse("noMagic", { unit: { unit: unit.id }, cause });
}

export function heal(
  tx: Transaction,
  unit: Unit,
  count: number,
  { magical, roll }: { magical?: boolean; roll?: Roll } = {},
): void {
  if (magical) mustAdmitMagic(unit);
  const { state } = unit;
  const { health } = profileOf(unit);
  const healed = Math.min(count, state.wounds);
  if (healed) {
    const wasDying = state.wounds >= health;
    state.wounds -= healed;
    tx.tell("healed", unit, { numbers: { count: healed, wounds: state.wounds, health }, roll });
    if (wasDying && state.wounds < health) tx.tell("notDying", unit);
    applyConsequences(tx, unit);
  }
  if (magical) {
    stabilize(tx, unit);
    dress(tx, unit);
  }
}

/** Rule 2.7. */
export function revive(tx: Transaction, unit: Unit): void {
  const { state } = unit;
  setStatus(unit, "dead", false);
  state.lost = state.lost.filter(({ appendage }) => !covers("head", appendage));
  for (const illness of state.cases) {
    if (illness.phase === "fatal" && illness.affliction.kind !== "course" && illness.testAt !== null)
      Object.assign(illness, { phase: "symptomatic", endedAt: null });
  }
  state.wounds = Math.min(state.wounds, 2 * profileOf(unit).health - 1);
  tx.tell("revived", unit);
  applyConsequences(tx, unit);
}
