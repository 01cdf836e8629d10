import { describe, expect, test } from "vitest";
import { careParts } from "../../../src/rules/afflictions/targets.ts";
import { isTreatable } from "../../../src/rules/afflictions/treatment.ts";
import { DAY, HOUR, playerOf } from "../harness.ts";
import {
  afflict,
  ague,
  dose,
  EVERY,
  expose,
  NPC,
  onAgue,
  pause,
  refusal,
  regimen,
  resolve,
  rot,
  shows,
  showsAgue,
  trauma,
} from "./samples.ts";
import { aWorld, given } from "./toy.ts";

const aid = (change, against = [], sort = "course") => ({ aid: sort, change, against });
const bark = { name: "Bark", duration: "2 days", effects: [aid(20)] };
const targets = (events) => events.flatMap(({ roll }) => roll?.target ?? []);

describe("a regimen", () => {
  test.each([
    ["straining", 30],
    ["active", 40],
    ["resting", 45],
    ["nursed", 50],
  ])("9.1 %s makes a target of 40 %i, and leaves an exposure alone", (name, target) => {
    const world = given(NPC, regimen(name), afflict(ague, { level: 2 }));
    showsAgue(world, { courseTarget: target, healingTarget: target });
    expect(targets(world.run("a", expose(ague), "d100=1"))).toEqual([20]);
  });

  test("5.10 it and treatment count for overdue tests, and the chart stays in date order", () => {
    const world = aWorld({ a: {}, b: { physician: 90 } });
    world.run("a", afflict(ague));
    world.advance(3 * DAY);
    world.run("a", regimen("nursed"), "", playerOf("a"));
    world.run("a", onAgue("treat", { physician: "b", accept: true }), "d100=1");
    expect(targets(world.run("a", resolve("all"), "d100=99 d100=1 d100=99"))).toEqual([55, 45, 55]);
    expect(world.state("a").cases[0].history.map(({ at }) => at / DAY)).toEqual([0, 1, 1, 2, 3]);
  });
});

describe("an aid", () => {
  test.each([
    [[], 60],
    [["Ague"], 60],
    [["disease"], 60],
    [["Body Fluid"], 60],
    [["pox", "marsh fever"], 60],
    [["poison", "airborne"], 40],
  ])("9.2 against %j makes the target %i", (against, courseTarget) => {
    const sick = afflict(ague, { transmission: "bodyFluid", tags: ["Marsh Fever"] });
    showsAgue(given({}, sick, trauma([aid(20, against)])), { courseTarget });
  });

  test("9.2 aids add up, each to its own sort of roll, and a save takes a fifth", () => {
    const world = given(
      NPC,
      trauma([aid(10), aid(7, [], "exposure")]),
      dose({ ...bark, effects: [aid(5), aid(3, [], "exposure")] }),
    );
    expect(targets(world.run("a", { ...expose(ague), modifier: -5 }, "d100=1"))).toEqual([25]);
    expect(world.run("a", { ...expose(rot), modifier: 5 }, "d20=1")[1].roll.total).toBe(4);
    expect(world.advance(DAY, "d20=1")[0].roll.total).toBe(4);
  });

  test("9.3 players see one unnamed sum until the case is diagnosed", () => {
    const world = given({}, afflict(ague), dose(bark), trauma([aid(-5)]));
    const parts = () => careParts(world.unit("a"), world.state("a").cases[0], false);
    expect(parts()).toEqual([{ source: { term: "cause.aids" }, change: 15 }]);
    world.run("a", onAgue("reveal"));
    expect(parts().map(({ source }) => source.name)).toEqual(["Scar", "Bark"]);
  });
});

describe("a dose", () => {
  test("9.3 starts at the held step, and a test at either end of it gets it", () => {
    const world = given({}, afflict(ague));
    world.advance(4 * DAY);
    world.run("a", dose(bark));
    expect(targets(world.run("a", resolve("all"), "d100=99 d100=1 d100=99 d100=1"))).toEqual([60, 50, 60, 30]);
    shows(world, { medicines: [] });
  });

  test("9.3 replaces an earlier one with the same key, whatever its name", () => {
    const world = given({}, afflict(ague), dose(bark), dose({ name: "Tea", key: "bark", effects: [aid(5)] }));
    shows(world, { medicines: ["Tea"], cases: { ague: { courseTarget: 45 } } });
    world.run("a", { type: "endDose", medicine: "Tea" });
    shows(world, { medicines: [] });
  });

  test("9.3 that only gives counters is over at once", () => {
    shows(given({}, dose({ name: "Poppy", effects: [{ status: "slow", counters: 2 }] })), {
      given: ["slow"],
      medicines: [],
    });
  });

  test("6.7 keeps its time left through a pause", () => {
    const world = given({}, dose(bark), pause(true));
    world.advance(9 * DAY);
    world.run("a", pause(false));
    world.advance(2 * DAY - 1);
    shows(world, { medicines: ["Bark"] });
  });
});

describe("a cure", () => {
  const cured = {
    healingRate: null,
    remedy: "none",
    cure: { name: "Eye Salve", doses: 2 },
    relapse: { after: "1 day" },
  };
  const salve = dose({ name: "eye salve" });

  test("9.4 ends a case for good at its doses, each a day after the last that counted", () => {
    const world = given({}, afflict(ague, cured), dose(bark), salve);
    expect(refusal(() => world.run("a", onAgue("remedy", { strength: "powerfulMagic" })))).toBe("remedyTooWeak");
    world.advance(DAY - 1);
    world.run("a", salve);
    showsAgue(world, { phase: "symptomatic" });
    world.advance(1);
    world.run("a", salve);
    showsAgue(world, { phase: "recovered" });
  });

  test("9.4 a pause is no part of the day between doses", () => {
    const world = given({}, afflict(ague, cured), salve, pause(true));
    world.advance(9 * DAY);
    world.run("a", pause(false));
    world.run("a", salve);
    showsAgue(world, { phase: "symptomatic" });
  });

  test("9.4 works on a hidden case, and tells players nothing of it", () => {
    const world = given({}, afflict(ague, { ...cured, dormant: true, cure: { name: "Eye Salve" } }), salve);
    showsAgue(world, { phase: "recovered" });
    expect(world.events.filter(({ only }) => only !== "gm").map(({ kind }) => kind)).toEqual(["dosed"]);
  });

  test("9.4 that it is working would name the case, so only the GM hears until a diagnosis", () => {
    const told = (...before) => given({}, afflict(ague, cured), ...before, salve).events.at(-1);
    expect([told().only, told(onAgue("reveal")).only]).toEqual(["gm", "owner"]);
  });

  test("9.4 may be a deed, which the GM confirms", () => {
    showsAgue(given({}, afflict(ague, { cure: { name: "Return the ring" } }), onAgue("cure")), { phase: "recovered" });
    expect(refusal(() => given({}, afflict(ague), onAgue("cure")))).toBe("noCure");
  });
});

describe("a physician", () => {
  const ward = () => {
    const world = aWorld({ a: {}, b: { physician: 70 }, c: { physician: 50 } });
    world.run("a", afflict(ague));
    return world;
  };
  const treat = (physician, rest = {}) => ({ type: "treat", case: "id1", physician, ...rest });

  test("a patient who always accepts takes a better bonus at once, and declines a worse one", () => {
    const world = ward();
    world.run("a", { type: "alwaysAccept", active: true }, "", playerOf("a"));
    world.run("a", treat("b"), "d100=1", playerOf("b"));
    world.run("a", treat("c"), "d100=1", playerOf("c"));
    showsAgue(world, { courseBonus: 3, proposedBonus: null });
  });

  test("only one who owns the patient too can accept in the same press", () => {
    const world = ward();
    world.run("a", treat("b", { accept: true }), "d100=1", playerOf("b"));
    showsAgue(world, { courseBonus: 0, proposedBonus: 3 });
  });

  test("has nothing more to do for a diagnosed case that is never rolled for", () => {
    const treatable = (rest, ...more) => isTreatable(given({}, afflict(ague, rest), ...more).state("a").cases[0]);
    const [untested, named] = [{ healingRate: null }, onAgue("reveal")];
    expect([treatable(untested), treatable(untested, named), treatable({}, named)]).toEqual([true, false, true]);
  });

  test("the next bout of a diagnosed illness is recognised at its onset", () => {
    const world = given({}, afflict(ague), onAgue("reveal"), onAgue("remedy", { strength: "magic" }));
    world.run("a", afflict(ague, { incubation: "1 hour" }));
    showsAgue(world, { diagnosed: false });
    world.advance(HOUR);
    showsAgue(world, { phase: "symptomatic", diagnosed: true });
  });
});

test("symptoms follow the illness, and are told only when they change", () => {
  const words = { symptoms: "Hot.", worsening: "Hotter.", crisis: "Raving.", mending: "Cooler." };
  const world = given(EVERY, afflict(ague, { ...words, healingRate: 5 }));
  const day = (face) => world.advance(DAY, `d100=${face}`).flatMap(({ facts }) => facts?.symptoms ?? []);
  expect([99, 99, 99, 1, 1].map(day)).toEqual([["Hotter."], [], ["Raving."], ["Cooler."], []]);
});
