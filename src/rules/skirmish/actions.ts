import { meets, rollCheck } from "../engine/checks.ts";
import { isDead } from "../engine/entity.ts";
import { type Label, statusLabel, term } from "../engine/labels.ts";
import { paceOf } from "../engine/pace.ts";
import { Refusal, refuse } from "../engine/refusal.ts";
import { canAfford, costOf, forbid, mustAfford, mustBeAble, pay, rollAttribute } from "./checks.ts";
import { bannedBy, failedBy, spellBannedBy, valueOf } from "./figures.ts";
import { land } from "./impact.ts";
import { harms, isAction, isMagical, rollsToHit, type Usable } from "./items.ts";
import { covers } from "./profile.ts";
import type { Unit, UnitTx } from "./unit.ts";

const BASE_DEFENSE = 10;

/** How many seconds a hit outside a fight waits for its answer. */
export const HIT_WAITS = 60;

/** A weapon strikes one target at a time, so each is paid for. A spell or an ability reaches all of its own at once. */
export function itemCost(unit: Unit, item: Usable, targets = 1): number {
  const kind = isAction(item) ? item.kind : "";
  return costOf(unit, item.cost, kind === "spell") * (kind === "basic" || kind === "attack" ? targets : 1);
}

/** Undefined for what is never used up. */
export const usesLeft = ({ state }: Unit, id: string, item: Usable): number | undefined =>
  !item.uses ? undefined : Math.max(0, item.uses - (state.spent.find((row) => row.item === id)?.count ?? 0));

/** What forbids an action or a piece of gear, whatever its target (7.4). */
export function itemBannedBy(unit: Unit, item: Usable): Label | undefined {
  const basic = isAction(item) && item.kind === "basic";
  const ban = bannedBy(unit, "act") ?? (basic ? undefined : bannedBy(unit, "special"));
  if (ban || !isAction(item)) return ban ?? (isMagical(item) ? bannedBy(unit, "magic") : undefined);
  if (item.appendage && unit.state.lost.some(({ appendage }) => covers(item.appendage, appendage)))
    return statusLabel("dismemberment");
  return item.kind === "spell" ? spellBannedBy(unit, item) : undefined;
}

function mustReach(tx: UnitTx, user: Unit, target: Unit, item: Usable): void {
  const cause = user.stats.blindsight || user === target ? undefined : bannedBy(user, "reach");
  const distance = cause && tx.world.distance(user.id, target.id);
  if (cause && (distance === undefined ? item.reach === "ranged" : distance > 1))
    refuse("outOfSight", { unit: { unit: user.id }, cause });
}

/** What keeps a unit from a Dodge, if anything does. */
export const dodgeBannedBy = (unit: Unit): Label | undefined =>
  bannedBy(unit, "dodge") ??
  failedBy(unit, "agility") ??
  (canAfford(unit, costOf(unit, 1)) ? undefined : term("cause", "stamina"));

export const canDodge = (unit: Unit): boolean => !dodgeBannedBy(unit);

/** Rule 7.2. Returns whether the attack is avoided. */
function dodge(tx: UnitTx, unit: Unit, attacker: Unit, total: number): boolean {
  pay(unit, costOf(unit, 1));
  const roll = rollAttribute(tx, unit, "agility", total);
  // An NPC's attack total is the GM's to know.
  const told = roll && attacker.type === "npc" ? { ...roll, target: undefined } : roll;
  tx.tell(meets(roll) ? "dodged" : "dodgeFails", unit, { roll: told });
  return meets(roll);
}

function attack(tx: UnitTx, user: Unit, target: Unit, id: string, item: Usable): void {
  // The roll goes without its target number, which is the defender's to keep.
  const roll = rollCheck(tx, valueOf(user, "accuracy"));
  const defense = BASE_DEFENSE + valueOf(target, `evasion.${item.reach}`);
  const facts = { target: { unit: target.id } };
  tx.tell("attacks", user, { facts, roll });
  tx.tell(roll.total >= defense ? "hit" : "missed", target, { numbers: { defense } });
  if (roll.total < defense) return;
  const cause = dodgeBannedBy(target);
  if (cause) {
    tx.tell("cannotDodge", target, { facts: { cause }, only: "owner" });
    return land(tx, user, target, item);
  }
  // A unit whose tests wait for its owner is asked; any other dodges whenever it can.
  if (paceOf(target, tx.world.settings) === "ask") {
    const ref = tx.world.newId();
    const hit = { id: ref, attacker: user.id, item: id, total: roll.total, needs: item.afflictions };
    target.state.incoming = [...target.state.incoming, { ...hit, at: tx.timeOf(target) }];
    tx.tell("mayDodge", target, { ref });
  } else if (!dodge(tx, target, user, roll.total)) land(tx, user, target, item);
}

/** Uses an action or a piece of gear. With no target, one that does no harm is used on oneself. */
export function use(tx: UnitTx, user: Unit, id: string, targetIds: readonly string[], overruled = false): void {
  const item = tx.world.item(user.id, id) ?? refuse("noItem");
  const hostile = rollsToHit(item) || harms(item);
  if (!targetIds.length && hostile) refuse("noTarget", { name: item.name });
  const named = targetIds.length ? [...new Set(targetIds)].map((target) => tx.take(target)) : [user];
  const targets = named.filter((target) => !isDead(target));
  if (!targets.length) refuse("dead", { unit: { unit: named[0]!.id } });
  if (item.targets && targets.length > item.targets) refuse("tooManyTargets", { name: item.name, limit: item.targets });
  const left = usesLeft(user, id, item);
  if (left !== undefined && left < targets.length) refuse("usedUp", { name: item.name });
  const cost = itemCost(user, item, targets.length);
  if (!overruled) {
    forbid(user, itemBannedBy(user, item));
    mustAfford(user, cost);
    for (const target of targets) mustReach(tx, user, target, item);
  }

  pay(user, cost);
  if (left !== undefined) {
    const others = user.state.spent.filter((row) => row.item !== id);
    user.state.spent = [...others, { item: id, count: item.uses - left + targets.length }];
  }
  tx.tell("uses", user, { facts: { name: item.name } });
  for (const target of targets) {
    if (rollsToHit(item)) attack(tx, user, target, id, item);
    else land(tx, user, target, item);
  }
}

/** Answers a hit that waits. */
export function defend(tx: UnitTx, unit: Unit, hit: string, dodges: boolean): void {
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

/** Answers the hits that a unit's owner has let wait, as any other unit would: with a Dodge whenever it can. */
export function answerHits(tx: UnitTx, unit: Unit): void {
  for (const { id } of unit.state.incoming) {
    try {
      if (!isDead(unit)) defend(tx, unit, id, canDodge(unit));
    } catch (error) {
      // Nobody is there to be refused, and the hit must not stop the clock.
      if (!(error instanceof Refusal)) throw error;
      tx.tell("hitLapses", unit);
    }
  }
}
