import { describe, expect, it } from "vitest";
import { nextHappening } from "../../src/rules/engine/pace.ts";
import { caseOdds } from "../../src/rules/afflictions/prognosis/index.ts";
import { ailmentsOf, dangerOf, riskOf, standingsOf } from "../../src/rules/afflictions/triage.ts";
import { injuryOdds } from "../../src/rules/skirmish/injury-odds.ts";
import { afflict, ague, damage, expose, given, hemlock, NPC, pause, set, wound } from "./samples.ts";
import { aWorld, DAY, HOUR } from "./world.ts";

const ailments = (world, id = "a") => ailmentsOf(world.unit(id), world.now, world.settings);
const danger = (...commands) => dangerOf(ailments(given({}, ...commands)));
const standings = (world) => standingsOf(world.unit("a"), ailments(world)).sort();

describe("a unit's ailments", () => {
  it("are none for the well and for the dead", () => {
    expect(ailments(given({}))).toEqual([]);
    expect(ailments(given({}, afflict(ague), set("dead")))).toEqual([]);
  });

  it("come worst first", () => {
    const world = given(
      {},
      afflict(ague, { name: "Mild", healingRate: 5 }),
      afflict(ague, { healingRate: 1 }),
      wound(1),
    );
    expect(ailments(world).map((one) => (one.kind === "case" ? one.case.affliction.name : one.kind))).toEqual([
      "Ague",
      "Mild",
      "wounds",
    ]);
  });

  it.each([0, 5 * HOUR, 3 * DAY, 30 * DAY])("have the odds that the prognosis gives, %i s on", (seconds) => {
    const world = given({}, afflict(ague, { incubation: "2 days", duration: "6 days", level: 3 }));
    const before = ailments(world)[0]!.death;
    world.advance(seconds);
    const { death } = caseOdds(world.unit("a")!, world.state("a").cases[0]!, world.now, world.settings);
    expect(death).toBeGreaterThan(0.1);
    expect(ailments(world)[0]!.death).toBeCloseTo(death, 9);
    expect(before).toBeCloseTo(death, 9);
  });

  it("have them too where the series and the outcome fall out of step", () => {
    for (const [period, healingPeriod, outcome] of [
      ["3 days", "7 hours", "cured"],
      ["5 hours", "2 days", "death"],
      ["9 days", "1 day", "death"],
    ]) {
      const world = given({}, afflict(ague, { period, healingPeriod, outcome, duration: "4 days", level: 3 }));
      const { death } = caseOdds(world.unit("a")!, world.state("a").cases[0]!, 0, world.settings);
      expect(ailments(world)[0]!.death).toBeCloseTo(death, 9);
    }
  });

  it("have the same odds through a pause", () => {
    const world = given({}, afflict(ague, { duration: "4 days" }));
    const { death } = ailments(world)[0]!;
    world.run("a", pause(true));
    world.advance(100 * DAY);
    expect(ailments(world)[0]!.death).toBeCloseTo(death, 9);
  });

  it("give a dormant case its odds if woken, and rank it last until it has a date to wake", () => {
    const world = given({}, afflict(ague, { dormant: true }));
    expect(riskOf(ailments(world))).toMatchObject({ ifWoken: true, death: expect.closeTo(danger(afflict(ague)), 5) });
    expect(dangerOf(ailments(world))).toBeLessThan(danger(set("curse")));
    world.run("a", { type: "adjust", case: "ague", wakeAt: DAY });
    expect(ailments(world)[0]!.death).toBeCloseTo(danger(afflict(ague)), 5);
  });

  it("weigh an unrolled exposure by the chance of catching it", () => {
    const [exposure] = ailments(given({}, expose(ague)));
    expect(exposure).toMatchObject({ kind: "exposure", catches: expect.closeTo(0.8) });
    expect(exposure!.death).toBeCloseTo(0.8 * danger(afflict(ague)), 5);
  });

  it("count the turns that a dying unit has left, fewer if it also suffocates", () => {
    expect(ailments(given({}, wound(7)))[0]).toMatchObject({ kind: "failing", status: "dying", turns: 5 });
    expect(ailments(given({}, wound(7), set("suffocation")))[0]).toMatchObject({ turns: 3 });
    expect(ailments(given({}, wound(7), set("stabilized")))[0]).toMatchObject({ kind: "wounds" });
  });
});

it("ranks the fewest turns to live first, then the odds, and the well last", () => {
  const certain = afflict({ name: "Doom", duration: "1 day", outcome: "death" });
  const order = [
    [wound(11)],
    [wound(6)],
    [certain],
    [afflict(ague, { healingRate: 2 })],
    [afflict(ague)],
    [set("curse")],
    [],
  ];
  const dangers = order.map((commands) => danger(...commands));
  expect(dangers).toEqual([...new Set(dangers)].sort((one, other) => other - one));
});

describe("all ailments together", () => {
  const fever = (name: string) => afflict(ague, { name, healingRate: 5 });

  it("rank three fevers above one that is worse than any of them", () => {
    const [one, three] = [danger(fever("A")), danger(fever("A"), fever("B"), fever("C"))];
    expect(three).toBeCloseTo(1 - (1 - one) ** 3, 5);
    expect(one).toBeLessThan(danger(afflict(ague)));
    expect(three).toBeGreaterThan(danger(afflict(ague)));
  });

  it("name an infection at Healing Rate 1 before its wounds, and count it once", () => {
    const infected = [damage(30, "sharp"), set("stabilized"), set("infection")];
    const world = given({}, ...infected, { type: "adjust", case: "infection", healingRate: 1 });
    expect(ailments(world).map(({ kind }) => kind)).toEqual(["case", "wounds"]);
    expect(riskOf(ailments(world)).death).toBeCloseTo(injuryOdds(world.unit("a")!, 0, world.settings).death, 9);
  });

  it("count harm that would fell, and rank a lasting ailment above a passing one", () => {
    const venom = { name: "Venom", kind: "staged", incubation: "1 round", stages: [{ harm: [{ dice: "10d6" }] }] };
    expect(riskOf(ailments(given({}, afflict(venom))))).toMatchObject({ death: 0, severity: "deadly" });
    expect(danger(afflict({ name: "Leprosy", symptoms: "Numb." }))).toBeGreaterThan(
      danger(afflict({ name: "Cold", duration: "1 day" })),
    );
  });
});

describe("a unit's standings", () => {
  it.each([
    [[afflict(ague)], ["sick"]],
    [[set("disease")], ["sick"]],
    [[afflict(ague, { subtype: "poison" })], ["poisoned"]],
    [[afflict(hemlock, { incubation: "1 hour" })], ["carrier"]],
    [[afflict(ague, { dormant: true })], ["carrier"]],
    [[expose(ague)], ["exposed", "held"]],
    [[damage(30, "sharp")], ["dying", "wounded"]],
    [
      [wound(6), set("stabilized")],
      ["dying", "wounded"],
    ],
    [[afflict(ague), { type: "remedy", case: "ague", strength: "magic" }], ["recovered"]],
    [[afflict(ague), set("dead")], ["dead"]],
  ])("after %j are %j", (commands, expected) => expect(standings(given({}, ...commands))).toEqual(expected));
});

describe("the next happening", () => {
  const next = (world) => {
    const first = nextHappening([...world.units.values()], world.now, world.settings);
    return first && [first.unit.id, first.step.kind, first.step.at];
  };

  it("is the earliest of any, passing over the paused, and is refused while a roll waits", () => {
    const world = aWorld({ a: {}, b: {}, paused: {} });
    expect(next(world)).toBeUndefined();
    world.run("paused", afflict(ague, { incubation: "2 hours" }));
    world.run("paused", pause(true));
    world.run("a", afflict(ague, { incubation: "3 days" }));
    world.run("b", afflict(ague));
    expect(next(world)).toEqual(["b", "course", DAY]);
    world.advance(DAY);
    expect(() => next(world)).toThrow("answerFirst");
  });

  it("is never a day's contacts", () => {
    const world = aWorld({ a: {}, npc: NPC });
    world.runForPlaces({ type: "create", place: "camp", name: "Camp", members: ["a", "npc"], contacts: 1 });
    world.run("a", afflict(ague, { incubation: "3 days" }));
    expect(world.surroundings.dueAt).toBe(DAY);
    expect(next(world)).toEqual(["a", "onset", 3 * DAY]);
  });
});
