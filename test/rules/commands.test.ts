import { describe, expect, test } from "vitest";
import { COMMANDS } from "../../src/rules/skirmish/commands/index.ts";
import { playOrders, playTime } from "../../src/rules/engine/play.ts";
import {
  afflict,
  ague,
  counters,
  damage,
  EVERY,
  expose,
  given,
  heal,
  lift,
  onAgue,
  refusal,
  resolve,
  set,
  shows,
  wound,
} from "./samples.ts";
import { aWorld, DAY, GM, playerOf } from "./world.ts";

const about = { case: "ague" };

/** A well-formed command of each type, under the weakest side that may send it for `a`. */
const SENDERS = {
  gm: {
    afflict: { affliction: ague },
    expose: { affliction: ague },
    wake: about,
    dose: { medicine: { name: "Bark" } },
    endDose: { medicine: "Bark" },
    cure: about,
    remedy: { ...about, strength: "magic" },
    adjust: about,
    reveal: about,
    refresh: about,
    dismiss: about,
    immunity: { key: "ague", active: true },
    pause: { active: true },
    penalties: { index: 0 },
    dress: { injury: "burn", dressed: true },
    trauma: { trauma: { name: "Scar" } },
    removeTrauma: { trauma: "Scar" },
  },
  owner: {
    damage: { amount: 1, damageType: "ice" },
    wound: { count: 1 },
    heal: { count: 1 },
    setWounds: { count: 1 },
    counters: { status: "slow", change: 1 },
    status: { status: "prone", active: true },
    restock: { item: "Kit" },
    resolve: { mode: "next" },
    request: about,
    regimen: { regimen: "resting" },
    alwaysAccept: { active: true },
    accept: about,
    decline: about,
  },
  director: {
    roll: { attribute: "will" },
    use: { item: "Kit" },
    defend: { hit: "x", dodge: true },
    escape: { attribute: "agility" },
    flee: { direction: 1, squares: 1 },
    step: { direction: 1 },
  },
  helper: { firstAid: { helper: "c" }, treat: { ...about, physician: "c" } },
};
const ALLOWED = { gm: [], owner: ["a"], director: ["b"], helper: ["c"] };

describe("who may send what", () => {
  const rows = Object.entries(SENDERS).flatMap(([side, types]) =>
    Object.entries(types).map(([type, fields]) => [type, side, fields]),
  );

  test("every command is listed", () =>
    expect(new Set(rows.map(([type]) => type))).toEqual(new Set(Object.keys(COMMANDS))));

  test.each(rows)("%s is for the %s, or a GM", (type, side, fields) => {
    const admitted = (sender) => {
      const world = aWorld({ a: {}, b: {}, c: {} }, 1);
      world.run("a", counters("dominate", 1, "b"));
      return !["gmOnly", "notYours", "hasMaster"].includes(
        refusal(() => world.run("a", { type, ...fields }, "", sender)) ?? "",
      );
    };
    expect(["a", "b", "c"].filter((id) => admitted(playerOf(id)))).toEqual(ALLOWED[side]);
    expect(admitted(GM)).toBe(true);
  });

  test.each([
    set("dead"),
    set("stone"),
    lift("stone"),
    lift("dismemberment"),
    lift("poison"),
    lift("toxify"),
    lift("infection"),
    set("stabilized"),
    lift("grappled"),
  ])("an owner cannot send %o", (command) => {
    expect(refusal(() => given({}).run("a", command, "", playerOf("a")))).toBe("gmOnly");
  });

  test("only a GM skips or revives", () => {
    const world = given({}, expose(ague));
    expect(refusal(() => world.run("a", resolve("skip"), "", playerOf("a")))).toBe("gmOnly");
    world.run("a", set("dead"));
    expect(refusal(() => world.run("a", lift("dead"), "", playerOf("a")))).toBe("gmOnly");
  });

  test("a player's group command needs every unit in it", () => {
    expect(refusal(() => given({}).run(["a", "b"], wound(1), "", playerOf("a")))).toBe("notYours");
  });
});

describe("bad input", () => {
  test.each([
    [null, "notFields"],
    [{ type: "explode" }, "notOneOf"],
    [{ type: "wound" }, "missing"],
    [{ ...wound(1), extra: 1 }, "unknownField"],
    [wound(-1), "tooSmall"],
    [wound(0.5), "notWhole"],
    [wound("2"), "notNumber"],
    [heal(1e9 + 1), "tooBig"],
    [damage(1, "sonic"), "notOneOf"],
    [counters("slow", -1e9 - 1), "tooSmall"],
    [counters("slow"), "changeOrSet"],
    [counters("toString", 1), "noCondition"],
    [counters("charm", 1, "nobody"), "noUnit"],
    [set("fatigue"), "followsFromCause"],
    [set("stabilized"), "notDying"],
    [onAgue("wake"), "noCase"],
    [{ type: "afflict", affliction: "Item.gone" }, "noAffliction"],
    [{ type: "expose" }, "exposeToWhat"],
  ])("%j is refused as %s", (command, reason) => expect(refusal(() => given({}, command))).toBe(reason));

  test("a refusal for one unit of a group leaves them all as they were", () => {
    const world = aWorld({ a: {}, b: { areas: ["antiMagic"] } });
    world.run(["a", "b"], wound(2));
    expect(refusal(() => world.run(["a", "b"], heal(1, true)))).toBe("noMagic");
    shows(world, { wounds: 2 });
  });

  test("a unit named twice gets a command once, and several orders are one change", () => {
    const orders = [
      { units: ["a", "a"], command: wound(1) },
      { units: ["a"], command: wound(2) },
    ];
    expect(playOrders(given({}), orders, GM).units).toMatchObject([{ state: { wounds: 3 } }]);
  });

  test("a hold ends with its source even when both come in one change", () => {
    const orders = [
      { units: ["a"], command: set("grappled", { source: "b" }) },
      { units: ["b"], command: set("dead") },
    ];
    expect(playOrders(given({}), orders, GM).units.map(({ id }) => id)).toEqual(["b"]);
  });

  test("a unit saved by a newer version is left alone", () => {
    const world = given({});
    world.state("a").format++;
    expect(refusal(() => world.run("a", wound(1)))).toBe("newerUnit");
  });

  test("one unit's broken data does not stop the clock for the rest", () => {
    const world = aWorld({ a: EVERY, b: EVERY }, 1);
    world.run(["a", "b"], afflict(ague));
    const [found] = world.state("a").cases;
    found.affliction = { ...found.affliction, period: "often" };
    world.now += DAY;
    const { units, events, faults } = playTime(world, { units: ["a", "b"], fights: [], moved: new Set() });
    expect({ units, faults }).toMatchObject({ units: [{ id: "b" }], faults: [{ unit: "a" }] });
    expect(new Set(events.map(({ unit }) => unit))).toEqual(new Set("b"));
  });
});
