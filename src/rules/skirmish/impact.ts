import { applyConsequences } from "../afflictions/consequences.ts";
import { inflict } from "../afflictions/contagion.ts";
import { keyFor } from "../afflictions/effects.ts";
import { dose, mustAdmitMagic, remedy, yieldsTo } from "../afflictions/remedies.ts";
import { isRunning } from "../afflictions/state.ts";
import { rollDice } from "../engine/dice.ts";
import { isDead } from "../engine/entity.ts";
import { refuse } from "../engine/refusal.ts";
import { isOneOf, keyOf } from "../engine/terms.ts";
import { giveStatus, liftStatus } from "./by-hand.ts";
import { fellBy } from "./consequences.ts";
import { addCondition, changeCounters, giveCounters } from "./counters.ts";
import { valueOf } from "./figures.ts";
import { helps, isMagical, type Usable } from "./items.ts";
import { STATUSES } from "./statuses.ts";
import { INJURIES } from "./terms.ts";
import { countOf, type Unit, type UnitTx } from "./unit.ts";
import { damage, dress, heal, stabilize } from "./wounds.ts";

/** Ends the oldest case that yields, a known one before a secret one. Only known cases can bring a refusal. */
function giveRemedy(tx: UnitTx, target: Unit, item: Usable): void {
  const strength = item.remedy;
  if (!strength) return;
  const cases = target.state.cases.filter(
    (illness) => isRunning(illness) && (!item.remedyFor || illness.affliction.subtype === item.remedyFor),
  );
  const known = cases.filter(({ appeared }) => appeared);
  const onlyRemedies = !helps({ ...item, remedy: "" });
  const illness =
    known.find((other) => yieldsTo(other, strength)) ??
    (onlyRemedies ? known[0] : undefined) ??
    cases.find((other) => yieldsTo(other, strength));
  if (illness) remedy(tx, target, illness, strength);
}

function help(tx: UnitTx, target: Unit, item: Usable): void {
  const magical = isMagical(item);
  const told = tx.events.length;
  // Asked before any case is looked for, so that the refusal gives no secret one away.
  if (magical || (item.remedy && item.remedy !== "mundane")) mustAdmitMagic(target);
  if (item.healing) {
    const rolled = rollDice(tx.world.die, item.healing);
    heal(tx, target, Math.max(0, rolled.total), { magical, roll: rolled.results.length ? rolled : undefined });
  }
  if (item.stabilizes) stabilize(tx, target);
  if (item.dresses) dress(tx, target);
  giveRemedy(tx, target, item);
  for (const medicine of item.medicines) dose(tx, target, tx.world.medicine(keyFor(medicine)) ?? medicine);
  for (const id of item.curesConditions.map(keyOf)) changeCounters(tx, target, id, -countOf(target.state, id));
  for (const id of item.cures) {
    changeCounters(tx, target, id, -countOf(target.state, id));
    if (id !== "prone" || !fellBy(target)) liftStatus(tx, target, id);
  }
  if (tx.events.slice(told).every(({ only }) => only === "gm")) tx.tell("noEffect", target);
}

function harm(tx: UnitTx, user: Unit, target: Unit, item: Usable): void {
  const source = user.id;
  if (item.damage) {
    const rolled = rollDice(tx.world.die, item.damage, valueOf(user, "damageDealt"));
    const amount = Math.max(0, rolled.total);
    tx.tell("damageRolled", user, { numbers: { amount }, roll: rolled });
    damage(tx, target, amount, item.damageType);
  }
  if (item.severs && !isDead(target)) giveStatus(tx, target, "dismemberment", { appendage: item.severs });
  if (isDead(target)) return;
  giveCounters(tx, target, item.onHit, source);
  for (const { status, counters } of item.onHit) {
    if (!status || counters || isDead(target) || (isOneOf(INJURIES, status) && !target.state.wounds)) continue;
    if (STATUSES[status].counters && !STATUSES[status].lasting) changeCounters(tx, target, status, 1, source);
    else giveStatus(tx, target, status, { source });
    applyConsequences(tx, target);
  }
  for (const { condition, counters } of isDead(target) ? [] : item.conditions)
    addCondition(tx, target, tx.world.condition(keyFor(condition)) ?? condition, counters);
  applyConsequences(tx, target);
  for (const uuid of item.afflictions) {
    const affliction = tx.world.affliction(uuid) ?? refuse("lostAffliction", { name: item.name });
    if (!isDead(target)) inflict(tx, target, { affliction, item: uuid, source });
  }
}

/** What an action or a piece of gear does to one target that it has reached. */
export function land(tx: UnitTx, user: Unit, target: Unit, item: Usable): void {
  if (helps(item)) help(tx, target, item);
  applyConsequences(tx, target);
  harm(tx, user, target, item);
}
