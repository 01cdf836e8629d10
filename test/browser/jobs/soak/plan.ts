import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

// What each client does in a burst of play. Only the seed and who leads decide it.

export const USERS = ["gm", "gm", "gm2", "player1"];
export const HOUR = 3600;
export const ADVANCES = [1, 6, 60, 600, HOUR, HOUR, 2 * HOUR, -60];

const BURST = 100;

/** Each kind of act, as many times as its weight. */
export const weighted = (weights: Record<string, number>): string[] =>
  Object.entries(weights).flatMap(([kind, weight]) => Array(weight).fill(kind));

export function planner(seed: number, scenario) {
  const generator = xoroshiro128plus(seed);
  const below = (limit: number): number => uniformInt(generator, 0, limit - 1);
  const pick = (list) => list[below(list.length)];

  /** With `rough`, every burst has a mishap. */
  return (leader: number, rough: boolean) => {
    const nextAct = scenario.acts({ below, pick });
    const acts = Array.from({ length: BURST }, (_, id) => {
      const client = below(USERS.length);
      return { id, client, pause: below(40), ...nextAct(USERS[client].startsWith("player")) };
    });
    const delays = USERS.map(() => pick([0, 0, 0, 5, 20, 60]));
    const victims = [leader, leader, below(USERS.length)];
    const mishap = {
      client: pick(victims),
      kind: pick(["drop", "drop", "stall"]),
      at: pick(scenario.moments),
      times: 1 + below(12),
    };
    return { acts, delays, mishap: below(2) === 0 || rough ? mishap : undefined };
  };
}
