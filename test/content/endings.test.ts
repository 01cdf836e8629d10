import { describe, expect, test } from "vitest";
import { AVERAGE_SCORES, prognosisOf } from "../../src/rules/afflictions/prognosis/index.ts";
import { isCureFor } from "../../src/rules/afflictions/remedies.ts";
import { isRunning } from "../../src/rules/afflictions/state.ts";
import { isDead } from "../../src/rules/engine/entity.ts";
import { aWorld as aToyWorld } from "../rules/afflictions/toy.ts";
import { aWorld, DAY, YEAR } from "../rules/world.ts";
import { HOST_BODIES } from "./hosts.ts";
import { AFFLICTIONS, afflictionFor, aStockedWorld, MEDICINES } from "./packs.ts";

/** Each game that the compendium is played in: its world, and a patient of it with average scores and some health. */
const BODIES = [
  { game: "our own game", makeWorld: aWorld, health: 6, patient: (health) => ({ health }) },
  { game: "a game of hit points", makeWorld: aToyWorld, health: 30, patient: (health) => ({ health }) },
  ...HOST_BODIES,
];

const CROWD = Array.from({ length: 40 }, (_, index) => `p${index}`);
const LIFETIME = 120 * YEAR;
const HARDY = 1000;

const running = (world, id, key) => world.state(id).cases.some((one) => one.affliction.key === key && isRunning(one));

describe.each(BODIES)("in $game", ({ makeWorld, health, patient, drainsByHand }) => {
  function stricken(affliction, ids, spec) {
    const world = aStockedWorld(Object.fromEntries(ids.map((id) => [id, spec])), 1, makeWorld);
    world.run(ids, { type: "afflict", affliction });
    return world;
  }

  test.each(AFFLICTIONS)("$name ends, kills and lingers as often as its prognosis says", (affliction) => {
    const { key, relapse, dormant, stages } = affliction;
    const world = stricken(affliction, CROWD, patient(health));
    const odds = prognosisOf(affliction, { ...AVERAGE_SCORES, health }, world.settings);
    // What comes back without fail, or repeats a stage for ever, shows that within a few years.
    const repeats = drainsByHand && stages.some(({ drain }) => drain) && odds.lingers > 0.99;
    const endless = repeats || (relapse.after && relapse.chance === 100);
    if (dormant) world.run(CROWD, { type: "wake", case: key });
    world.advance(endless ? 2 * YEAR : LIFETIME);

    const share = (holds) => CROWD.filter(holds).length / CROWD.length;
    const near = (seen, least, most = least) => {
      const slack = (chance) =>
        chance > 0 && chance < 1 ? 3.5 * Math.sqrt((chance * (1 - chance)) / CROWD.length) + 0.03 : 0;
      expect(seen).toBeGreaterThanOrEqual(least - slack(least));
      expect(seen).toBeLessThanOrEqual(most + slack(most));
    };
    // Nobody gives first aid here, so those whom harm fells may die of it too.
    const wounds =
      affliction.kind === "poison" || affliction.kind === "toxify" || stages.some(({ harm }) => harm.length);
    near(
      share((id) => isDead(world.unit(id))),
      wounds ? Math.min(odds.death, odds.danger) : odds.death,
      wounds ? Math.max(odds.danger, 0.01) : odds.death,
    );
    near(
      share((id) => !isDead(world.unit(id)) && running(world, id, key)),
      wounds ? 0 : odds.lingers,
      odds.lingers + odds.frozen,
    );
  });

  test.each(AFFLICTIONS)("$name yields to its remedy and to its cure", (affliction) => {
    const { key, remedy, cure } = affliction;
    expect(remedy !== "none" || cure.name !== "").toBe(true);
    const world = stricken({ ...affliction, dormant: true }, ["remedied", "cured"], patient(HARDY));
    if (remedy !== "none") world.run("remedied", { type: "remedy", case: key, strength: remedy });
    const medicine = MEDICINES.find((one) => isCureFor(one, affliction));
    for (let dose = 0; cure.name && dose < cure.doses; dose++) {
      world.run("cured", medicine ? { type: "dose", medicine } : { type: "cure", case: key });
      world.advance(DAY);
    }
    expect([running(world, "remedied", key), running(world, "cured", key)]).toEqual([remedy === "none", !cure.name]);
  });

  test("the wolf returns with every moon", () => {
    const world = stricken(afflictionFor("wolf-moon"), ["a"], patient(health));
    const onsets = world.advance(YEAR).flatMap(({ kind, at }) => (kind === "onset" ? at : []));
    expect(onsets.slice(1).map((at, index) => (at - onsets[index]) / DAY)).toEqual(Array(onsets.length - 1).fill(29.5));
    expect(onsets.length).toBeGreaterThanOrEqual(12);
  });

  test("some of those who take ghoul fever rise", () => {
    const world = stricken(afflictionFor("ghoul-fever"), CROWD, patient(health));
    world.advance(YEAR);
    expect(CROWD.some((id) => running(world, id, "the-grave-hunger"))).toBe(true);
  });
});
