import { describe, expect, it } from "vitest";
import { remedying, revealing, treating, wardRound } from "../../src/rules/afflictions/ward-round.ts";
import { afflict, ague, NPC, onAgue, set } from "./samples.ts";
import { aWorld, DAY } from "./world.ts";

function aWard() {
  const world = aWorld({ hero: {}, npc: NPC, carrier: NPC, dead: NPC, doctor: { physician: 80 } });
  world.run(["hero", "npc", "dead"], afflict(ague));
  world.run("carrier", afflict(ague, { incubation: "9 days" }));
  world.run("dead", set("dead"));
  return world;
}

/** Plays a round, giving each examination the next roll, and returns who was reached. */
function play(world, visit, { key = "", rolls = [] as number[] } = {}) {
  const { orders, reached } = wardRound([...world.units.values()], visit, key);
  for (const [id, command] of orders) world.run(id, command, command.type === "treat" ? `d100=${rolls.shift()}` : "");
  const ids = [...new Set(orders.map(([id]) => id))];
  expect(reached).toBe(ids.length);
  return ids;
}

const treatment = (world) => treating("doctor", world.now, ({ type }) => type === "character");
const caseOf = (world, id) => world.state(id).cases[0];

describe("a round of treatment", () => {
  it("proposes to a character, is accepted by an NPC, and passes over the symptomless and the dead", () => {
    const world = aWard();
    expect(play(world, treatment(world), { rolls: [11, 11] })).toEqual(["hero", "npc"]);
    expect(caseOf(world, "hero")).toMatchObject({ proposedBonus: 4, courseBonus: 0 });
    expect(caseOf(world, "npc")).toMatchObject({ proposedBonus: null, courseBonus: 4 });
  });

  it("waits a course period, keeps a proposal that is being weighed, and never lowers a bonus", () => {
    const world = aWard();
    play(world, treatment(world), { rolls: [11, 11] });
    expect(play(world, treatment(world))).toEqual([]);
    world.advance(DAY, "d100=51");
    expect(play(world, treatment(world), { rolls: [100] })).toEqual(["npc"]);
    expect(caseOf(world, "npc")).toMatchObject({ proposedBonus: null, courseBonus: 4 });
  });
});

describe("a round of remedies", () => {
  it("passes over what it is too weak for, and magic passes over Anti Magic", () => {
    const world = aWard();
    world.edit("npc", { areas: ["antiMagic"] });
    expect(play(world, remedying("mundane"))).toEqual([]);
    expect(play(world, remedying("magic"))).toEqual(["hero", "carrier"]);
    expect(caseOf(world, "hero").phase).toBe("recovered");
    expect(play(world, remedying("magic"))).toEqual([]);
  });

  it("keeps to one affliction when it is named", () => {
    const world = aWard();
    world.run("hero", afflict(ague, { name: "Pox" }));
    expect(play(world, remedying("magic"), { key: "pox" })).toEqual(["hero"]);
    expect(world.state("hero").cases.map(({ phase }) => phase)).toEqual(["symptomatic", "recovered"]);
  });
});

it("reveals only what has shown itself and is not yet named", () => {
  const world = aWard();
  world.run("npc", onAgue("reveal"));
  expect(play(world, revealing)).toEqual(["hero"]);
  expect([caseOf(world, "hero").diagnosed, caseOf(world, "carrier").diagnosed]).toEqual([true, false]);
});
