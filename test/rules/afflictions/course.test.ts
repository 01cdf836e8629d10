import { describe, expect, test } from "vitest";
import { DAY, HOUR, YEAR } from "../harness.ts";
import { afflict, ague, EVERY, onAgue, refusal, shows, showsAgue, spores } from "./samples.ts";
import { aWorld, given } from "./toy.ts";

const sick = (rest = {}, spec = EVERY) => given(spec, afflict(ague, rest));
const limp = { name: "Limp", effects: [{ stat: "speed", change: -1 }] };

describe("from contraction to onset", () => {
  test("5.3 contracting rolls the incubation, then the duration", () => {
    const world = given({});
    world.run("a", afflict(ague, { incubation: "1d6+1 hours", duration: "2d4 days" }), "d6=2 d4=1 d4=3");
    showsAgue(world, { onsetAt: 3 * HOUR, outcomeAt: 3 * HOUR + 4 * DAY });
  });

  test("5.3 a second case changes nothing while the first runs, and is a new case after it", () => {
    const world = sick();
    world.run("a", afflict(ague, { incubation: "1d6 days" }));
    expect(world.changed).toEqual([]);
    world.run("a", onAgue("remedy", { strength: "magic" }));
    world.run("a", afflict(ague, { healingRate: 2 }));
    showsAgue(world, { phase: "symptomatic", healingRate: 2 });
  });

  test("5.4 a dormant case has no clock, effect or dice until it is woken", () => {
    const world = sick({ dormant: true, incubation: "1d4 days", onset: [{ status: "blind" }] });
    expect(world.advance(YEAR)).toEqual([]);
    shows(world, { statuses: [] });
    world.run("a", onAgue("wake"), "d4=2");
    showsAgue(world, { phase: "incubating", onsetAt: YEAR + 2 * DAY });
    expect(refusal(() => world.run("a", onAgue("wake")))).toBe("notDormant");
  });

  test("5.4 it can wake at a set time", () => {
    const world = given({}, afflict(ague, { dormant: true }), onAgue("adjust", { wakeAt: HOUR }));
    world.advance(2 * HOUR);
    showsAgue(world, { phase: "symptomatic", onsetAt: HOUR });
  });

  test("5.4 a woken case is the youngest, and a woken poison rolls at once", () => {
    const world = given(EVERY, afflict(ague, { dormant: true }), afflict(ague, { name: "Flux" }), onAgue("wake"));
    world.advance(DAY, "d100=1 d100=99");
    showsAgue(world, { healingRate: 3 });
    given({}, afflict(spores, { dormant: true })).run("a", { type: "wake", case: "spores" }, "d20=1");
  });
});

describe("the Course Test", () => {
  test.each([
    [35, 1],
    [31, 2],
    [29, 4],
    [30, 5],
  ])("5.7 at Healing Rate 3 a roll of %i leaves %i", (face, healingRate) => {
    const world = sick({ healingRate: 3, period: "2 hours" });
    world.advance(2 * HOUR - 1);
    world.advance(1, `d100=${face}`);
    showsAgue(world, { healingRate });
  });

  test("5.7 its target takes the Course Bonus and modifier, and the Healing target only its own", () => {
    const world = sick({ level: 1 });
    world.run("a", onAgue("adjust", { courseBonus: 3, courseModifier: -10, healingModifier: 80 }));
    showsAgue(world, { courseTarget: 33, healingTarget: 95 });
    expect(world.advance(DAY, "d100=34 d100=96").flatMap(({ roll }) => roll?.target ?? [])).toEqual([33, 95]);
  });

  test("5.7 an affliction with no Healing Rate has no tests", () => {
    const world = sick({ healingRate: null });
    expect(world.advance(YEAR)).toEqual([]);
    showsAgue(world, { phase: "symptomatic", courseTarget: null, healingTarget: null });
  });

  test.each([
    [5, 5, 0, "none", "recovered"],
    [4, 1, 5, "none", "symptomatic"],
    [3, 1, 10, "none", "symptomatic"],
    [4, 99, 10, "stunned", "symptomatic"],
    [3, 99, 10, "incapacitated", "symptomatic"],
    [2, 99, 10, "unconscious", "symptomatic"],
    [1, 100, 0, "none", "fatal"],
  ])(
    "5.8 from Healing Rate %i a roll of %i brings %i fatigue and shock %s, and the case is %s",
    (healingRate, face, fatigue, shock, phase) => {
      const world = sick({ healingRate });
      shows(world, { fatigue: 0, shock: "none" });
      world.advance(DAY, `d100=${face}`);
      shows(world, { fatigue, shock, cases: { ague: { phase } } });
      expect(world.report("a").statuses.includes("dead")).toBe(phase === "fatal");
    },
  );

  test("the GM can set the Healing Rate, with what follows from it", () => {
    showsAgue(given({}, afflict(ague), onAgue("adjust", { healingRate: 6 })), { phase: "recovered" });
    shows(given({}, afflict(ague), onAgue("adjust", { healingRate: 0 })), { statuses: ["dead"] });
    showsAgue(given({}, afflict(ague, { level: 4 }), onAgue("adjust", { level: 0 })), { phase: "recovered" });
  });

  test("a case's chart is bounded", () => {
    const world = sick();
    world.advance(100 * DAY, "d100=1 d100=99 ".repeat(50));
    expect(world.state("a").cases[0].history).toHaveLength(40);
  });
});

describe("the ends of a case", () => {
  test("5.9 Healing Tests take 1 or 2 from the Level, and 0 is recovery with no outcome", () => {
    const world = sick({ level: 4, healingPeriod: "1 hour", duration: "9 hours", outcome: "death", traumas: [limp] });
    world.advance(3 * HOUR, "d100=39 d100=45 d100=40");
    showsAgue(world, { level: 1 });
    world.advance(DAY, "d100=5");
    shows(world, { statuses: [], traumas: [], cases: { ague: { level: 0, phase: "recovered" } } });
  });

  test.each([
    ["poison", undefined, "mundane"],
    ["disease", "mundane", "magic"],
    ["other", "mundane", "magic"],
    ["maladiction", "magic", "powerfulMagic"],
  ])("5.11 a %s resists a %s remedy, and yields to %s with no outcome", (subtype, weak, strength) => {
    const world = sick({ subtype, transmission: "none", duration: "1 day", traumas: [limp] });
    if (weak) expect(refusal(() => world.run("a", onAgue("remedy", { strength: weak })))).toBe("remedyTooWeak");
    world.run("a", onAgue("remedy", { strength }));
    world.advance(YEAR);
    shows(world, { traumas: [], cases: { ague: { phase: "recovered" } } });
  });

  test("5.12 the GM can postpone or change an outcome, for that case alone", () => {
    const world = aWorld({ a: EVERY, b: EVERY });
    world.run(["a", "b"], afflict(ague, { duration: "1 hour", outcome: "death" }));
    world.run("a", onAgue("adjust", { outcomeAt: 2 * HOUR, outcome: "cured" }));
    world.advance(HOUR);
    showsAgue(world, { phase: "symptomatic" });
    showsAgue(world, { phase: "fatal" }, "b");
    world.advance(HOUR);
    showsAgue(world, { phase: "recovered" });
  });

  test("a dismissed case leaves no record and no immunity", () => {
    expect(given({}, afflict(ague, { immunizes: true }), onAgue("dismiss")).state("a")).toMatchObject({
      cases: [],
      immunities: [],
    });
  });

  test("only the latest dozen ended cases are kept", () => {
    const rounds = Array.from({ length: 20 }, () => [afflict(ague), onAgue("remedy", { strength: "magic" })]);
    expect(given({}, ...rounds.flat()).state("a").cases).toHaveLength(12);
  });
});

test("5.3 a fatal case leaves no immunity", () => {
  const world = given({}, afflict(ague, { immunizes: true }), onAgue("adjust", { healingRate: 0 }));
  expect(world.state("a").immunities).toEqual([]);
});

test("5.12 an outcome cannot be moved to before the onset", () => {
  const world = sick({ incubation: "1 day" });
  expect(refusal(() => world.run("a", onAgue("adjust", { outcomeAt: HOUR })))).toBe("outcomeBeforeOnset");
});

test("5.14 the end of one of two like traumas does not say that the unit is rid of it", () => {
  const bout = (duration) => ({ type: "trauma", trauma: { name: "Weakness", duration } });
  const world = given({}, bout("1 day"), bout("2 days"));
  expect([world.advance(DAY), world.advance(DAY)].flat().map(({ kind }) => kind)).toEqual([
    "traumaEases",
    "traumaGone",
  ]);
});
