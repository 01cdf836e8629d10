import { applyConsequences } from "../afflictions/consequences.ts";
import { revivePoisons } from "../afflictions/poison.ts";
import { mustAdmitMagic } from "../afflictions/remedies.ts";
import type { Roll } from "../engine/dice.ts";
import { beatAfter } from "../engine/duration.ts";
import { type Label, statusLabel, term } from "../engine/labels.ts";
import { withRow } from "../engine/rows.ts";
import type { Settings } from "../engine/transaction.ts";
import { setStatus } from "./consequences.ts";
import { changeCounters } from "./counters.ts";
import { valueOf } from "./figures.ts";
import { covers, deathAt, has, plightAt, profileOf } from "./profile.ts";
import type { DamageType, Injury } from "./terms.ts";
import { isSet, type Unit, type UnitTx } from "./unit.ts";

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

/** `blow` is the type of damage that felled it, by which a lasting injury is offered (2.10). */
export function injure(tx: UnitTx, unit: Unit, id: Injury, blow?: DamageType): void {
  const { state } = unit;
  const open = state.injuries.find((injury) => injury.id === id && !injury.dressed);
  const at = open ? open.at : tx.timeOf(unit);
  state.injuries = [...state.injuries.filter((injury) => injury.id !== id), { id, dressed: false, at }];
  tx.tell("injured", unit, { facts: { status: statusLabel(id) }, ref: blow });
}

/** Notes wounds that an overdue Injury Healing Test must not know of (2.9). Those between two tests share a row. */
function noteLaterWounds(tx: UnitTx, unit: Unit, count: number): void {
  const { state } = unit;
  const [at, first, last] = [tx.timeOf(unit), state.injuryTestAt, state.laterWounds.at(-1)];
  if (first === null || first > at) return;
  const sharesRow = last && at < beatAfter(last.at, first, tx.world.settings.calendar.day);
  state.laterWounds = sharesRow
    ? withRow(state.laterWounds, last, { count: last.count + count })
    : [...state.laterWounds, { count, at }];
}

export function wound(
  tx: UnitTx,
  unit: Unit,
  count: number,
  { type, cause }: { type?: DamageType; cause?: Label } = {},
): void {
  if (count === 0) return;
  const { state } = unit;
  const { health } = profileOf(unit);
  const fells = state.wounds < health && state.wounds + count >= health;
  state.wounds += count;
  noteLaterWounds(tx, unit, count);
  const numbers = { count, wounds: state.wounds, health };
  tx.tell(cause ? "woundedBy" : "wounded", unit, cause ? { facts: { cause }, numbers } : { numbers });
  changeCounters(tx, unit, "sleep", -count);
  if (type) setStatus(unit, "stabilized", false);
  if (fells && plightAt(unit, state.wounds) === "dying") tx.tell("dying", unit);
  if (fells && type) injure(tx, unit, INJURY_BY_TYPE[type], type);
  applyConsequences(tx, unit);
}

/** What a blow would come to (2.2). */
export function blowTo(unit: Unit, amount: number, type: DamageType, { damagePerWound }: Settings) {
  const burn = amount > 0 ? valueOf(unit, "damageTaken") : 0;
  const defense = valueOf(unit, type === "sharp" || type === "blunt" ? "armor" : `resistances.${type}`);
  const net = amount > 0 ? Math.max(0, amount + burn - defense) : 0;
  return { numbers: { amount, burn, defense, net }, wounds: Math.ceil(net / damagePerWound) };
}

export function damage(tx: UnitTx, unit: Unit, amount: number, type: DamageType, cause?: Label): void {
  const { numbers, wounds } = blowTo(unit, amount, type, tx.world.settings);
  tx.tell(wounds ? "damaged" : "unhurt", unit, { facts: { type: term("damageType", type) }, numbers });
  wound(tx, unit, wounds, { type, cause });
}

export function stabilize(tx: UnitTx, unit: Unit): void {
  if (!has(unit, "dying") || isSet(unit.state, "stabilized")) return;
  setStatus(unit, "stabilized", true);
  tx.tell("stabilized", unit);
}

export function dress(tx: UnitTx, unit: Unit): void {
  if (!isUndressed(unit)) return;
  unit.state.injuries = unit.state.injuries.map((injury) => ({ ...injury, dressed: true }));
  tx.tell("dressed", unit);
}

export function heal(
  tx: UnitTx,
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
export function revive(tx: UnitTx, unit: Unit): void {
  const { state } = unit;
  setStatus(unit, "dead", false);
  state.lost = state.lost.filter(({ appendage }) => !covers("head", appendage));
  revivePoisons(unit);
  state.wounds = Math.min(state.wounds, deathAt(unit) - 1);
  tx.tell("revived", unit);
}
