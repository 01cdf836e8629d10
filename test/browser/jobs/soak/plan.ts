import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

// What each client does in a burst of play. Only the seed and who leads decide it.

export const USERS = ["gm", "gm", "gm2", "player1"];
export const HOUR = 3600;

/** Slow is never added to, so it shows how far all of a unit's counters have fallen. */
export const GIVEN = ["silence", "deafen", "exhaust"];
const DIGITS = 18;
const BURST = 100;

/** The first four fight, in this order. `held` waits for an answer at each test. */
export const CAST = [
  { name: "Ada", mine: true, held: true },
  { name: "Rat", scene: "Here" },
  { name: "Bo", mine: true },
  { name: "Bat", scene: "Away" },
  { name: "Cy", mine: true, held: true },
  { name: "Dee" },
  { name: "Cat", scene: "Away" },
];
export const FIGHTERS = 4;

const KINDS = Object.entries({
  give: 40,
  resolve: 14,
  roll: 6,
  nextTurn: 12,
  previousTurn: 4,
  nextRound: 2,
  previousRound: 1,
  advance: 14,
  undo: 7,
}).flatMap(([kind, weight]) => Array(weight).fill(kind));
const FOR_PLAYERS = KINDS.filter((kind) => ["give", "resolve", "roll", "nextTurn"].includes(kind));
const MOMENTS = ["preUpdateActor", "updateActor", "createChatMessage", "updateCombat"];

export function planner(seed: number) {
  const generator = xoroshiro128plus(seed);
  const below = (limit: number): number => uniformInt(generator, 0, limit - 1);
  const pick = (list) => list[below(list.length)];
  const everyone = CAST.map((_, unit) => unit);

  let gifts = 0;

  function actOf(client: number, id: number) {
    const player = USERS[client].startsWith("player");
    const kind = pick(player ? FOR_PLAYERS : KINDS);
    const act = { id, client, kind, pause: below(40) };
    // Now and then a player tries a unit that is not theirs.
    const choice = player && below(10) ? everyone.filter((unit) => CAST[unit].mine) : everyone;
    if (kind === "resolve") return { ...act, units: [pick(everyone.filter((unit) => CAST[unit].held))] };
    if (kind === "roll") return { ...act, units: [pick(choice)] };
    if (kind === "advance") return { ...act, seconds: pick([1, 6, 60, 600, HOUR, HOUR, 2 * HOUR, -60]) };
    if (kind !== "give") return act;
    const gift = gifts++;
    if (gift >= GIVEN.length * DIGITS) return { ...act, kind: "roll", units: [pick(choice)] };
    // Each gift is its own digit in base 3, so a unit's total tells whether it came never, once or twice.
    const units = [...new Set(Array.from({ length: 1 + below(3) }, () => pick(choice)))];
    return { ...act, units, status: GIVEN[Math.floor(gift / DIGITS)], amount: 3 ** (gift % DIGITS) };
  }

  /** With `rough`, every burst has a mishap. */
  return (leader: number, rough: boolean) => {
    gifts = 0;
    const acts = Array.from({ length: BURST }, (_, id) => actOf(below(USERS.length), id));
    const delays = USERS.map(() => pick([0, 0, 0, 5, 20, 60]));
    const victims = [leader, leader, below(USERS.length)];
    const mishap = {
      client: pick(victims),
      kind: pick(["drop", "drop", "stall"]),
      at: pick(MOMENTS),
      times: 1 + below(12),
    };
    return { acts, delays, mishap: below(2) === 0 || rough ? mishap : undefined };
  };
}
