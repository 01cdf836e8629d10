import { describe, expect, test } from "vitest";
import { DAY, HOUR, YEAR } from "../harness.ts";
import { afflict, ague, dose, EVERY, expose, hemlock, NPC, onAgue, pause, rot, shows, showsAgue } from "./samples.ts";
import { given } from "./toy.ts";

const brief = { healingRate: null, duration: "1 day" };
const scar = { name: "Scar" };

test("10.2 immunity lasts as long as it is rolled to, from the recovery", () => {
  const world = given(NPC, afflict(ague, { ...brief, immunity: "1d4 days" }));
  world.advance(3 * DAY - 1, "d4=2");
  expect(world.run("a", expose(ague), "d100=99").at(-1).kind).toBe("cannotCatch");
  world.advance(1);
  world.run("a", expose(ague), "d100=99");
  showsAgue(world, { phase: "symptomatic" });
});

describe("immunity for a time", () => {
  function spared() {
    const world = given(NPC, afflict(ague, { ...brief, immunity: "2 days" }));
    world.advance(DAY);
    return world;
  }

  test("6.7 keeps its time left through a pause", () => {
    const world = spared();
    world.run("a", pause(true));
    world.advance(9 * DAY);
    world.run("a", pause(false));
    expect(world.run("a", expose(ague), "d100=99").at(-1).kind).toBe("cannotCatch");
  });

  test("can be taken away by the GM", () => {
    const world = spared();
    world.run("a", { type: "immunity", key: "ague", active: false });
    world.run("a", expose(ague), "d100=99");
    showsAgue(world, { phase: "symptomatic" });
  });
});

test("a body's own immunity stops an exposure, and not the GM", () => {
  const world = given({ ...NPC, immuneTo: "disease" });
  expect(world.run("a", expose(ague), "d100=99").at(-1).kind).toBe("cannotCatch");
  world.run("a", afflict(ague));
  showsAgue(world, { phase: "symptomatic" });
});

test("10.3 Course Tests stop at the lowest rate, and do not lift one that the GM has set below it", () => {
  const world = given(EVERY, afflict(ague, { lowestRate: 3 }));
  world.advance(2 * DAY, "d100=100 d100=100");
  showsAgue(world, { healingRate: 3 });
  world.run("a", onAgue("adjust", { healingRate: 1 }));
  world.advance(DAY, "d100=100");
  showsAgue(world, { healingRate: 1 });
});

describe("a relapse", () => {
  const recurring = {
    ...brief,
    incubation: "1 hour",
    immunizes: true,
    traumas: [scar],
    relapse: { after: "1d6 days", chance: 60 },
  };

  test("10.4 wakes that long after the last onset, with no incubation, and what it leaves waits for the last bout", () => {
    const world = given(EVERY, afflict(ague, recurring), onAgue("reveal"));
    world.advance(HOUR + DAY, "d100=60 d6=4");
    shows(world, { traumas: [], cases: { ague: { phase: "dormant" } } });
    expect(world.state("a").immunities).toEqual([]);
    world.advance(3 * DAY);
    showsAgue(world, { phase: "symptomatic", onsetAt: HOUR + 4 * DAY, diagnosed: true });
    world.advance(DAY, "d100=61");
    shows(world, { traumas: ["Scar"], cases: { ague: { phase: "recovered" } } });
    expect(world.state("a").immunities).toEqual(["ague"]);
  });

  test("10.4 players see a recovery, exactly as when there is no relapse", () => {
    const seen = (dice) => {
      const world = given(EVERY, afflict(ague, { ...recurring, traumas: [] }));
      const events = world.advance(HOUR + DAY, dice).filter(({ only }) => only !== "gm");
      return { events, report: world.report("a", false) };
    };
    expect(seen("d100=1 d6=6")).toEqual(seen("d100=99"));
  });

  test("10.4 it comes no sooner than a day after the bout, and starts afresh", () => {
    const world = given(EVERY, afflict(ague, { relapse: { after: "1 hour" } }), onAgue("adjust", { courseBonus: 5 }));
    world.advance(2 * DAY, "d100=5");
    showsAgue(world, { phase: "symptomatic", onsetAt: 2 * DAY, healingRate: 4, courseBonus: 0 });
  });

  test("9.4 doses of its cure count from bout to bout", () => {
    const world = given(
      EVERY,
      afflict(ague, { ...brief, cure: { name: "Bark", doses: 2 }, relapse: { after: "2 days" } }),
    );
    world.run("a", dose({ name: "Bark" }));
    world.advance(2 * DAY);
    world.run("a", dose({ name: "Bark" }));
    showsAgue(world, { phase: "recovered" });
  });

  test("10.4 a century of them finishes, and leaves a bounded record", () => {
    const world = given(EVERY, afflict(ague, { ...brief, relapse: { after: "3 days" } }));
    expect(world.advance(100 * YEAR).filter(({ kind }) => kind === "onset")).toHaveLength(12_166);
    expect(world.state("a").cases.length).toBeLessThanOrEqual(13);
  });
});

describe("catching it again", () => {
  const venom = { ...rot, subtype: "poison", save: { dc: 12, degrees: true } };

  test("10.5 worsens a staged poison by one stage, or two on a critical, and not a staged disease", () => {
    const world = given(NPC, afflict(venom));
    world.run("a", expose(venom), "d20=2");
    shows(world, { cases: { rot: { stage: 3 } } });
    shows(given({}, afflict(venom), afflict(venom)), { cases: { rot: { stage: 2 } } });
    shows(given({}, afflict(rot), afflict(rot)), { cases: { rot: { stage: 1 } } });
  });

  test("10.5 a restart looks to players like the end of the bout, and gives no immunity", () => {
    const habit = afflict(ague, { ...brief, incubation: "2 hours", redose: "restart", immunizes: true });
    const world = given({}, habit, habit);
    expect(world.state("a").cases).toHaveLength(1);
    world.advance(3 * HOUR);
    world.run("a", habit);
    showsAgue(world, { phase: "incubating", onsetAt: 5 * HOUR });
    expect(Object.values(world.report("a", false).cases).map(({ phase }) => phase)).toEqual(["recovered"]);
    expect(world.state("a").immunities).toEqual([]);
  });

  test("10.5 a restart keeps its diagnosis", () => {
    const habit = afflict(ague, { ...brief, incubation: "2 hours", redose: "restart" });
    showsAgue(given({}, habit, onAgue("reveal"), habit), { phase: "incubating", diagnosed: true });
  });

  test("4.3 a Poison that is caught by its save rolls at once, and again for a further dose unless it ignores them", () => {
    const world = given(NPC);
    world.run("a", expose(hemlock, { save: { dc: 10 } }), "d20=1 d20=1");
    world.run("a", afflict(hemlock), "d20=1");
    world.run("a", afflict(hemlock, { redose: "ignore" }));
    shows(world, { harm: 2 });
  });
});

describe("one affliction that becomes another", () => {
  const sore = { name: "Sore", duration: "1 day", becomes: "Ague", traumas: [{ ...scar, duration: "1d4 days" }] };

  test("10.6 does so at a Cured outcome, after the traumas, and not when it is remedied", () => {
    const [waited, remedied] = [given(EVERY), given(EVERY)];
    for (const world of [waited, remedied]) {
      world.define({ ...ague, incubation: "1d6 days" });
      world.run("a", afflict(sore));
    }
    waited.advance(DAY, "d4=1 d6=2");
    showsAgue(waited, { onsetAt: 3 * DAY });
    remedied.run("a", { type: "remedy", case: "sore", strength: "magic" });
    expect(Object.keys(remedied.report("a").cases)).toEqual(["sore"]);
  });

  test("10.6 does not at a Death outcome", () => {
    const world = given(EVERY);
    world.define(ague);
    world.run("a", afflict(sore, { outcome: "death", traumas: [] }));
    world.advance(DAY);
    expect(Object.keys(world.report("a").cases)).toEqual(["sore"]);
  });

  test("10.6 tells the GM when the other has gone meanwhile", () => {
    const world = given(EVERY);
    world.define(ague);
    world.run("a", afflict(sore));
    world.afflictions.clear();
    expect(world.advance(DAY, "d4=1").at(-1)).toMatchObject({ kind: "becomesNothing", only: "gm" });
  });
});
