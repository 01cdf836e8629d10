import { expect, test } from "vitest";
import { levelOf, parseFormula } from "../../src/rules/engine/dice.ts";
import { explain } from "../../src/rules/skirmish/figures.ts";
import { afflict, ague, counters, expose, given, NPC, set, shows, trauma } from "./samples.ts";

const roll = (attribute, target?) => ({ type: "roll", attribute, target });
const tired = (change) => trauma([{ stat: "fatigue", change }]);

test.each([
  [10, 0],
  [11, 0],
  [12, 1],
  [9, -1],
  [7, -2],
])("1.1 a score of %i has the modifier %i", (will, modifier) => {
  shows(given({ attributes: { will } }), { rolls: { will: { modifier } } });
});

test("1.2 a new unit has the default numbers", () => {
  shows(given({}), {
    health: 6,
    speed: 6,
    stamina: 6,
    mana: 0,
    accuracy: 0,
    armor: 0,
    wounds: 0,
    statuses: [],
    held: null,
  });
});

test("1.3 an attribute roll succeeds when it meets its target", () => {
  const world = given({ attributes: { agility: 14 } });
  expect(world.run("a", roll("agility", 12), "d20=10")).toMatchObject([{ kind: "rollSucceeds", roll: { total: 12 } }]);
  expect(world.run("a", roll("agility", 12), "d20=9")).toMatchObject([{ kind: "rollFails" }]);
});

test("1.3 the check dice are the world's", () => {
  const world = given({});
  world.settings.checkDice = { count: 2, faces: 6, plus: 1 };
  expect(world.run("a", roll("will"), "d6=2 d6=5")).toMatchObject([{ kind: "rolled", roll: { total: 8 } }]);
});

test.each([
  [4, 0],
  [5, -1],
  [14, -2],
])("1.3 %i fatigue changes attribute rolls by %i", (fatigue, modifier) => {
  shows(given({}, tired(fatigue)), { fatigue, rolls: { vigor: { modifier } } });
});

test.each([
  [40, 40, "CS"],
  [39, 40, "MS"],
  [41, 40, "MF"],
  [45, 40, "CF"],
  [5, -20, "CS"],
  [6, -20, "MF"],
  [95, 200, "CS"],
  [96, 200, "MF"],
  [100, 200, "CF"],
])("1.4 a d100 of %i against %i is %s", (face, target, level) => expect(levelOf(face, target)).toBe(level));

test.each([
  [12, 9, 11],
  [9, 12, 10],
  [12, 12, 12],
])("1.5 Endurance %i and Will %i give a Healing Base of %i", (endurance, will, healingBase) => {
  shows(given({ attributes: { endurance, will } }), { healingBase });
});

test("1.5 the Healing Base follows effects on its attributes", () => {
  shows(given({}, trauma([{ stat: "endurance", change: -4 }])), { healingBase: 8 });
  shows(given({}, trauma([{ stat: "will", change: -40 }])), { healingBase: 5 });
});

test("1.6 fatigue adds up, and leaves Course, Healing and contagion targets alone", () => {
  const world = given(NPC, tired(6), tired(7), afflict(ague, { level: 2 }));
  shows(world, { fatigue: 13, has: ["fatigue"], cases: { ague: { courseTarget: 40, healingTarget: 40 } } });
  expect(world.run("a", expose(ague), "d100=1").at(-1)?.roll?.target).toBe(20);
});

test("a number explains itself, with additions before factors", () => {
  const world = given({ speed: 10 }, set("shock"), counters("slow", 3));
  const { base, modifiers, value } = explain(world.unit("a")!, "speed");
  expect([base, value]).toEqual([10, 3]);
  expect(modifiers.map(({ source }) => source)).toEqual([{ term: "status.slow.name" }, { term: "status.shock.name" }]);
});

test.each([
  ["2D6 - 1", { count: 2, faces: 6, plus: -1 }],
  ["d8", { count: 1, faces: 8, plus: 0 }],
  ["100d100", { count: 100, faces: 100, plus: 0 }],
  ["101d6", "tooManyDice"],
  ["1d101", "tooManyDice"],
  ["1d0", "notDice"],
  ["1000000001", "tooLarge"],
])("6.9 the dice %s read as %o", (text, formula) => expect(parseFormula(text)).toEqual(formula));

test("1.2 no effect takes Health below 1", () => {
  shows(given({}, trauma([{ stat: "health", change: -9 }])), { health: 1, statuses: [] });
});

test("Stamina in a fight never passes its maximum", () => {
  const world = given({});
  world.fight(["a"]);
  world.run("a", trauma([{ stat: "stamina", change: -2 }]));
  shows(world, { stamina: 4 });
});
