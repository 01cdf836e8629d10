import { describe, test } from "vitest";
import { afflict, ague, EVERY, given, hemlock, onAgue, set, shows, trauma, wound } from "./samples.ts";
import { DAY, HOUR, MINUTE } from "./world.ts";

const sick = (rest = {}, spec = EVERY) => given(spec, afflict(ague, rest));
const limp = { name: "Limp", effects: [{ stat: "speed", change: -1 }] };

describe("from contraction to onset", () => {
  test("5.6 onset is dated when due; its effects last with the case, and its counters come once", () => {
    const world = sick({ incubation: "1 hour", onset: [{ fails: "will" }, { status: "slow", counters: 4 }] }, {});
    shows(world, { statuses: [], rolls: { will: { fails: false } } });
    world.advance(HOUR + 12);
    shows(world, {
      counters: { slow: 2 },
      rolls: { will: { fails: true } },
      cases: { ague: { onsetAt: HOUR, outcomeAt: null } },
    });
    world.run("a", onAgue("remedy", { strength: "magic" }));
    shows(world, { counters: { slow: 2 }, rolls: { will: { fails: false } } });
  });
});

describe("the Course Test", () => {
  test("5.8 the fatigue of a test tells on the next roll of the same advance", () => {
    const world = sick({ period: "1 minute" });
    world.run("a", afflict(hemlock), "d20=1");
    world.advance(2 * MINUTE, "d20=1 d100=1 d20=12 d100=1");
    shows(world, { wounds: 3 });
  });

  test("5.8 shock only worsens, until the GM eases it", () => {
    const world = sick();
    world.advance(2 * DAY, "d100=100 d100=1");
    shows(world, { shock: "incapacitated", has: ["prone"], can: { act: false, move: false } });
    world.run("a", onAgue("adjust", { shock: "none" }));
    shows(world, { shock: "none", can: { act: true } });
  });

  test("5.8 stunned shock is not Stun, and halves Speed last, while it is the worst", () => {
    const world = given(
      { ...EVERY, speed: 9 },
      afflict(ague),
      afflict(ague, { name: "Flux", period: "2 days" }),
      trauma(limp.effects),
    );
    world.advance(DAY, "d100=99");
    shows(world, { speed: 4, lacks: ["stun"], can: { act: true } });
    world.advance(DAY, "d100=1 d100=100");
    shows(world, { shock: "incapacitated", speed: 6, fatigue: 20 });
  });
});

describe("the ends of a case", () => {
  test.each([
    ["cured", "recovered", 6],
    ["death", "fatal", 4],
  ])("5.12 the outcome %s leaves the case %s, and its traumas", (outcome, phase, healingRate) => {
    const world = sick({ duration: "1 hour", outcome, traumas: [limp] });
    world.advance(HOUR);
    shows(world, { traumas: ["Limp"], speed: 5, cases: { ague: { phase, healingRate } } });
  });

  test("a refreshed case takes its Item's new text, and keeps its rate", () => {
    const world = given(EVERY);
    world.run("a", { type: "afflict", affliction: world.define(ague) });
    world.advance(DAY, "d100=1");
    world.define({ ...ague, healingRate: 1, onset: [{ status: "blind" }] });
    shows(world, { lacks: ["blind"] });
    world.run("a", onAgue("refresh"));
    shows(world, { has: ["blind"], cases: { ague: { healingRate: 5 } } });
  });
});

describe("infection and traumas", () => {
  test("5.13 an infection brings fatigue alone, and kills at 0", () => {
    const world = given(EVERY, set("infection"));
    for (const [face, fatigue] of [
      [99, 5],
      [1, 0],
      [100, 5],
      [99, 10],
      [99, 10],
    ]) {
      world.advance(DAY, `d100=${face}`);
      shows(world, { fatigue, shock: "none" });
    }
    world.advance(DAY, "d100=99");
    shows(world, { statuses: ["dead"] });
  });

  test("5.13 Injury Healing Tests that fall due during it are not made, nor owed", () => {
    const world = given(EVERY, wound(3));
    world.advance(HOUR);
    world.run("a", set("infection"));
    world.advance(3 * DAY, "d100=99 d100=1 d100=1");
    world.advance(23 * HOUR - 1);
    world.advance(1, "d100=1");
    shows(world, { wounds: 2, statuses: [] });
  });

  test("5.13 one that is due with the infection's last test is made", () => {
    const world = given(EVERY, wound(3), set("infection"));
    world.advance(DAY, "d100=1 d100=1");
    shows(world, { wounds: 2 });
  });

  test("5.14 a trauma stays for its duration, or until the GM removes it", () => {
    const world = given({}, { type: "trauma", trauma: limp }, trauma([{ ban: "cast" }], { duration: "2 days" }));
    world.advance(2 * DAY - 1);
    shows(world, { traumas: ["Limp", "Scar"] });
    world.advance(1);
    shows(world, { traumas: ["Limp"], speed: 5 });
    world.run("a", { type: "removeTrauma", trauma: "Limp" });
    shows(world, { traumas: [], speed: 6 });
  });
});

test("5.8 stunned shock set by hand also yields to a worse one", () => {
  shows(given({}, set("shock"), set("incapacitated")), { shock: "incapacitated", speed: 4, lacks: ["shock"] });
});
