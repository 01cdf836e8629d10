import { describe, expect, test } from "vitest";
import { readAffliction } from "../../src/rules/afflictions/definition.ts";
import { MOST_STRIKES } from "../../src/rules/afflictions/contagion.ts";
import {
  afflict,
  ague,
  expose,
  given,
  hemlock,
  NPC,
  onAgue,
  pause,
  refusal,
  resolve,
  set,
  shows,
  showsAgue,
  trauma,
} from "./samples.ts";
import { aWorld, DAY, HOUR, YEAR } from "./world.ts";

describe("exposure", () => {
  test.each([{ contagionIndex: null }, { transmission: "none" }, { subtype: "poison" }, { subtype: "other" }])(
    "5.2 it is refused for an affliction with %o",
    (change) => {
      expect(refusal(() => given({}, expose(ague, change)))).toBe("notContagious");
    },
  );

  test("5.2 a failure against index × Endurance contracts it, dated when the test was due", () => {
    const world = given({ attributes: { endurance: 14 } }, expose(ague), expose(ague, { incubation: "2 days" }));
    world.advance(HOUR);
    world.run("a", resolve("next"), "d100=28");
    expect(world.report("a").cases).toEqual({});
    world.run("a", resolve("next"), "d100=29");
    showsAgue(world, { onsetAt: 2 * DAY });
  });

  test.each([
    [5, 2 * DAY],
    [2, DAY],
    [1, DAY / 2],
  ])("5.2 a critical failure halves an incubation of %i days, and not the duration", (days, onsetAt) => {
    const world = given(NPC);
    world.run("a", expose(ague, { incubation: "1d6 days", duration: "4 days" }), `d100=25 d6=${days}`);
    showsAgue(world, { onsetAt, outcomeAt: onsetAt + 4 * DAY });
  });

  test("5.2 a group rolls in the order that it is named", () => {
    const world = aWorld({ a: NPC, b: NPC });
    world.run(["b", "a"], expose(ague), "d100=99 d100=1");
    expect([world.state("a").cases.length, world.state("b").cases.length]).toEqual([0, 1]);
  });

  test("5.3 a survivor who is immune rolls like anyone, and can still be given it outright", () => {
    const world = given({}, afflict(ague, { immunizes: true }), onAgue("remedy", { strength: "magic" }), expose(ague));
    world.run("a", resolve("next"), "d100=99");
    showsAgue(world, { phase: "recovered" });
    world.run("a", afflict(ague));
    showsAgue(world, { phase: "symptomatic" });
  });

  test("5.3 there is no immunity unless the author or the GM gives it", () => {
    const world = given(NPC, afflict(ague), onAgue("remedy", { strength: "magic" }));
    expect(world.state("a").immunities).toEqual([]);
    world.run("a", { type: "immunity", key: "ague", active: true });
    world.run("a", expose(ague), "d100=99");
    expect(world.told()).toContain("cannotCatch");
  });

  test("5.5 a carrier's case is contagious in the phases that its author names, and is recorded as the source", () => {
    const fromA = { type: "expose", source: "a", case: "ague" };
    expect(refusal(() => given({}, afflict(ague, { incubation: "1 day" })).run("b", fromA))).toBe("notContagiousNow");
    const world = given({}, afflict(ague, { incubation: "1 day", contagiousWhile: ["incubating"] }));
    world.run(["a", "b"], fromA);
    world.run("b", resolve("next"), "d100=99");
    showsAgue(world, { source: "a" }, "b");
    shows(world, { held: null });
  });
});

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

  test("it exposes on entering, and again only after leaving", () => {
    const world = given(NPC);
    world.edit("a", region(ague), "d100=1");
    world.advance(YEAR);
    world.edit("a", { hazards: [] });
    world.edit("a", region(ague), "d100=99");
    showsAgue(world, { source: "bog" });
  });

  test("it gives a poison outright, at each interval", () => {
    const world = given(NPC);
    world.edit("a", region(hemlock, "1 hour"), "d20=20");
    expect(world.advance(2 * HOUR, "d20=20 d20=20").at(-1)?.at).toBe(2 * HOUR);
  });

  test("it doses a poisoned unit again, and says nothing more of a curse that it has given", () => {
    const [poisoned, cursed] = [given(NPC), given(NPC)];
    poisoned.edit("a", region(hemlock, "5 rounds"), "d20=1");
    poisoned.advance(30, "d20=1");
    shows(poisoned, { wounds: 2 });
    cursed.edit("a", region({ name: "Hex", subtype: "maladiction" }, "5 rounds"));
    expect(cursed.advance(HOUR)).toEqual([]);
  });

  test("it waits behind a character's held test, carrier or not", () => {
    const world = given({}, afflict(ague, { dormant: true }));
    world.edit("a", region(ague, "1 round"));
    world.advance(YEAR);
    expect(world.state("a").exposures).toHaveLength(1);
    world.run("a", resolve("skip"));
    shows(world, { held: null });
  });

  test("it leaves a sick NPC be, and strikes again once the case is over", () => {
    const world = given(NPC);
    world.edit("a", region({ ...ague, healingRate: null, duration: "1 day" }, "1 round"), "d100=99");
    world.advance(DAY + 5);
    world.advance(1, "d100=1");
  });

  test("it strikes a bounded number of times in one advance", () => {
    const world = aWorld({ a: { ...NPC, ...region({ ...hemlock, power: -20 }, "1 round") } }, 1);
    world.advance(0);
    world.advance(100 * YEAR);
    expect(world.told().filter((kind) => kind === "poisonResisted")).toHaveLength(MOST_STRIKES);
  });

  test("it does not strike a unit whose clock stands still", () => {
    const world = given(NPC, pause(true));
    world.edit("a", region(ague));
    world.run("a", pause(false), "d100=1");
  });

  test("the Charm that it brings has no charmer to lose", () => {
    const world = given(NPC);
    world.edit("a", region({ name: "Song", onset: [{ status: "charm", counters: 3 }] }));
    world.advance(6);
    shows(world, { counters: { charm: 2 } });
  });
});

test("5.2 the contagion target follows effects on Endurance", () => {
  const world = given(NPC, trauma([{ stat: "endurance", change: -3 }]));
  expect(world.run("a", expose(ague), "d100=1").at(-1)?.roll?.target).toBe(14);
});
