import { expect, test } from "vitest";
import { playTime } from "../../src/rules/engine/play.ts";
import {
  afflict,
  ague,
  counters,
  EVERY,
  expose,
  given,
  hemlock,
  lift,
  pause,
  resolve,
  set,
  shows,
  spores,
  wound,
} from "./samples.ts";
import { DAY, HOUR, MINUTE } from "./world.ts";

const rolls = (events) =>
  events.flatMap(({ kind, roll, facts }) => (roll ? kind : kind === "woundedBy" ? (facts.cause.term ?? []) : []));

test("6.1 a turn starts with the dying wound, Suffocation, Bleed, then each poison by age", () => {
  const world = given({ health: 20 }, wound(20, "sharp"), set("suffocation"));
  world.run("a", afflict(spores), "d20=1");
  world.run("a", afflict(hemlock), "d20=1");
  world.advance(MINUTE);
  expect(rolls(world.fight(["a"], "d20=20 d20=20 d20=1"))).toEqual([
    "status.dying.name",
    "status.suffocation.name",
    "bleeds",
    "status.bleed.name",
    "poisonResisted",
    "poisonBites",
  ]);
});

test("6.1 Fear comes last, so a unit that a poison stuns does not flee", () => {
  const world = given({}, counters("fear", 5));
  world.run("a", afflict(spores, { onWound: [{ status: "stun", counters: 1 }] }), "d20=1");
  world.run("a", counters("stun", -1));
  world.fight(["a"], "d20=1");
  world.nextRound("d20=20 d8=1");
});

test("6.1 death stops the list", () => {
  const world = given({}, wound(11, "sharp"), set("suffocation"));
  world.fight(["a"]);
  shows(world, { wounds: 12, statuses: ["dead"] });
});

test("6.1 a turn waits behind no held step, and courses follow the clock in a fight", () => {
  const world = given({}, afflict(ague), wound(6));
  world.fight(["b", "a"]);
  world.advance(DAY);
  world.nextTurn();
  shows(world, { wounds: 7, held: "course" });
});

test("6.1 turns that are passed over count, in the order that the table would have met them", () => {
  const world = given({});
  world.run(["a", "b", "c"], set("suffocation"));
  world.fight(["a", "b", "c"]);
  world.fights[0].round++;
  expect(
    world
      .nextRound()
      .map(({ unit }) => unit)
      .join(""),
  ).toBe("bcabca");
});

test("6.1 no turn counts twice", () => {
  const world = given({}, set("suffocation"), counters("slow", 5));
  world.fight(["a", "b"]);
  world.nextTurn();
  Object.assign(world.fights[0], { started: 1, ended: 0 });
  world.advance(0, "", ["fight"]);
  world.nextTurn();
  shows(world, { wounds: 1, counters: { slow: 4 } });
});

test("6.1 a joiner owes no earlier turns", () => {
  const world = given({}, set("suffocation"), counters("slow", 5));
  world.fight(["b", "c"]);
  world.nextTurn();
  Object.assign(world.fights[0], { round: 5, order: ["a", "b", "c"], started: 3, ended: 2 });
  world.advance(0);
  shows(world, { wounds: 0, counters: { slow: 5 } });
  world.nextTurn();
  shows(world, { wounds: 1 });
});

test("6.1 a revived unit owes no turns for the time that it was dead", () => {
  const world = given({}, wound(12));
  world.fight(["a", "b"]);
  world.nextRound();
  world.run("a", lift("dead"));
  world.nextTurn();
  shows(world, { wounds: 11, held: null });
  world.nextTurn();
  shows(world, { statuses: ["dead"] });
});

test("6.2 joining waives held turns, and overdue Poison rolls become one at its next turn", () => {
  const world = given({ health: 20 }, set("suffocation"));
  world.run("a", afflict(hemlock), "d20=1");
  world.advance(HOUR);
  world.fight(["b", "a"]);
  shows(world, { wounds: 1, held: null });
  world.nextTurn("d20=1");
  shows(world, { wounds: 3 });
});

test("6.2 both series start 6 s after the fight ends, and the GM hears who is in danger", () => {
  const world = given(EVERY, wound(6), counters("slow", 3));
  world.fight(["b", "a"]);
  world.advance(100);
  expect(world.endFight()).toMatchObject([{ kind: "inDanger", unit: "a", only: "gm" }]);
  world.advance(5);
  shows(world, { wounds: 6, counters: { slow: 3 } });
  world.advance(1);
  shows(world, { wounds: 7, counters: { slow: 2 } });
});

test("6.2 a Poison roll that waited out the fight is one roll", () => {
  const world = given(EVERY);
  world.run("a", afflict(hemlock), "d20=1");
  world.fight(["b", "a"]);
  world.advance(HOUR);
  world.endFight("d20=1");
  shows(world, { wounds: 2 });
});

test("6.2 a unit is in a fight until it has left them all", () => {
  const world = given({}, counters("slow", 3));
  world.fight(["b", "a"]);
  world.fight(["c", "a"], "", "other");
  world.endFight();
  world.advance(MINUTE);
  shows(world, { counters: { slow: 3 } });
});

test("6.7 a paused unit's turns bring no wound and take no counter", () => {
  const world = given({}, wound(6), counters("slow", 3), pause(true));
  world.fight(["a"]);
  world.nextRound();
  shows(world, { wounds: 6, counters: { slow: 3 } });
});

test("Stone: its turn does not even refill Stamina", () => {
  const world = given({}, counters("fear", 1));
  world.fight(["a"], "d8=1");
  world.run("a", set("stone"));
  world.nextRound();
  shows(world, { stamina: 5 });
});

test("6.1 a unit revived during its own turn does not start it again", () => {
  const world = given({}, wound(12));
  world.fight(["a", "b"]);
  world.run("a", lift("dead"));
  world.nextTurn();
  shows(world, { wounds: 11 });
});

test("7.1 a unit joins a fight with full Stamina", () => {
  const world = given({ stamina: { value: 1, max: 8 } });
  world.fight(["b", "a"]);
  shows(world, { stamina: 8 });
});

test("6.1 a fight that begins again has its first round anew", () => {
  const world = given({}, set("suffocation"));
  world.fight(["a"]);
  world.nextRound();
  world.fights[0].round = 1;
  const fight = new Set(["fight"]);
  const { units } = playTime(world, {
    units: [],
    fights: world.fights,
    moved: fight,
    restarted: new Map([["fight", new Set(world.fights[0].order)]]),
  });
  expect(units).toMatchObject([{ state: { wounds: 3 } }]);
});

test("6.5 skip leaves a Poison roll that waits for a turn", () => {
  const world = given({}, expose(ague));
  world.run("a", afflict(hemlock), "d20=1");
  world.fight(["b", "a"]);
  world.advance(90);
  world.run("a", resolve("skip"));
  world.nextTurn("d20=1");
});

test("6.2 when a fight ends the poisoned are in danger, and the merely sick are not", () => {
  const world = given(EVERY, afflict(ague));
  world.run("b", afflict(hemlock), "d20=1");
  world.fight(["c", "a", "b"]);
  expect(world.endFight()).toMatchObject([{ kind: "inDanger", unit: "b" }]);
});

test("6.2 the end of a fight leaves an overdue Course Test where it was", () => {
  const world = given({}, afflict(ague));
  world.fight(["b", "a"]);
  world.advance(3 * DAY);
  world.endFight();
  expect(world.state("a").cases[0].testAt).toBe(DAY);
});
