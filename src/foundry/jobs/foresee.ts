import type { Order } from "../../rules/engine/command.ts";
import { playOrders } from "../../rules/engine/play.ts";
import { Refusal } from "../../rules/engine/refusal.ts";
import { rulesTime } from "../world/dates.ts";
import { actorOf } from "../world/units.ts";
import { openWorld } from "./rules-world.ts";

/** A critical success at any target. */
const BEST_TEST = 5;

/** The luckiest dice. A save wants high ones and harm wants low, and a length of time may want either. */
const LUCK: ((faces: number) => number)[] = [(faces) => (faces >= 10 ? faces : 1), (faces) => faces, () => 1];

/** Which of this user's own units some orders would kill, whatever the dice. Nothing is rolled or saved. */
export async function certainDeaths(orders: readonly Order[]): Promise<string[]> {
  const owns = (id: string): boolean => actorOf(id)?.isOwner ?? false;
  const world = await openWorld(undefined, rulesTime(), orders);
  let doomed = [...new Set(orders.flatMap(({ units }) => units))].filter(owns);
  try {
    for (const luck of LUCK) {
      if (!doomed.length) break;
      const die = (faces: number): number => (faces === 100 ? BEST_TEST : luck(faces));
      const { events } = playOrders({ ...world, die }, orders, { gm: game.user.isGM, owns });
      const dead = new Set(events.flatMap(({ kind, unit }) => (kind === "died" ? unit : [])));
      doomed = doomed.filter((id) => dead.has(id));
    }
    return doomed;
  } catch (error) {
    // The leader will refuse it too, and in words that this user may hear.
    if (error instanceof Refusal) return [];
    throw error;
  }
}
