import { admit, finish, remind, runClock } from "./clock.ts";
import type { Sender } from "./command.ts";
import { playOrder, type Order } from "../skirmish/commands/index.ts";
import { type Fight, isOwed, join, leave, playTurns, takePlace } from "./fights.ts";
import { applyConsequences, standsStill } from "../skirmish/consequences.ts";
import { type Result, Transaction, type World } from "./transaction.ts";
import { isDead, isSet } from "../skirmish/unit.ts";

// The two ways into the rules. Both are pure: the world is only read, and the result says what to save and tell.

/** Plays commands as one change. A refusal of any of them is thrown, and then nothing has happened. */
export function playOrders(
  world: World,
  orders: readonly Order[],
  sender: Sender,
  fights: readonly Fight[] = [],
): Result {
  const ids = [...new Set(orders.flatMap(({ units }) => units))];
  const tx = new Transaction(world, ids);
  for (const id of ids) tx.guard(tx.take(id).id, (unit) => admit(tx, unit));
  runClock(tx, ids);
  // The command may be the very one that mends a unit. If not, its fault comes back at the end.
  tx.forgetFaults();
  const dead = tx.units.filter(isDead);
  for (const order of orders) playOrder(tx, order, sender);
  for (const unit of dead) {
    for (const fight of fights)
      if (fight.order.includes(unit.id)) join(tx, unit, fight, fight.order.indexOf(unit.id), true);
  }
  // A clock that stands still has its first due times pinned to the present.
  for (const unit of tx.units) if (unit.state.stoppedAt === null && standsStill(unit)) applyConsequences(tx, unit);
  finish(tx);
  return tx.result();
}

export interface TimeChange {
  /** Units that may have something due, or that changed outside the rules. */
  units: Iterable<string>;
  /** Every fight that is running. */
  fights: readonly Fight[];
  /** The fights whose tracker has moved on. The others only take in their joiners. */
  moved: ReadonlySet<string>;
  /** Fights that have begun again, each with the units whose record of its rounds is void. */
  restarted?: ReadonlyMap<string, ReadonlySet<string>>;
  /** Units whose held step is to be asked for again. */
  waiting?: readonly string[];
}

/** Plays what the clock and the trackers owe. */
export function playTime(world: World, { units, fights, moved, restarted, waiting = [] }: TimeChange): Result {
  const tx = new Transaction(world);
  const ids = new Set(units);
  const members = new Map(fights.map((fight) => [fight.id, new Set(fight.order)]));
  const owed = fights.map((fight) =>
    fight.order
      .map((id, place) => [id, place] as const)
      .filter(([id, place]) => {
        const state = (moved.has(fight.id) || ids.has(id)) && tx.peek(id)?.state;
        if (!state || isSet(state, "dead")) return false;
        if (!moved.has(fight.id)) return !state.fights.some((mark) => mark.id === fight.id);
        return restarted?.get(fight.id)?.has(id) || isOwed(state, fight, place);
      }),
  );
  for (const [id] of owed.flat()) ids.add(id);

  for (const id of ids) tx.guard(id, (unit) => admit(tx, unit));
  runClock(tx, ids);
  for (const id of ids) {
    tx.guard(id, (unit) => {
      if (restarted?.size) unit.state.fights = unit.state.fights.filter((mark) => !restarted.get(mark.id)?.has(id));
      for (const mark of unit.state.fights) if (!members.get(mark.id)?.has(id)) leave(tx, unit, mark.id);
      for (const fight of fights) takePlace(unit, fight);
    });
  }
  fights.forEach((fight, index) => playTurns(tx, fight, owed[index]!));
  finish(tx);
  remind(tx, waiting);
  return tx.result();
}
