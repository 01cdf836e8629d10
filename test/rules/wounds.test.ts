import { describe, expect, test } from "vitest";
import {
  afflict,
  ague,
  counters,
  damage,
  EVERY,
  given,
  heal,
  hemlock,
  lift,
  refusal,
  resolve,
  set,
  shows,
  showsAgue,
  wound,
} from "./samples.ts";
import { DAY, HOUR, MINUTE, YEAR } from "./world.ts";

const aid = { type: "firstAid", helper: "b" };

describe("damage", () => {
  test.each([
    [3, "sharp", 0],
    [4, "blunt", 1],
    [8, "sharp", 1],
    [9, "sharp", 2],
    [6, "acid", 1],
    [6, "holy", 2],
  ])("2.2 %i %s damage against Armor 3 and acid Resistance 1 is %i wounds", (amount, type, wounds) => {
    shows(given({ armor: 3, resistances: { acid: 1 } }, damage(amount, type)), { wounds });
  });

  test("2.2 the damage for a wound is the world's", () => {
    const world = given({});
    world.settings.damagePerWound = 2;
    world.run("a", damage(5, "ice"));
    shows(world, { wounds: 3 });
  });

  test("2.5 a Burn adds the unit's wounds to damage above 0, but not to wounds given outright", () => {
    const world = given({ health: 20, armor: 4 }, wound(5), set("burn"), damage(0, "sharp"), wound(1, "fire"));
    shows(world, { wounds: 6 });
    world.run("a", damage(4, "sharp"));
    shows(world, { wounds: 8 });
  });

  test("the wound bar sets wounds either way", () => {
    shows(given({}, { type: "setWounds", count: 4 }), { wounds: 4 });
    shows(given({}, wound(5), { type: "setWounds", count: 1 }), { wounds: 1 });
  });
});

describe("dying", () => {
  test("2.3 a unit is dying and unconscious from Health wounds until it has fewer", () => {
    const world = given({}, wound(5));
    shows(world, { statuses: [] });
    world.run("a", wound(1));
    shows(world, { statuses: ["dying", "prone", "stun", "unconscious"], injuries: [] });
    world.run("a", heal(1));
    shows(world, { statuses: ["prone"] });
  });

  test("2.3 Dying set or lifted by hand moves wounds to its threshold", () => {
    shows(given({}, wound(2), set("dying")), { wounds: 6 });
    shows(given({}, wound(9), lift("dying")), { wounds: 5 });
  });

  test.each(
    Object.entries({
      sharp: "bleed",
      blunt: "fracture",
      acid: "burn",
      fire: "burn",
      ice: "burn",
      lightning: "burn",
      shadow: "burn",
      air: "concussion",
      water: "concussion",
      holy: "concussion",
      ether: "concussion",
    }),
  )("2.4 a felling blow of %s gives %s", (type, injury) => shows(given({}, wound(6, type)), { injuries: [injury] }));

  test("2.4 no other blow gives an injury", () => {
    shows(given({}, wound(5, "sharp"), wound(1), wound(1, "fire")), { injuries: [] });
  });

  test("2.4 an injury suffered again is still one, and is undressed", () => {
    const world = given({}, wound(6, "blunt"), heal(1, true), wound(1, "blunt"));
    expect(world.state("a").injuries).toMatchObject([{ id: "fracture", dressed: false }]);
  });

  test("2.4 injuries go at 0 wounds, and not before", () => {
    const world = given({}, wound(6, "blunt"), heal(1), wound(1, "air"), heal(5));
    shows(world, { injuries: ["concussion", "fracture"] });
    world.run("a", heal(9));
    shows(world, { injuries: [], wounds: 0 });
    expect(refusal(() => world.run("a", set("bleed")))).toBe("injuryWithoutWounds");
  });

  test("2.5 Bleed wounds on a Vigor total below the wounds, and only in a fight", () => {
    const world = given({ ...EVERY, attributes: { vigor: 12 } }, wound(4), set("bleed"));
    world.advance(MINUTE);
    world.fight(["a"], "d20=3");
    shows(world, { wounds: 4 });
    world.nextRound("d20=2");
    shows(world, { wounds: 5 });
  });

  test("2.5 a Concussion takes the wounds from four rolls and from Mana", () => {
    const [hit, spared] = [{ modifier: -3 }, { modifier: 0 }];
    shows(given({ mana: 4 }, wound(3), set("concussion")), {
      mana: 1,
      rolls: { strength: hit, agility: hit, intelligence: hit, will: hit, vigor: spared, endurance: spared },
    });
  });
});

describe("Stabilized", () => {
  test("2.6 magical healing of 0 stabilizes the dying, and nobody else", () => {
    shows(given({}, wound(7), heal(0, true)), { has: ["stabilized"] });
    shows(given({}, wound(3), heal(0, true), wound(3)), { lacks: ["stabilized"] });
    shows(given({}, wound(7), heal(1)), { lacks: ["stabilized"] });
  });

  test("2.6 it ends with dying, or with a wound that has a type", () => {
    const stable = (...rest) => given({ armor: 5 }, wound(7), set("stabilized"), ...rest);
    shows(stable(wound(1), damage(5, "sharp")), { has: ["stabilized"] });
    shows(stable(wound(1, "ice")), { lacks: ["stabilized"] });
    shows(stable(heal(2), wound(1)), { lacks: ["stabilized"] });
  });

  test("2.6 first aid tests 30 for the untrained, once a turn", () => {
    const world = given({}, wound(6, "blunt"));
    world.run("a", aid, "d100=31");
    expect(refusal(() => world.run("a", aid))).toBe("aidedThisTurn");
    world.advance(6);
    world.run("a", aid, "d100=30");
    shows(world, { has: ["stabilized"], held: null });
    expect(world.state("a").injuries).toMatchObject([{ id: "fracture", dressed: true }]);
    expect(refusal(() => world.run("a", aid))).toBe("needsNoAid");
  });

  test("2.6 in a fight first aid waits for the helper's next turn, and tests its skill", () => {
    const world = given({}, wound(6));
    world.edit("b", { stats: { physician: 60 } });
    world.fight(["b", "c"]);
    world.run("a", aid, "d100=61");
    world.advance(MINUTE);
    expect(refusal(() => world.run("a", aid))).toBe("aidedThisTurn");
    world.nextRound();
    world.run("a", aid, "d100=59");
    shows(world, { has: ["stabilized"] });
  });

  test("2.8 a unit that is not dying has first aid once a day", () => {
    const world = given({}, wound(2), set("burn"));
    world.run("a", aid, "d100=99");
    world.advance(DAY - 1);
    expect(refusal(() => world.run("a", aid))).toBe("aidedToday");
    world.advance(1);
    world.run("a", aid, "d100=1");
    expect(world.told()).toContain("dressed");
  });
});

describe("Dead", () => {
  test("2.7 a unit dies at twice its Health, and nothing more comes due", () => {
    const world = given(EVERY, afflict(ague), counters("slow", 2), wound(11));
    shows(world, { lacks: ["dead"] });
    world.run("a", wound(1));
    expect(world.advance(YEAR)).toEqual([]);
    shows(world, { statuses: ["dead"], held: null, can: { act: false, move: false, cast: false, dodge: false } });
  });

  test("2.7 a command on the dead is refused, and a group's passes them over", () => {
    const world = given({}, set("dead"));
    expect(refusal(() => world.run("a", wound(1)))).toBe("dead");
    world.run(["a", "b"], wound(1));
    expect(world.changed).toEqual(["b"]);
  });

  test("2.7 revival caps wounds and restores the head alone", () => {
    shows(given({}, wound(40), lift("dead")), { wounds: 11, has: ["dying"] });
    const world = given(
      {},
      wound(2),
      set("dismemberment", { appendage: "arm" }),
      set("dismemberment", { appendage: "head" }),
      lift("dead"),
    );
    shows(world, { wounds: 2, statuses: ["dismemberment"] });
    expect(world.state("a").lost).toMatchObject([{ appendage: "arm" }]);
  });

  test("2.7 after revival the clocks go on from where they stopped", () => {
    const world = given(EVERY, afflict(ague, { duration: "3 days" }));
    world.advance(HOUR);
    world.run("a", set("dead"));
    world.advance(10 * DAY);
    world.run("a", lift("dead"));
    showsAgue(world, { outcomeAt: 13 * DAY });
    world.advance(23 * HOUR - 1);
    world.advance(1, "d100=1");
  });

  test("2.7 a poison that killed goes on after revival", () => {
    const world = given(EVERY, wound(11));
    world.run("a", afflict(hemlock), "d20=1");
    shows(world, { cases: { hemlock: { phase: "fatal" } } });
    world.advance(DAY);
    world.run("a", lift("dead"));
    world.run("a", heal(11));
    world.advance(59);
    world.advance(1, "d20=12");
    shows(world, { cases: { hemlock: { phase: "recovered" } } });
  });
});

describe("the Injury Healing Test", () => {
  test.each([
    [49, 3],
    [50, 2],
    [51, 4],
    [55, 4],
  ])("2.8 with no undressed injury a roll of %i leaves %i of 4 wounds", (face, wounds) => {
    const world = given(EVERY, wound(4));
    world.advance(DAY, `d100=${face}`);
    shows(world, { wounds, statuses: [] });
  });

  test("2.8 it falls a day after the first wound, whatever follows", () => {
    const world = given(EVERY, wound(1));
    world.advance(HOUR);
    world.run("a", wound(1));
    world.advance(23 * HOUR - 1);
    world.advance(1, "d100=99");
    world.advance(HOUR);
    world.run("a", heal(2));
    world.run("a", wound(1));
    world.advance(DAY - 1);
    world.advance(1, "d100=99");
  });

  test("2.8 an undressed injury lowers the rate to 4, and festers on a critical failure alone", () => {
    const world = given(EVERY, wound(4), set("burn"));
    world.advance(DAY, "d100=41");
    shows(world, { wounds: 4, lacks: ["infection"] });
    world.advance(DAY, "d100=50");
    shows(world, {
      has: ["infection"],
      lacks: ["disease"],
      cases: { infection: { healingRate: 5, level: null, outcomeAt: null } },
    });
  });

  test("2.8 a dressed injury does not fester", () => {
    const world = given(EVERY, wound(4), set("burn"), { type: "dress", injury: "burn", dressed: true });
    world.advance(2 * DAY, "d100=100 d100=49");
    shows(world, { wounds: 3, lacks: ["infection"] });
  });
});

test("2.8 any magical healing dresses every injury, and no other healing does", () => {
  const after = (magical) => given({}, wound(4), set("burn"), set("bleed"), heal(1, magical)).state("a").injuries;
  expect(after(true)).toMatchObject([{ dressed: true }, { dressed: true }]);
  expect(after(false)).toMatchObject([{ dressed: false }, { dressed: false }]);
});

test("2.7 after a death that was long held, counters go on within a round of revival", () => {
  const world = given({}, wound(11), counters("slow", 100));
  world.advance(MINUTE);
  world.run("a", resolve("next"));
  world.run("a", lift("dead"));
  world.advance(6);
  shows(world, { counters: { slow: 89 } });
});
