import { describe, expect, test } from "vitest";
import { masterOf } from "../../src/rules/skirmish/consequences.ts";
import { counters, damage, given, lift, problemOf, refusal, set, shows, trauma, use, wound } from "./samples.ts";
import { MINUTE, playerOf } from "./world.ts";

const can = (act, move, cast, dodge) => ({ can: { act, move, cast, dodge } });
const under = (status, count = 2) => given({ mana: 2, accuracy: 3 }, counters(status, count, "b"));

describe("counters", () => {
  test("3.1 counters of a kind add up without limit, and never fall below none", () => {
    shows(given({}, counters("slow", 1e9), counters("slow", 1e9)), { counters: { slow: 2e9 } });
    shows(given({}, counters("slow", 2), counters("slow", -5)), { counters: {}, statuses: [] });
    shows(given({}, counters("slow", 2), { type: "counters", status: "slow", set: 7 }), { counters: { slow: 7 } });
  });

  test("3.1 only the end of a unit's own turn takes one of each kind", () => {
    const world = given({}, counters("slow", 3), counters("silence", 1));
    world.fight(["b", "a", "c"]);
    world.nextTurn();
    shows(world, { counters: { slow: 3, silence: 1 } });
    world.nextTurn();
    world.nextTurn();
    shows(world, { counters: { slow: 2 } });
  });

  test.each(["blind", "deafen"])("3.1 lasting %s stays whatever its counters do", (status) => {
    const world = given({}, counters(status, 1), set(status));
    world.advance(MINUTE);
    shows(world, { statuses: [status], counters: {} });
    shows(given({}, counters(status, 1), set(status), lift(status)), { counters: { [status]: 1 } });
  });

  test("3.1 no other condition can be lasting, and no other status has counters", () => {
    expect(refusal(() => given({}, set("stun")))).toBe("needsCounters");
    expect(refusal(() => given({}, counters("prone", 1)))).toBe("noCounters");
  });
});

describe("the thirteen", () => {
  test("Blind: Accuracy is 0, and no target lies beyond melee range without the trait", () => {
    const world = under("blind");
    world.giveAction("a", { name: "Sling", reach: "ranged" });
    shows(world, { accuracy: 0 });
    world.squares = 2;
    expect(refusal(() => world.run("a", use("Sling", "b")))).toBe("outOfSight");
    world.squares = 1;
    world.run("a", use("Sling", "b"), "d20=9");
    expect(world.told()).toContain("missed");
    world.squares = 9;
    world.edit("a", { stats: { blindsight: true } });
    world.run("a", use("Sling", "b"), "d20=9");
  });

  test("Charm: on the charmer's side and at its direction, with only moves and basic attacks", () => {
    const world = under("charm");
    world.giveAction("a", { name: "Punch", kind: "basic" });
    world.giveAction("a", { name: "Cleave" });
    shows(world, can(true, true, false, false));
    expect(masterOf(world.state("a"))).toBe("b");
    world.run("a", use("Punch", "c"), "d20=1", playerOf("b"));
    expect(problemOf(() => world.run("a", use("Cleave", "c")))?.facts.cause).toEqual({ term: "status.charm.name" });
    expect(refusal(() => world.run("a", use("Punch", "c"), "", playerOf("c")))).toBe("notYours");
  });

  test("Deafen: spells cost double, and a roll that relies on hearing fails", () => {
    const world = under("deafen");
    shows(world, { staminaFactor: { action: 1, spell: 2 } });
    expect(world.run("a", { type: "roll", attribute: "will", hearing: true })).toMatchObject([{ kind: "rollDoomed" }]);
    world.run("a", { type: "roll", attribute: "will" }, "d20=1");
  });

  test("Dominate: as Charm, with all its actions", () => {
    const world = under("dominate");
    world.giveAction("a", { name: "Cleave" });
    shows(world, can(true, true, true, true));
    world.run("a", use("Cleave", "c"), "d20=1", playerOf("b"));
  });

  test("Exhaust: every action costs double, and a deafened caster's four times", () => {
    shows(under("exhaust"), { staminaFactor: { action: 2, spell: 2 } });
    shows(given({}, counters("exhaust", 1), set("deafen")), { staminaFactor: { action: 2, spell: 4 } });
  });

  test("Fear: a d8 and 1 Stamina send it its full Speed, and it can do nothing else", () => {
    const world = under("fear");
    world.fight(["a"], "d8=2");
    shows(world, { stamina: 5, ...can(false, false, false, false) });
    expect(refusal(() => world.run("a", { type: "flee", direction: 3, squares: 6 }))).toBe("alreadyAnswered");
    world.run("a", { type: "flee", direction: 2, squares: 99 });
    expect(world.moves).toEqual([{ unit: "a", x: 6, y: -6 }]);
    expect(refusal(() => world.run("a", { type: "flee", direction: 2, squares: 6 }))).toBe("alreadyAnswered");
  });

  test("Fear: an exhausted unit pays 2", () => {
    const world = given({}, counters("fear", 1), counters("exhaust", 1));
    world.fight(["a"], "d8=1");
    shows(world, { stamina: 4 });
  });

  test.each([
    ["immobilize", 1],
    ["stun", 1],
    ["sleep", 1],
    ["slow", 6],
  ])("Fear: under %s a unit neither rolls nor pays", (status, count) => {
    const world = given({}, counters("fear", 1), counters(status, count));
    world.fight(["a"]);
    shows(world, { stamina: 6 });
  });

  test("Immobilize: no move", () => {
    const world = under("immobilize");
    shows(world, { speed: 6, ...can(true, false, true, true) });
    expect(refusal(() => world.run("a", { type: "step", direction: 1 }))).toBe("forbidden");
  });

  test("Petrify: Speed falls by one a counter, and at Health the counters become Stone", () => {
    shows(under("petrify", 5), { speed: 1, lacks: ["stone"] });
    shows(under("petrify", 6), { statuses: ["stone", "stun"], counters: {} });
  });

  test("Sever Magic: Mana is 0", () => shows(under("severMagic"), { mana: 0, ...can(true, true, false, true) }));

  test("Silence: no spells but silent ones", () => {
    const world = under("silence");
    world.giveAction("a", { name: "Shout", kind: "spell" });
    world.giveAction("a", { name: "Sign", kind: "spell", silent: true });
    shows(world, { mana: 2, ...can(true, true, false, true) });
    expect(refusal(() => world.run("a", use("Shout")))).toBe("forbidden");
    expect(world.run("a", use("Sign"))).toMatchObject([{ kind: "uses" }]);
  });

  test("Sleep: unconscious, and each wound takes a counter", () => {
    const world = under("sleep", 4);
    world.run("a", damage(11, "fire"));
    shows(world, { counters: { sleep: 1 }, has: ["unconscious", "stun", "prone"] });
  });

  test("Slow: Speed falls by one a counter", () => shows(under("slow"), { speed: 4 }));

  test("Stun: no actions and no move", () =>
    shows(under("stun"), { lacks: ["prone"], ...can(false, false, false, false) }));
});

test("3.2 Speed and Mana stop at 0, where a unit cannot move", () => {
  shows(given({}, counters("slow", 9), trauma([{ stat: "mana", change: -3 }])), {
    speed: 0,
    mana: 0,
    ...can(true, false, false, true),
  });
});

test("3.2 a rule that sets a value beats those that add to it", () => {
  const boons = ["accuracy", "mana", "armor"].map((stat) => ({ stat, change: 3 }));
  shows(given({}, trauma(boons), set("blind"), counters("severMagic", 1), set("stone")), {
    accuracy: 0,
    mana: 0,
    armor: 50,
  });
});

describe("sources", () => {
  test.each(["charm", "dominate"])(
    "3.3 %s ends when its latest source dies, and not when that is merely stunned",
    (status) => {
      const world = given({}, counters(status, 2, "b"), counters(status, 2, "c"));
      world.run("b", set("dead"));
      world.run("c", counters("stun", 1));
      shows(world, { counters: { [status]: 4 } });
      world.run("c", set("dead"));
      shows(world, { counters: {} });
    },
  );

  test.each([counters("stun", 1), counters("fear", 1), set("stone"), wound(6), set("dead")])(
    "3.3 a grapple ends when its source has %o",
    (command) => {
      const world = given({}, set("grappled", { source: "b" }));
      world.run("b", counters("immobilize", 1));
      shows(world, { has: ["grappled"] });
      world.run("b", command);
      shows(world, { statuses: [] });
    },
  );

  test("3.3 a hold ends when its source is deleted", () => {
    const world = under("charm");
    world.units.delete("b");
    world.advance(0);
    shows(world, { counters: {} });
  });

  test("3.3 no unit holds itself, though it can slow itself", () => {
    expect(refusal(() => given({}, counters("charm", 1, "a")))).toBe("ownSource");
    shows(given({}, counters("slow", 1, "a")), { counters: { slow: 1 } });
  });
});

describe("a GM's own condition", () => {
  const frost = {
    name: "Frost Bite",
    effects: [
      { stat: "evasion", change: -2, perCounter: true },
      { stat: "armor", change: 1 },
      { ban: "dodge" },
      { fails: "vigor" },
      { status: "deafen" },
      { status: "slow", counters: 1 },
    ],
  };

  test("3.4 it carries counters, with every kind of effect", () => {
    const world = given({}, counters(frost, 2), counters("frost-bite", 1));
    shows(world, {
      counters: { "frost-bite": 3, slow: 1 },
      evasion: { melee: -6 },
      armor: 1,
      can: { dodge: false },
      rolls: { vigor: { fails: true } },
      has: ["frost-bite", "deafen"],
    });
    world.advance(18);
    shows(world, { statuses: [], armor: 0 });
    expect(world.state("a").conditions).toEqual([]);
  });

  test("3.4 it cannot take a built-in status's name", () => {
    expect(refusal(() => given({}, counters({ ...frost, name: "Sever Magic" }, 1)))).toBe("nameTaken");
  });
});

test("3.3 a unit both charmed and dominated is on its latest master's side", () => {
  const world = given({}, counters("charm", 1, "b"), counters("dominate", 1, "c"));
  expect(masterOf(world.state("a"))).toBe("c");
  world.run("a", counters("charm", 1, "b"));
  expect(masterOf(world.state("a"))).toBe("b");
});

test("Fear: a move that was not made lapses with the turn", () => {
  const world = under("fear");
  world.fight(["a", "b"], "d8=1");
  world.nextTurn();
  expect(refusal(() => world.run("a", { type: "flee", direction: 1, squares: 6 }))).toBe("alreadyAnswered");
});

test("3.3 a Dominate with no source leaves a charmed unit with its charmer", () => {
  expect(masterOf(given({}, counters("charm", 2, "b"), counters("dominate", 2)).state("a"))).toBe("b");
});
