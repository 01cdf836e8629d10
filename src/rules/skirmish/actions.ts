import { canAfford, costOf, forbid, meets, mustAfford, mustBeAble, pay, rollAttribute, rollCheck } from "./checks.ts";
import { bannedBy, failedBy, spellBannedBy, valueOf } from "./figures.ts";
import { land } from "./impact.ts";
import { harms, isAction, isMagical, rollsToHit, type Usable } from "./items.ts";
import { paceOf } from "../engine/pace.ts";
import { covers } from "./profile.ts";
import { refuse } from "../engine/refusal.ts";
import type { Transaction } from "../engine/transaction.ts";
import { isDead, type Unit } from "./unit.ts";
import { type Label, statusLabel } from "../engine/labels.ts";

const BASE_DEFENSE = 10;

export const itemCost = (unit: Unit, item: Usable): number =>
  costOf(unit, item.cost, isAction(item) && item.kind === "spell");

/** Undefined for what is never used up. */
export const usesLeft = ({ state }: Unit, id: string, item: Usable): number | undefined =>
  isAction(item) || !item.uses
    ? undefined
    : Math.max(0, item.uses - (state.spent.find((row) => row.item === id)?.count ?? 0));

/** What forbids an action or a piece of gear, whatever its target (7.4). */
export function itemBannedBy(unit: Unit, item: Usable): Label | undefined {
  const basic = isAction(item) && item.kind === "basic";
  const ban = bannedBy(unit, "act") ?? (basic ? undefined : bannedBy(unit, "special"));
  if (ban || !isAction(item)) return ban ?? (isMagical(item) ? bannedBy(unit, "magic") : undefined);
  if (item.appendage && unit.state.lost.some(({ appendage }) => covers(item.appendage, appendage)))
    return statusLabel("dismemberment");
  return item.kind === "spell" ? spellBannedBy(unit, item) : undefined;
}

function mustReach(tx: Transaction, user: Unit, target: Unit, item: Usable): void {
  const cause = user.stats.blindsight || user === target ? undefined : bannedBy(user, "reach");
  const distance = cause && tx.world.distance(user.id, target.id);
  if (cause && (distance === undefined ? item.reach === "ranged" : distance > 1))
    refuse("outOfSight", { unit: { unit: user.id }, cause });
}

export const canDodge = (unit: Unit): boolean =>
  !bannedBy(unit, "dodge") && !failedBy(unit, "agility") && canAfford(unit, costOf(unit, 1));

/** Rule 7.2. Returns whether the attack is avoided. */
function dodge(tx: Transaction, unit: Unit, attacker: Unit, total: number): boolean {
  pay(unit, costOf(unit, 1));
  const roll = rollAttribute(tx, unit, "agility", total);
  // An NPC's attack total is the GM's to know.
  const told = roll && attacker.type === "npc" ? { ...roll, target: undefined } : roll;
  tx.tell(meets(roll) ? "dodged" : "dodgeFails", unit, { roll: told });
  return meets(roll);
}

function attack(tx: Transaction, user: Unit, target: Unit, id: string, item: Usable): void {
  // The roll goes without its target number, which is the defender's to keep.
  const roll = rollCheck(tx, valueOf(user, "accuracy"));
  const defense = BASE_DEFENSE + valueOf(target, `evasion.${item.reach}`);
  const facts = { target: { unit: target.id } };
  tx.tell("attacks", user, { facts, roll });
  tx.tell(roll.total >= defense ? "hit" : "missed", target, { numbers: { defense } });
  if (roll.total < defense) return;
  if (!canDodge(target)) return land(tx, user, target, item);
  // A unit whose tests wait for its owner is asked; any other dodges whenever it can.
  if (paceOf(target, tx.world.settings) === "ask") {
    const ref = tx.world.newId();
    target.state.incoming.push({ id: ref, attacker: user.id, item: id, total: roll.total });
    tx.tell("mayDodge", target, { ref });
  } else if (!dodge(tx, target, user, roll.total)) land(tx, user, target, item);
}

/** Uses an action or a piece of gear. With no target, one that does no harm is used on oneself. */
export function use(tx: Transaction, user: Unit, id: string, targetIds: readonly string[], overruled = false): void {
  const item = tx.world.item(user.id, id) ?? refuse("noItem");
  const hostile = rollsToHit(item) || harms(item);
  if (!targetIds.length && hostile) refuse("noTarget", { name: item.name });
  const named = targetIds.length ? [...new Set(targetIds)].map((target) => tx.take(target)) : [user];
  const targets = named.filter((target) => !isDead(target));
  if (!targets.length) refuse("dead", { unit: { unit: named[0]!.id } });
  const left = usesLeft(user, id, item);
  if (left !== undefined && left < targets.length) refuse("usedUp", { name: item.name });
  const cost = itemCost(user, item);
  if (!overruled) {
    forbid(user, itemBannedBy(user, item));
    mustAfford(user, cost);
    for (const target of targets) mustReach(tx, user, target, item);
  }

  pay(user, cost);
  if (left !== undefined) {
    const spent = user.state.spent.find((row) => row.item === id);
    if (spent) spent.count += targets.length;
    else user.state.spent.push({ item: id, count: targets.length });
  }
  tx.tell("uses", user, { facts: { name: item.name } });
  for (const target of targets) {
    if (rollsToHit(item)) attack(tx, user, target, id, item);
    else land(tx, user, target, item);
  }
}

/** Answers a hit that waits. */
export function defend(tx: Transaction, unit: Unit, hit: string, dodges: boolean): void {
  const { state } = unit;
  const incoming = state.incoming.find(({ id }) => id === hit) ?? refuse("alreadyAnswered");
  state.incoming = state.incoming.filter((other) => other !== incoming);
  const attacker = tx.find(incoming.attacker);
  const item = tx.world.item(incoming.attacker, incoming.item);
  if (!attacker || !item) return void tx.tell("hitLapses", unit);
  if (dodges) {
    mustBeAble(unit, "dodge");
    mustAfford(unit, costOf(unit, 1));
    if (dodge(tx, unit, attacker, incoming.total)) return;
  }
  land(tx, attacker, unit, item);
}
