import { describe, expect, test } from "vitest";
import { readAffliction } from "../../../src/rules/afflictions/definition.ts";
import { MOST_STEPS } from "../../../src/rules/engine/clock.ts";
import { DAY, HOUR, YEAR } from "../harness.ts";
import {
  afflict,
  ague,
  EVERY,
  expose,
  hemlock,
  NPC,
  onAgue,
  pause,
  refusal,
  resolve,
  shows,
  showsAgue,
  trauma,
} from "./samples.ts";
import { aWorld, given } from "./toy.ts";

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

  test("6.10 one long advance brings as many strikes as many short ones", () => {
    const world = aWorld({ a: { ...NPC, ...region({ ...hemlock, power: -20 }, "1 hour") } }, 1);
    world.advance(0);
    world.advance(30 * DAY);
    expect(world.told().filter((kind) => kind === "poisonResisted")).toHaveLength(720);
  });

  test("6.10 what is past the most steps of one advance is held, unnamed, and none of it is lost", () => {
    const world = aWorld({ a: { ...EVERY, ...region({ name: "Hex", duration: "0", redose: "restart" }, "1 round") } });
    world.advance(0);
    world.advance(6 * (MOST_STEPS / 2 + 10));
    shows(world, { held: "backlog" });
    expect(world.run("a", resolve("all")).filter(({ kind }) => kind === "onset")).toHaveLength(10);
    shows(world, { held: null });
  });

  test("11.1 its chance is rolled in secret, a miss leaves no trace, and its modifier moves the target", () => {
    const world = given(NPC);
    const [bog] = region(ague, "1 day").hazards;
    expect(world.edit("a", { hazards: [{ ...bog, chance: 30, modifier: 15 }] }, "d100=31")).toEqual([]);
    expect(world.advance(DAY, "d100=30 d100=35").at(-1)).toMatchObject({ kind: "notCaught", roll: { target: 35 } });
  });

  test("10.2 it strikes an NPC again as soon as its immunity has worn off", () => {
    const world = given(NPC, afflict(ague, { immunity: "3 days" }), onAgue("remedy", { strength: "magic" }));
    world.edit("a", region(ague, "1 day"));
    expect(world.advance(3 * DAY, "d100=1").at(-1)).toMatchObject({ kind: "notCaught", at: 3 * DAY });
  });

  test("it does not strike a unit whose clock stands still", () => {
    const world = given(NPC, pause(true));
    world.edit("a", region(ague));
    world.run("a", pause(false), "d100=1");
  });
});

test("5.2 the contagion target follows effects on Endurance", () => {
  const world = given(NPC, trauma([{ stat: "endurance", change: -3 }]));
  expect(world.run("a", expose(ague), "d100=1").at(-1)?.roll?.target).toBe(14);
});
