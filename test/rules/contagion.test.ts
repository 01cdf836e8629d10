import { describe, expect, test } from "vitest";
import { readAffliction } from "../../src/rules/afflictions/definition.ts";
import { afflict, ague, given, hemlock, NPC, pause, set, shows, showsAgue } from "./samples.ts";
import { aWorld, DAY, HOUR, YEAR } from "./world.ts";

describe("an outbreak", () => {
  const cold = { ...ague, healingRate: null };

  function village(units, affliction = cold, outbreak = {}, seed?) {
    const world = aWorld(units, seed);
    world.outbreaks.set("ague", { members: Object.keys(units), contacts: 1, endsAt: YEAR, ...outbreak });
    world.run("a", afflict(affliction));
    return world;
  }

  test("each day a carrier meets another member, who makes the contagion test", () => {
    const world = village({ a: NPC, b: NPC, c: NPC });
    expect(world.advance(DAY, "d2=2 d100=20")).toEqual([]);
    world.advance(DAY, "d2=1 d100=21");
    showsAgue(world, { source: "a", onsetAt: 2 * DAY }, "c");
    world.advance(DAY, "d2=1 d2=1");
  });

  test("it passes over characters, the dead and the paused", () => {
    const world = village({ a: NPC, b: {}, c: NPC, d: NPC }, cold, { contacts: 3 });
    world.run("c", set("dead"));
    world.run("d", pause(true));
    expect(world.advance(DAY, "d3=1 d3=2 d3=3")).toEqual([]);
  });

  test("a carrier that is not yet contagious meets nobody, and nobody does after its end", () => {
    const world = village({ a: NPC, b: NPC }, { ...cold, incubation: "2 days" }, { endsAt: 3 * DAY });
    world.advance(YEAR, "d1=1 d100=1 d1=1 d100=1");
    expect(world.state("a").cases[0].spreadAt).toBeNull();
  });

  test("an NPC in it rolls every test, but a character keeps its pace", () => {
    village({ a: NPC }, ague).advance(3 * DAY, "d100=1 d100=99 d100=1");
    const world = village({ a: {} }, ague);
    world.advance(DAY);
    shows(world, { held: "course" });
  });

  test("a case that is already running joins and leaves by command", () => {
    const world = aWorld({ a: NPC, b: NPC });
    world.run("a", afflict(cold));
    world.outbreaks.set("ague", { members: ["a", "b"], contacts: 1, endsAt: YEAR });
    world.run("a", { type: "spread" });
    world.advance(DAY, "d1=1 d100=1");
    world.outbreaks.clear();
    world.run("a", { type: "spread" });
    expect(world.state("a").cases[0].spreadAt).toBeNull();
  });

  test("one long advance runs it as many short ones do", () => {
    const units = Object.fromEntries(Array.from("abcdefghijkl", (id) => [id, NPC]));
    const [long, short] = [1, 2].map(() => village(units, { ...ague, incubation: "1d3 days" }, { contacts: 3 }, 7));
    long.advance(40 * DAY);
    for (let day = 0; day < 80; day++) short.advance(DAY / 2);
    expect(long.state("l").cases).not.toEqual([]);
    expect(long.units).toEqual(short.units);
  });
});

describe("a hazard", () => {
  const region = (affliction, interval = "") => ({
    hazards: [{ id: "bog", item: "", interval, affliction: readAffliction(affliction) }],
  });

  test("it doses a poisoned unit again, and says nothing more of a curse that it has given", () => {
    const [poisoned, cursed] = [given(NPC), given(NPC)];
    poisoned.edit("a", region(hemlock, "5 rounds"), "d20=1");
    poisoned.advance(30, "d20=1");
    shows(poisoned, { wounds: 2 });
    cursed.edit("a", region({ name: "Hex", subtype: "maladiction" }, "5 rounds"));
    expect(cursed.advance(HOUR)).toEqual([]);
  });

  test("the Charm that it brings has no charmer to lose", () => {
    const world = given(NPC);
    world.edit("a", region({ name: "Song", onset: [{ status: "charm", counters: 3 }] }));
    world.advance(6);
    shows(world, { counters: { charm: 2 } });
  });
});
