import { expect, test } from "vitest";
import { readAffliction } from "../../src/rules/afflictions/definition.ts";
import { AVERAGE_SCORES, caseOdds, prognosisOf } from "../../src/rules/afflictions/prognosis/index.ts";
import { isDead } from "../../src/rules/engine/entity.ts";
import { injuryOdds } from "../../src/rules/skirmish/injury-odds.ts";
import { isSet } from "../../src/rules/skirmish/unit.ts";
import { aWorld, DAY, HOUR, MINUTE, YEAR } from "./world.ts";

const HOSTS = 1000;
const ids = Array.from({ length: HOSTS }, (_, index) => `host${index}`);

/** Copies of a unit that roll every test, in a world with seeded dice. */
function crowdOf(unit, now, seed) {
  const world = aWorld({}, seed);
  world.now = now;
  for (const id of ids) world.units.set(id, { ...unit, id, stats: { ...unit.stats, pace: "every" } });
  return world;
}

/** Holds a share of the crowd to within four standard errors of its chance. */
function expectShare(count, chance, what) {
  const error = Math.sqrt((chance * (1 - chance)) / HOSTS);
  expect(Math.abs(count / HOSTS - chance), what).toBeLessThanOrEqual(4 * error + 1e-9);
}

/** Plays the crowd to the middle of the curve and then to the end, and compares each with the odds. */
function expectAgreement(world, odds, isWell) {
  const count = (counts) => ids.filter((id) => counts(world.unit(id))).length;
  const middle = odds.curve.findLast(({ at }) => at <= odds.medianSeconds) ?? odds.curve[0];
  const events = [...world.events, ...world.advance(middle.at)];
  expectShare(count(isDead), middle.death, "dead by the median");
  expectShare(count(isWell), middle.recovered, "well by the median");

  events.push(...world.advance(20 * YEAR));
  const cured = events.filter(({ kind }) => kind === "ranItsCourse").length;
  const marked = count((unit) => !isDead(unit) && (unit.state.traumas.length || isSet(unit.state, "stone")));
  expectShare(count(isDead), odds.death, "death");
  expectShare(cured, odds.ranItsCourse, "ran its course");
  expectShare(count(isWell) - cured, odds.thrownOff, "thrown off");
  expectShare(marked, odds.trauma, "trauma");
}

// A host that is rid of a poison while dying is not well: it has a few turns left.
const recovered = (unit) =>
  !isDead(unit) && unit.state.cases[0].phase === "recovered" && unit.state.wounds < unit.stats.health;

const traumas = [{ name: "Scars" }];
const lower = (stat, change) => [{ stat, change }];

const FRESH = [
  [{ healingRate: 4 }],
  [{ healingRate: 5, level: 2 }],
  [{ healingRate: 1 }, { endurance: 18, will: 17, courseBonus: 5 }],
  [{ healingRate: 3, duration: "2 days", traumas }],
  [{ healingRate: 4, level: 3, incubation: "2d4 days", duration: "3d6 days", period: "3 days", traumas }],
  [{ healingRate: 5, duration: "1d6 days", outcome: "death", traumas }],
  [{ healingRate: 3, level: 6, period: "7 hours", healingPeriod: "3 hours" }],
  [{ healingRate: 4, level: 2, period: "5 hours", healingPeriod: "13 hours", duration: "2d20 hours" }],
  [{ healingRate: 2, level: 1, duration: "1d4-2 days" }],
  [
    { healingRate: 4, onset: lower("endurance", -5) },
    { endurance: 16, will: 13 },
  ],
  [
    { healingRate: 5, onset: lower("will", 6), duration: "1 week" },
    { endurance: 3, will: 4 },
  ],
  [{ healingRate: 3, level: 2, healingPeriod: "6 hours" }, { courseBonus: 40 }],
  [
    { healingRate: 5, level: 4 },
    { endurance: 0, will: 0 },
  ],
  [
    { healingRate: 2, period: "1 round", duration: "1d6 rounds" },
    { endurance: 30, will: 30 },
  ],
  [{ incubation: "1d6 hours", duration: "2d4 days", traumas }],
  [{ healingRate: 4, incubation: "1d4-1 weeks", period: "1,5 days", duration: "1d2 weeks", outcome: "death" }],
  [
    { healingRate: 4, level: 12, period: "1 month", healingPeriod: "2 days" },
    { endurance: 9, will: 12 },
  ],
  [{ healingRate: 5, period: "2 rounds", onset: [{ status: "suffocation" }] }, { health: 7 }],
  [
    { healingRate: 3, period: "90 min", duration: "1D6+1 Hours", subtype: "poison" },
    { endurance: 13, will: 12 },
  ],
  [{ healingRate: 5, level: 1, period: "1 year", healingPeriod: "1 year", duration: "1d6 years", outcome: "death" }],
  [{ kind: "poison", power: 7 }],
  [
    { kind: "toxify", power: 8 },
    { vigor: 14, health: 3 },
  ],
  [{ kind: "poison", power: 2, incubation: "1d4 minutes", onWound: lower("vigor", -3) }],
  [{ kind: "toxify", power: 6, incubation: "1d3 rounds", onset: lower("fatigue", 10) }],
  [{ kind: "toxify", power: 6, onWound: lower("health", -1) }],
  [{ kind: "toxify", power: 6, onWound: [{ status: "petrify", counters: 2 }] }],
  [{ kind: "poison", power: 4, onWound: [{ status: "suffocation" }] }, { health: 12 }],
].map(([fields, host], seed) => [fields, { ...AVERAGE_SCORES, ...host }, seed]);

test.each(FRESH)("the odds of a fresh case agree with play: %j", (fields, host, seed) => {
  const { health, courseBonus, ...attributes } = host;
  const affliction = { name: "Ague", ...fields };
  const world = crowdOf(aWorld({ a: { attributes, health } }).unit("a"), 0, seed);
  world.run(ids, { type: "afflict", affliction });
  if (courseBonus) world.run(ids, { type: "adjust", case: "ague", courseBonus });
  expectAgreement(world, prognosisOf(readAffliction(affliction), host, world.settings), recovered);
});

const afflict = (world, fields, dice) =>
  world.run("a", { type: "afflict", affliction: { name: "Ague", ...fields } }, dice);

const RUNNING = {
  "between tests, with modifiers": (world) => {
    afflict(world, { healingRate: 4, level: 4, healingPeriod: "10 hours", duration: "6 days", traumas });
    world.advance(7 * HOUR);
    world.run("a", { type: "adjust", case: "ague", healingRate: 3, courseBonus: 4, healingModifier: 15 });
  },
  "with tests overdue": (world) => {
    afflict(world, { healingRate: 5, duration: "5 days" });
    world.advance(3.5 * DAY);
    world.run("a", { type: "resolve", mode: "next" }, "d100=51");
  },
  "still incubating": (world) => {
    afflict(world, { healingRate: 4, incubation: "3 days", duration: "4 days", onset: lower("will", 8) });
    world.advance(DAY);
  },
  "under another case's effects": (world) => {
    afflict(world, { healingRate: 4 });
    afflict(world, { name: "Blessing", onset: lower("endurance", 8) });
  },
  "a Poison in a wounded host": (world) => {
    world.run("a", { type: "wound", count: 2 });
    afflict(world, { kind: "poison", power: 5, onWound: lower("vigor", -1) }, "d20=1");
    world.advance(MINUTE / 2);
  },
  "a Poison in a dying host that is stabilized": (world) => {
    afflict(world, { kind: "poison", power: 1 }, "d20=1");
    world.run("a", { type: "wound", count: 5 });
    world.run("a", { type: "status", status: "stabilized", active: true });
  },
  "a Toxify with turns overdue": (world) => {
    afflict(world, { kind: "toxify", power: 7 }, "d20=1");
    world.advance(20);
  },
};

test.each(Object.keys(RUNNING))("the odds of a running case agree with play: %s", (title) => {
  const world = aWorld();
  world.advance(40 * DAY);
  RUNNING[title](world);
  const unit = world.unit("a");
  const odds = caseOdds(unit, unit.state.cases[0], world.now, world.settings);
  const isWell = (host) => !isDead(host) && host.state.cases[0].phase === "recovered" && host.state.turnAt === null;
  expectAgreement(crowdOf(unit, world.now, title.length), odds, isWell);
});

const INJURED = {
  undressed: () => {},
  dressed: (world) => world.run("a", { type: "dress", injury: "bleed", dressed: true }),
  "infected by a test, and treated": (world) => {
    world.advance(DAY);
    world.run("a", { type: "resolve", mode: "next" }, "d100=100");
    world.run("a", { type: "adjust", case: "infection", courseBonus: 25 });
  },
  "infected between tests, then dressed": (world) => {
    world.advance(5 * HOUR);
    world.run("a", { type: "status", status: "infection", active: true });
    world.run("a", { type: "dress", injury: "bleed", dressed: true });
  },
};

test.each(Object.keys(INJURED))("the odds of an injury agree with play: %s", (title) => {
  const world = aWorld({ a: { health: 4 } });
  world.advance(40 * DAY);
  world.run("a", { type: "wound", count: 4, damageType: "sharp" });
  world.run("a", { type: "status", status: "stabilized", active: true });
  INJURED[title](world);
  const unit = world.unit("a");
  const odds = injuryOdds(unit, world.now, world.settings);
  expectAgreement(crowdOf(unit, world.now, title.length), odds, (host) => !isDead(host) && !host.state.wounds);
});
