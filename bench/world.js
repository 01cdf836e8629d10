// Makes the benchmarks' worlds in a GM's page, and times work in them.
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { ADDON } from "./start.js";

export const DAY = 86_400;
export const api = () => game.system.api ?? game.modules.get(ADDON).api;
let random;

export const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];
export const between = (low, high) => low + Math.floor(random() * (high - low + 1));
export const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

/** Seeds the worlds and the dice alike. */
export function seed(value) {
  const generator = xoroshiro128plus(value);
  generator.jump();
  random = CONFIG.Dice.randomUniform = () => uniformFloat64(generator);
}

export async function timed(work) {
  await api().idle();
  await frame();
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export async function medianOf(runs, measure) {
  const times = [];
  for (let run = 0; run < runs; run++) times.push(await measure(run));
  return median(times);
}

export const advance = async (seconds) => (await game.time.advance(seconds), api().idle());

export async function npcs(count) {
  const npc = (_, index) => ({
    name: `Villager ${index}`,
    type: "npc",
    prototypeToken: { actorLink: true },
    system: game.system.api
      ? { pace: "every", health: between(4, 9), attributes: { endurance: between(8, 15), will: between(8, 15) } }
      : { abilities: { con: { value: between(8, 15) }, wis: { value: between(8, 15) } } },
  });
  return Actor.createDocuments(Array.from({ length: count }, npc));
}

export const addHealthy = async (count) => (await npcs(count)).length;

/** Adds sick NPCs, in five groups with a disease each. */
export async function populate(count) {
  const actors = await npcs(count);
  const disease = (group) => ({ name: `Disease ${group}`, healingRate: between(3, 5), duration: "4d8 days" });
  const groups = Object.entries(Object.groupBy(actors, (_, index) => index % 5));
  await api().runAll(groups.map(([group, members]) => [members, { type: "afflict", affliction: disease(group) }]));
  await api().idle();
}

export async function counted(work) {
  practice.writes.length = 0;
  const ms = await timed(work);
  const of = (kind) => practice.writes.filter((write) => write.kind === kind);
  return { ms, batches: of("Actor").length, cards: of("ChatMessage").flatMap(({ uuids }) => uuids).length };
}

export async function idleTick() {
  const TICKS = 200;
  const { ms, batches, cards } = await counted(async () => {
    for (let tick = 0; tick < TICKS; tick++) await advance(1);
  });
  return { ms: ms / TICKS, writes: batches + cards };
}

/** A failed save that leaves a case at its only stage. */
export async function quietTest() {
  const [actor] = await npcs(1);
  const stages = [{ length: "1 day", effects: [{ stat: "fatigue", change: 5 }] }];
  await api().run(actor, { type: "afflict", affliction: { name: "Cough", kind: "staged", save: { dc: 40 }, stages } });
  await counted(() => advance(DAY));
  const writes = practice.writes.filter(({ kind }) => kind !== "ChatMessage" && kind !== "Setting").length;
  await actor.delete();
  return { writes };
}
