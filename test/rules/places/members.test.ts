import { describe, expect, test } from "vitest";
import { countsOn } from "../../../src/rules/afflictions/places/record.ts";
import { chainsOf } from "../../../src/rules/afflictions/places/tracing.ts";
import { afflict, lift, set } from "../samples.ts";
import { aWorld, DAY, YEAR } from "../world.ts";
import { aTown, cold, create, edit, measure, NPC, npcs, placeIn, plague, reportOf, seed } from "./town.ts";

const resolveAll = { type: "resolve", mode: "all" };

describe("a place's hazard", () => {
  const bog = (fields = {}) => ({ hazards: [{ affliction: cold, interval: "1 day", ...fields }] });

  test("strikes at each interval, by a secret chance that leaves no trace when it misses", () => {
    const world = aWorld({ a: NPC });
    world.runForPlaces(create("bog", { members: ["a"], ...bog({ chance: 30, modifier: 20 }) }));
    expect(world.advance(DAY, "d100=31")).toEqual([]);
    world.advance(DAY, "d100=30 d100=29");
    expect(world.told()).toEqual(["exposed", "notCaught"]);
    expect(world.surroundings.changed).toBeUndefined();
  });

  test("strikes a traveller for the days of its stay, however late they are rolled", () => {
    const world = aTown({ ...bog(), members: [] }, { a: {} });
    for (const exposures of [3, 6]) {
      world.runForPlaces({ type: "visit", place: "town", members: ["a"], seconds: 3 * DAY });
      world.advance(10 * DAY);
      world.runForPlaces(edit("town", { members: [] }));
      expect(() => world.runForPlaces(edit("town", { members: ["a"] }))).toThrow("lastStayOwed");
      world.run("a", resolveAll);
      expect(world.state("a").timesExposed).toBe(exposures);
    }
  });

  test("strikes no more once its member has left, or it has been ended", () => {
    for (const command of [
      edit("town", { members: [] }),
      measure("endHazard", { hazard: "cold" }),
      { type: "remove", place: "town" },
    ]) {
      const world = aTown(bog(), { a: NPC });
      world.runForPlaces(command);
      expect(world.advance(YEAR)).toEqual([]);
    }
  });
});

describe("contacts", () => {
  test("are with the other members, who make the contagion test", () => {
    const world = aTown({ contacts: 5 }, { a: NPC, b: NPC });
    world.run("a", afflict(cold));
    world.advance(DAY);
    expect(world.state("b").cases).toMatchObject([{ source: "a", contractedAt: DAY }]);
  });

  test("pass it from members to townsfolk, and back", () => {
    const world = aTown({ population: 20, contacts: 10, members: ["a"] }, { a: NPC, b: NPC });
    world.run("a", afflict({ ...cold, immunizes: true }));
    world.advance(3 * DAY);
    expect(reportOf(world).diseases.cold.cases).toBeGreaterThan(10);
    world.runForPlaces(edit("town", { members: ["b"] }));
    world.advance(DAY);
    expect(world.state("b").cases).toMatchObject([{ source: "Place.town" }]);
  });

  test("expose a character only if the party mixes, once a day, and to its own roll", () => {
    const world = aTown({ population: 50, contacts: 100 }, { a: {} });
    world.runForPlaces(seed({ ...cold, duration: "1 year" }, 50));
    world.advance(3 * DAY);
    expect(world.state("a").timesExposed).toBe(0);
    world.runForPlaces(edit("town", { mixes: true }));
    world.advance(3 * DAY);
    expect(world.state("a")).toMatchObject({ timesExposed: 3, cases: [] });
    expect(world.report("a").held).toBe("contagion");
  });

  test("pass over the dead and the paused, and stop at the place's end and for diseases that it does not name", () => {
    const spares = (fields, command?) => {
      const world = aTown({ contacts: 5, ...fields }, { a: NPC, b: NPC });
      if (command) world.run("b", command);
      world.run("a", afflict({ ...cold, incubation: "2 days" }));
      world.advance(YEAR);
      return !world.state("b").cases.length;
    };
    expect([spares({}, set("dead")), spares({}, { type: "pause", active: true })]).toEqual([true, true]);
    expect([spares({ endsAt: DAY }), spares({ endsAt: 2 * DAY })]).toEqual([true, false]);
    expect([spares({ spreading: ["Plague"] }), spares({ spreading: ["Cold"] })]).toEqual([true, false]);
  });

  test("begin a day after a member catches it, in the midst of an advance", () => {
    const world = aTown({ contacts: 5 }, { a: NPC, b: NPC });
    const dose = { affliction: cold, interval: "100 days", modifier: -100 };
    world.runForPlaces(create("bog", { members: ["a"], hazards: [dose] }));
    world.advance(102 * DAY);
    expect(world.state("b").cases).toMatchObject([{ contractedAt: 101 * DAY }]);
  });
});

describe("an NPC who is ill in a place", () => {
  test("rolls every test, even once the spread is stopped or the place is gone, but a character keeps its pace", () => {
    const world = aTown({ contacts: 1 }, { a: NPC, b: {} });
    world.run(["a", "b"], afflict(plague));
    world.runForPlaces(measure("spread", { active: false }), { type: "remove", place: "town" });
    world.advance(YEAR);
    expect([world.report("a").held, world.report("b").held]).toEqual([null, "course"]);
  });

  test("takes the regimen of the place's sick, and shares in its immunity", () => {
    const world = aTown({ contacts: 1 }, { a: NPC, b: NPC, c: NPC });
    world.run("a", afflict(plague));
    world.runForPlaces(measure("regimen", { regimen: "nursed" }));
    world.run("b", afflict(plague));
    world.runForPlaces(measure("immunize", { affliction: "plague", count: 10 }));
    expect(["a", "b", "c"].map((id) => world.state(id).regimen)).toEqual(["nursed", "nursed", "active"]);
    expect(world.state("c").immunities).toEqual(["plague"]);
  });

  test("is not counted dead once revived", () => {
    const world = aTown({ contacts: 1 }, { a: NPC });
    world.run("a", afflict({ ...cold, outcome: "death" }));
    world.advance(5 * DAY);
    expect(countsOn(placeIn(world).diseases[0]).dead).toBe(1);
    world.run("a", lift("dead"));
    world.runForPlaces(edit("town"));
    expect(countsOn(placeIn(world).diseases[0])).toEqual({ incubating: 0, sick: 0, dead: 0, cases: 1 });
  });
});

test("the record and the tracing stay true after units have forgotten their first cases", () => {
  const units = npcs(30);
  const world = aTown({ contacts: 1 }, units);
  world.run("n0", afflict(cold));
  const sickNow = () => Object.keys(units).filter((id) => world.state(id).cases.at(-1)?.phase === "symptomatic").length;
  const sick = Array.from({ length: 100 }, (_, day) => (day && world.advance(DAY), sickNow()));
  const [disease] = placeIn(world).diseases;
  expect(disease.bouts.length).toBeGreaterThan(30 * 13);
  expect(sick.map((_, day) => countsOn(disease, day).sick)).toEqual(sick);
  expect(chainsOf(disease.bouts)).toMatchObject([{ bout: { unit: "n0" }, descendants: disease.bouts.length - 1 }]);
});
