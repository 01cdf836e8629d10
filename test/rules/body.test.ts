import { describe, expect, test } from "vitest";
import { GRANTABLE, COUNTED } from "../../src/rules/afflictions/terms.ts";
import { STATUS_IDS, STATUSES } from "../../src/rules/skirmish/statuses.ts";
import {
  afflict,
  ague,
  counters,
  dose,
  EVERY,
  given,
  heal,
  lift,
  NPC,
  refusal,
  regimen,
  resolve,
  rot,
  set,
  shows,
  showsAgue,
  use,
  wound,
} from "./samples.ts";
import { aWorld, DAY, HOUR, MINUTE, playerOf } from "./world.ts";

const staged = (stage, rest = {}) => afflict(rot, { stages: [stage], ...rest });

test("the statuses that definitions can give are those of our game that have no cause of their own", () => {
  expect(new Set(GRANTABLE)).toEqual(new Set(STATUS_IDS.filter((id) => !STATUSES[id].derived)));
  expect(new Set(COUNTED)).toEqual(new Set(STATUS_IDS.filter((id) => STATUSES[id].counters)));
});

describe("a stage in our own game", () => {
  test("8.4 harm of our own types meets defences and can injure, and any other is a wound for each 5 or part", () => {
    const harmed = (type, dice) => given({ health: 3, resistances: { fire: 5 } }, staged({ harm: [{ dice, type }] }));
    shows(harmed("Fire", "16"), { wounds: 3, injuries: ["burn"] });
    shows(harmed("poison", "16"), { wounds: 4, injuries: [] });
  });

  test("8.4 each full 5 of drain is a point of Health until the case ends, and none left kills", () => {
    const world = given({ health: 3 }, staged({ drain: "14" }));
    shows(world, { health: 1 });
    world.run("a", { type: "remedy", case: "rot", strength: "magic" });
    shows(world, { health: 3 });
    shows(given({ health: 3 }, staged({ drain: "15" })), { statuses: ["dead"] });
  });

  test("8.4 the conditions that we know apply, and the rest are only text", () => {
    const conditions = [{ name: "Blinded" }, { name: "enfeebled", value: 1 }, { name: "dying" }, { name: "prone" }];
    shows(given({}, staged({ conditions })), { statuses: ["blind", "disease", "prone"] });
  });

  test("8.3 an attack that gives an affliction with a save calls for that save", () => {
    const world = aWorld({ a: {}, b: NPC });
    world.giveAction("a", { name: "Bite", kind: "ability", afflictions: [world.define(rot)] });
    world.run("a", use("Bite", "b"), "d20=12");
    expect(world.state("b").cases).toEqual([]);
    world.run("a", use("Bite", "b"), "d20=11");
    shows(world, { cases: { rot: { stage: 1, source: "a" } } }, "b");
  });

  test("8.6 in a fight its save comes after the counters fall", () => {
    const world = given({});
    world.fight(["a", "b"]);
    world.run("a", afflict(rot, { stages: [{ length: "1 round" }, { effects: [{ status: "slow", counters: 1 }] }] }));
    world.nextTurn();
    world.nextTurn();
    world.nextTurn("d20=1");
    shows(world, { counters: { slow: 1 } });
  });
});

describe("care in our own game", () => {
  const aid = { aid: "course", change: 5 };

  test("9.2 worn gear and a condition's counters aid, and magical gear not under Anti Magic", () => {
    const world = given({}, afflict(ague), counters({ name: "Warm", effects: [{ ...aid, perCounter: true }] }, 2));
    world.giveGear("a", { name: "Charm", magical: true, effects: [aid] });
    showsAgue(world, { courseTarget: 55 });
    world.edit("a", { areas: ["antiMagic"] });
    showsAgue(world, { courseTarget: 50 });
  });

  test("9.1 an Injury Healing Test takes the regimen, and no aid", () => {
    const world = given(EVERY, wound(1), regimen("resting"), dose({ name: "Bark", effects: [aid] }));
    expect(world.advance(DAY, "d100=99")[0].roll.target).toBe(55);
  });

  test("gear can be a stock of doses that runs out, for one at a time", () => {
    const world = given({});
    world.giveGear("a", { name: "Pouch", uses: 1, targets: 1, medicines: [{ name: "Bark", duration: "1 day" }] });
    expect(refusal(() => world.run("a", use("Pouch", "b", "c")))).toBe("tooManyTargets");
    world.run("a", use("Pouch", "b"));
    shows(world, { medicines: ["Bark"] }, "b");
    expect(refusal(() => world.run("a", use("Pouch")))).toBe("usedUp");
  });
});

describe("overdue Injury Healing Tests", () => {
  const overdue = (...later) => {
    const world = given({}, wound(1));
    world.advance(14 * DAY + HOUR);
    for (const command of later) world.run("a", command);
    return world;
  };

  test("2.9 neither heal a later wound, nor are lowered or made to fester by its injury", () => {
    const world = overdue(wound(5, "sharp"), set("stabilized"));
    const events = world.run("a", resolve("all"), "d100=100 d100=5");
    expect(events.flatMap(({ roll }) => roll?.target ?? [])).toEqual([50, 50]);
    shows(world, { wounds: 5, held: null, cases: {}, lacks: ["infection"] });
    world.advance(DAY - 1);
    shows(world, { held: null });
    world.advance(1);
    expect(world.run("a", resolve("next"), "d100=99")[0].roll.target).toBe(40);
  });

  test("2.9 an injury that was undressed all along counts, though it was dealt again since", () => {
    const world = given({}, wound(6, "sharp"), heal(3));
    world.advance(DAY + HOUR);
    world.run("a", wound(3, "sharp"));
    world.run("a", set("stabilized"));
    expect(world.run("a", resolve("next"), "d100=99")[0].roll.target).toBe(40);
  });

  test("2.9 those after the later wound know of it", () => {
    const world = overdue(wound(3));
    world.advance(2 * DAY);
    world.run("a", resolve("all"), "d100=1 d100=1 d100=1");
    shows(world, { wounds: 1, held: null });
  });

  test("2.9 they are dropped when other healing takes the old wounds", () => {
    shows(overdue(wound(3), heal(1)), { wounds: 3, held: null });
  });
});

test("6.6 after the clock is set back, counters fall within a round of the new time", () => {
  const world = given({}, counters("slow", 2));
  world.advance(-HOUR);
  world.run("a", counters("stun", 1));
  world.advance(6);
  shows(world, { counters: { slow: 1 } });
});

test("6.1 a unit with two places in the order has two turns a round, and keeps the one when it loses the other", () => {
  const world = given({}, counters("slow", 9));
  world.fight(["a", "b", "a"]);
  world.nextRound();
  shows(world, { counters: { slow: 7 } });
  world.fights[0].order = ["a", "b"];
  world.advance(0);
  world.nextRound();
  shows(world, { counters: { slow: 6 } });
});

test.each(["charm", "dominate"])("3.1 under %s a unit's own player cannot direct it or lift the status", (status) => {
  const world = given({}, counters(status, 3, "b"), set("prone"));
  world.giveAction("a", { name: "Fist", kind: "basic" });
  const sent = [
    use("Fist", "b"),
    { type: "step", direction: 1 },
    counters(status, -3),
    counters(status, 1, "c"),
    lift("prone"),
  ];
  for (const command of sent) expect(refusal(() => world.run("a", command, "", playerOf("a")))).toBe("hasMaster");
  expect(refusal(() => world.run("c", { type: "firstAid", helper: "a" }, "", playerOf("a")))).toBe("hasMaster");
  expect(refusal(() => world.run("a", { type: "step", direction: 1 }, "", playerOf("b")))).toBeUndefined();
});

describe("a hit", () => {
  function struck(fighting) {
    const world = aWorld({ a: {}, b: NPC, c: {} });
    world.giveAction("b", { name: "Sword", damage: "5", cost: 2 });
    if (fighting) world.fight(["b", "c", "a"]);
    world.run("b", use("Sword", "a"), "d20=15");
    return world;
  }

  test("7.2 that is left waiting is answered as the unit's turn starts, or as the fight ends", () => {
    const [played, ended] = [struck(true), struck(true)];
    played.nextTurn();
    played.nextTurn("d20=1");
    ended.endFight("d20=15");
    shows(played, { wounds: 1, incoming: [], stamina: 6 });
    shows(ended, { wounds: 0, incoming: [] });
  });

  test("7.2 outside a fight is answered after a minute, and dated then", () => {
    const world = struck(false);
    world.advance(MINUTE - 1);
    expect(world.advance(HOUR, "d20=1").at(-1)).toMatchObject({ kind: "wounded", at: MINUTE });
  });

  test("7.2 that cannot be dodged says why", () => {
    const world = struck(false);
    world.run("c", set("grappled"));
    const told = world.run("b", use("Sword", "c"), "d20=15").find(({ kind }) => kind === "cannotDodge");
    expect(told.facts.cause).toEqual({ term: "status.grappled.name" });
  });

  test("7.1 a weapon is paid for once for each target", () => {
    const world = struck(true);
    world.run("b", use("Sword", "a", "c"), "d20=1 d20=1");
    shows(world, { stamina: 0 }, "b");
  });
});
