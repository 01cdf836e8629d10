import { describe, expect, test } from "vitest";
import { stageDue } from "../../../src/rules/afflictions/stages.ts";
import { DAY, HOUR, playerOf } from "../harness.ts";
import { afflict, ague, EVERY, expose, NPC, pause, refusal, resolve, rot, shows, trauma } from "./samples.ts";
import { given } from "./toy.ts";

const at = (world, stage, rest = {}) => shows(world, { cases: { rot: { stage } }, ...rest });
const ended = (world, phase = "recovered") => shows(world, { cases: { rot: { phase, stage: null } } });
const onRot = (type, rest = {}) => ({ type, case: "rot", ...rest });
const days = (count) => Array.from({ length: count }, () => ({ length: "1 day" }));
const degrees = { save: { dc: 12, degrees: true }, stages: days(7) };

/** The stage after each day's face, from a stage. */
function path(rest, from, ...faces) {
  const world = given(EVERY, afflict(rot, rest), onRot("adjust", { stage: from }));
  return faces.map((face) => (world.advance(DAY, `d20=${face}`), world.report("a").cases.rot.stage));
}

describe("a save", () => {
  test.each([
    [2, 6],
    [3, 5],
    [11, 5],
    [12, 3],
    [19, 3],
    [20, 2],
  ])("8.2 with degrees, a face of %i against 12 leads from stage 4 to %i", (face, stage) => {
    expect(path(degrees, 4, face)).toEqual([stage]);
  });

  test("8.2 a natural 20 or 1 moves the result one level, and only with degrees on a lone d20", () => {
    const against = (dc, more = {}) => ({ ...degrees, save: { dc, degrees: true, ...more } });
    expect([path(against(21), 4, 20), path(against(30), 4, 20), path(against(10), 4, 20)]).toEqual([[3], [5], [2]]);
    expect([path(against(1), 4, 1), path(against(-9), 4, 1), path(against(9), 4, 19)]).toEqual([[5], [3], [2]]);
    expect([path(against(21, { degrees: false }), 4, 20), path(against(1, { degrees: false }), 4, 1)]).toEqual([
      [5],
      [3],
    ]);
    const world = given(EVERY, afflict(rot, against(3)));
    world.settings.checkDice = { count: 2, faces: 20, plus: 0 };
    world.advance(DAY, "d20=1 d20=5");
    ended(world);
  });

  test("8.2 one that an effect fails rolls no dice, and is a plain failure", () => {
    const world = given(EVERY, trauma([{ fails: "vigor" }]), afflict(rot, degrees));
    world.advance(DAY);
    at(world, 2);
  });

  test.each([
    [1, null],
    [-1, 2],
  ])("with an advantage of %i, one of two rolls is kept", (advantage, stage) => {
    const world = given({ ...EVERY, advantage }, afflict(rot));
    world.advance(DAY, "d20=3 d20=15");
    at(world, stage);
  });

  test("8.5 it takes a fifth, to the nearest, of the Course Bonus and modifier together", () => {
    const total = (courseBonus, courseModifier) =>
      given(EVERY, afflict(rot), onRot("adjust", { courseBonus, courseModifier })).advance(DAY, "d20=5")[0].roll.total;
    expect([total(2, 0), total(2, 1), total(0, -8)]).toEqual([5, 6, 3]);
  });

  test("8.3 as the contagion step it halves no incubation, and a critical failure starts at stage 2", () => {
    const world = given(NPC);
    world.run("a", expose(rot, { ...degrees, subtype: "other", incubation: "2 hours" }), "d20=2");
    shows(world, { cases: { rot: { onsetAt: 2 * HOUR, stage: null } } });
    world.advance(2 * HOUR);
    at(world, 2);
  });

  test("8.3 only a disease with a transmission spreads from a carrier", () => {
    const from = (rest) =>
      refusal(() => given({}, afflict(rot, rest)).run("b", { type: "expose", source: "a", case: "rot" }));
    expect([from({}), from({ transmission: "contact", subtype: "other" })]).toEqual(Array(2).fill("notContagiousNow"));
    expect(from({ transmission: "contact" })).toBeUndefined();
  });
});

describe("entering a stage", () => {
  const stage = {
    length: "1d4 hours",
    symptoms: "Numb.",
    harm: [{ dice: "1d6" }, { dice: "1d8+1", type: "poison" }],
    drain: "1d10",
    conditions: [{ name: "enfeebled", value: 2 }],
    effects: [{ status: "blind" }, { status: "slow", counters: 1 }],
  };

  test("8.4 rolls its harm, its drain and its length in that order, and its effects last as long as it does", () => {
    const world = given(EVERY);
    world.run("a", afflict(rot, { stages: [stage, {}] }), "d6=2 d8=3 d10=4 d4=3");
    at(world, 1, { harm: 6, drain: 4, given: ["slow"], statuses: ["disease", "blind"], conditions: stage.conditions });
    expect(world.report("a", false).cases.id1.symptoms).toBe("Numb.");
    world.advance(3 * HOUR - 1);
    world.advance(1, "d20=1");
    world.advance(100 * DAY);
    at(world, 2, { drain: 4, statuses: ["disease"], conditions: [] });
  });

  test.each([
    [{ harm: [{ dice: "3" }], drain: "1d4" }, "harm"],
    [{ drain: "3" }, "drain"],
    [{ dies: true, drain: "1d4" }, "a deadly stage"],
  ])("8.4 death by %j rolls no more, and is laid to the case", (deadly) => {
    const world = given({ health: 3 }, afflict(rot, { stages: [{ length: "1d4 days", ...deadly }] }));
    ended(world, "fatal");
    expect(world.told().filter((kind) => ["died", "succumbed"].includes(kind))).toHaveLength(2);
  });

  test("8.4 drain adds up from stage to stage", () => {
    const world = given(EVERY, afflict(rot, { stages: [{ length: "1 day", drain: "2" }, { drain: "3" }] }));
    world.advance(DAY, "d20=1");
    at(world, 2, { drain: 5 });
  });

  test("a case that takes a shorter copy of its definition stands at the last stage", () => {
    const refresh = onRot("refresh", { affliction: { ...rot, stages: days(2) } });
    at(given({}, afflict(rot), onRot("adjust", { stage: 3 }), refresh), 2);
  });

  test("8.4 a length is at least a round", () => {
    const world = given(EVERY, afflict(rot, { stages: [{ length: "1 second" }, {}] }));
    world.advance(5);
    world.advance(1, "d20=1");
  });

  test("the GM can set a stage, which before onset is only where it starts", () => {
    const world = given({}, afflict(rot, { incubation: "1 hour" }), onRot("adjust", { stage: 4 }));
    expect(refusal(() => world.run("a", onRot("adjust", { stage: 5 })))).toBe("noStage");
    shows(world, { statuses: [] });
    world.advance(HOUR);
    ended(world, "fatal");
  });
});

describe("a stage step", () => {
  test("8.5 moves by `worse` and `better`, twice that on a critical, and never past the last", () => {
    expect(path({ ...degrees, worse: 2, better: 2 }, 1, 11, 2, 2, 12, 20, 12)).toEqual([3, 7, 7, 5, 1, null]);
    expect(path({ ...degrees, better: "all" }, 6, 12)).toEqual([null]);
    expect(path({ ...degrees, better: 0 }, 2, 20)).toEqual([2]);
  });

  test("8.5 `worse: 0` enters the stage again, and a success that does not ease enters nothing", () => {
    const world = given(
      EVERY,
      afflict(rot, { worse: 0, successes: 2, stages: [{ length: "1 day", harm: [{ dice: "1" }] }] }),
    );
    world.advance(3 * DAY, "d20=1 d20=12 d20=1");
    at(world, 1, { harm: 3 });
    world.advance(DAY, "d20=12");
    ended(world);
  });

  test("8.5 a virulent one needs two successes in a row or a critical, and eases by `better` only", () => {
    expect(path({ ...degrees, virulent: true }, 4, 12, 11, 12, 12, 12, 20, 12)).toEqual([4, 5, 5, 4, 4, 3, 3]);
  });

  test.each([{ relentless: true }, { save: undefined }])("8.5 with %o it worsens by one with no roll", (rest) => {
    const world = given(EVERY, afflict(rot, { worse: 2, ...rest }));
    world.advance(2 * DAY);
    at(world, 3);
  });

  test("8.6 under `once` all run, and under `ask` each is held", () => {
    given(NPC, afflict(rot)).advance(2 * DAY, "d20=1 d20=1");
    const world = given({}, afflict(rot));
    world.advance(2 * DAY);
    at(world, 1, { held: "stage" });
  });

  test("8.6 Skip starts the length again from now", () => {
    const world = given({}, afflict(rot));
    world.advance(DAY + HOUR);
    world.run("a", resolve("skip"));
    world.advance(DAY - 1);
    shows(world, { held: null });
    world.advance(1);
    shows(world, { held: "stage" });
  });

  test("8.6 none is made at the outcome, and only a Death outcome is held", () => {
    const [cured, doomed] = ["cured", "death"].map((outcome) =>
      given({}, afflict(rot, { duration: "1 day", outcome })),
    );
    cured.advance(DAY);
    doomed.advance(DAY);
    ended(cured);
    at(doomed, 1, { held: "outcome" });
    expect(stageDue(doomed.state("a").cases[0])).toBeNull();
  });
});

describe("in a fight", () => {
  const quick = { stages: [{ length: "1 round" }, { length: "1 round" }, { length: "1 round" }] };

  test("8.6 a step waits for the end of the patient's turn, is never held, and is dated then", () => {
    const world = given({});
    world.fight(["b", "a"]);
    world.run("a", afflict(rot, quick));
    world.advance(60);
    world.nextTurn();
    at(world, 1, { held: null });
    expect(world.nextTurn("d20=1")[0]).toMatchObject({ kind: "saveFailed", at: 66 });
  });

  test("8.6 one that was held before the fight stays held, and so do those behind it", () => {
    const world = given({}, afflict(rot, quick));
    world.advance(12);
    world.fight(["a", "b"]);
    world.nextRound();
    world.run("a", resolve("all"), "d20=1 d20=1");
    at(world, 3, { held: null });
  });

  test("8.6 none is made at a turn's end once a Death outcome is due", () => {
    const world = given({});
    world.fight(["a", "b"]);
    world.run("a", afflict(rot, { ...quick, duration: "2 rounds", outcome: "death" }));
    world.advance(60);
    world.nextTurn();
    at(world, 1, { held: "outcome" });
  });

  test("8.6 none is made after an earlier one has killed", () => {
    const world = given({ health: 1 });
    const stages = [{ length: "1 round" }, { harm: [{ dice: "1" }] }];
    world.fight(["a", "b"]);
    world.run("a", afflict(rot, { stages }));
    world.run("a", afflict(rot, { name: "Blight", stages }));
    world.advance(6);
    world.nextTurn("d20=1");
    ended(world, "fatal");
  });

  test("8.6 one that was held before the fight is still held after a pause", () => {
    const world = given({}, afflict(rot, quick));
    world.advance(6);
    world.fight(["a", "b"]);
    world.run("a", pause(true));
    world.advance(HOUR);
    world.run("a", pause(false));
    world.nextTurn();
    at(world, 1, { held: "stage" });
  });

  test("8.6 however long it waited for a turn, it is one save after the fight", () => {
    const world = given(EVERY);
    world.fight(["b", "a"]);
    world.run("a", afflict(rot, quick));
    world.advance(HOUR);
    world.endFight("d20=1");
    at(world, 2);
  });
});

describe("a result from real dice", () => {
  const held = (command) => {
    const world = given({}, command);
    world.advance(2 * DAY);
    return world;
  };
  const answer = (result, mode = "next") => ({ type: "resolve", mode, result });

  test("stands in for the next step's check alone", () => {
    const world = held(afflict(rot, degrees));
    world.run("a", answer("CF", "all"), "d20=11");
    at(world, 4);
    const fevered = held(afflict(ague));
    fevered.run("a", answer("CF"));
    shows(fevered, { cases: { ague: { healingRate: 2 } } });
  });

  test("is never critical on a save that has no degrees", () => {
    const world = held(afflict(rot));
    world.run("a", answer("CF"));
    at(world, 2);
  });

  test("is the GM's to give, and is refused where nothing is rolled", () => {
    expect(refusal(() => held(afflict(rot)).run("a", answer("MS"), "", playerOf("a")))).toBe("gmOnly");
    expect(refusal(() => held(afflict(rot, { relentless: true })).run("a", answer("MS")))).toBe("nothingToRoll");
    expect(refusal(() => held(afflict(rot)).run("a", answer("MS", "skip")))).toBe("nothingToRoll");
  });

  test("is the GM's to give as a total too, in a game where Malady rolls the saves", () => {
    const world = held(afflict(rot));
    world.edit("a", { stats: {}, body: { ...world.unit("a").body, ownerRolls: false } });
    expect(refusal(() => world.run("a", { ...resolve("next"), rolled: { total: 30 } }, "", playerOf("a")))).toBe(
      "gmOnly",
    );
  });

  test("may be the total of the game's own save, to which care is added", () => {
    const world = held(afflict(rot, { ...degrees, better: 0 }));
    const rolled = (roll) => world.run("a", { type: "resolve", mode: "next", rolled: roll }, "", playerOf("a"));
    world.run("a", onRot("adjust", { courseBonus: 5 }));
    expect(rolled({ total: 11 })[0].roll).toMatchObject({ total: 12, level: "MS" });
    expect(rolled({ total: 11, natural: 1 })[0].roll.level).toBe("MF");
    expect(refusal(() => held(afflict(ague)).run("a", { ...resolve("next"), rolled: { total: 3 } }, "d100=1"))).toBe(
      "nothingToRoll",
    );
  });
});

test.each([
  [{ ...rot, stages: [] }, "noStages"],
  [{ ...rot, stages: days(13) }, "tooManyStages"],
  [{ ...rot, healingRate: 3 }, "courseOnly"],
  [{ ...ague, virulent: true }, "stagedOnly"],
  [{ ...ague, save: { dc: 9 } }, "saveAndIndex"],
  [{ ...ague, lowestRate: 5 }, "lowestAboveRate"],
  [{ ...ague, duration: "1 day", becomes: "nothing" }, "unknownAffliction"],
  [{ ...ague, duration: "0", becomes: "ague" }, "instantLoop"],
])("a definition that cannot run is refused: %#", (definition, reason) => {
  expect(refusal(() => given({}, afflict(definition)))).toBe(reason);
});
