import { expect, test } from "vitest";
import { readAffliction } from "../../src/rules/afflictions/definition.ts";
import { caseOdds, oddsIfCaught, type Prognosis } from "../../src/rules/afflictions/prognosis/index.ts";
import { onTrial, Trial } from "../../src/rules/afflictions/prognosis/trial.ts";
import { afflict } from "../../src/rules/afflictions/afflict.ts";
import type { Affliction } from "../../src/rules/afflictions/fields.ts";
import { isRunning } from "../../src/rules/afflictions/state.ts";
import { runClock } from "../../src/rules/engine/clock.ts";
import type { Unit } from "../../src/rules/skirmish/unit.ts";
import { aWorld, DAY, HOUR, seededDie, type TestWorld, YEAR } from "./world.ts";

// Each figure is held to four standard errors. With ODDS_HOSTS=80000 those come to under one point.
const HOSTS = Number(process.env.ODDS_HOSTS ?? 4000);

/** Plays one patient by the real rules, but for a body that counts its harm and does not die of it. */
function playOut(original: Unit, world: TestWorld, die, fresh?: Affliction) {
  let [hurt, felled] = [0, false];
  const { body } = original;
  const check = (self) => (felled ||= hurt > 0 && hurt >= body.healthLeft(self));
  const counting = {
    ...body,
    harm: (_tx, self, harm) => ((hurt += body.harmTaken(self, harm, world.settings)), check(self)),
    applyConsequences: (tx, self) => (
      body.applyConsequences!(tx, self),
      self.state.cases.some(isRunning) && check(self)
    ),
  };
  const unit = onTrial({ ...original, body: counting });
  const tx = new Trial(unit, world.now + 50 * YEAR, world.settings, die);
  tx.at = world.now;
  if (fresh) tx.play(unit, () => afflict(tx, unit, { affliction: fresh }));
  const first = unit.state.cases[0]!;
  const from = first.appeared ? first.stage : 0;
  runClock(tx, [unit.id]);
  const bout = tx.events.slice(0, tx.events.findIndex(({ kind }) => kind === "willRelapse") >>> 0);
  return {
    death: Number(body.isDead(unit)),
    ranItsCourse: Number(!fresh?.relapse.after && tx.events.some(({ kind }) => kind === "ranItsCourse")),
    felled: Number(felled),
    harm: bout.reduce((sum, { kind, numbers }) => sum + (kind === "harmed" ? numbers!.amount! : 0), 0),
    worst: Math.max(from, first.stage, ...bout.map(({ facts }) => Number(facts?.stage ?? 0))),
    seconds: first.endedAt === null ? undefined : Math.max(0, first.endedAt - Math.max(world.now, first.onsetAt!)),
  };
}

function expectAgreement(world: TestWorld, odds: Prognosis, seed: number, fresh?: Affliction): void {
  const die = seededDie(seed);
  const runs = Array.from({ length: HOSTS }, () => playOut(world.unit("a")!, world, die, fresh));
  const expectMean = (what: string, wanted: number, values: number[]): void => {
    const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
    const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / values.length;
    const allowed = 4 * Math.sqrt(variance / values.length) + 0.002 * Math.max(1, wanted);
    expect.soft(Math.abs(mean - wanted), `${what}: ${mean} in play, ${wanted} foretold`).toBeLessThan(allowed);
  };
  const each = (value) => runs.flatMap((run) => value(run) ?? []);
  for (const what of ["death", "felled", "harm", ...(odds.relapses ? [] : ["ranItsCourse"])])
    expectMean(
      what,
      odds[what],
      each((run) => run[what]),
    );
  odds.worst.forEach((chance, index) =>
    expectMean(
      `stage ${index + 1}`,
      chance,
      each((run) => Number(run.worst === index + 1)),
    ),
  );
  expectMean(
    "length",
    odds.meanSeconds!,
    each((run) => run.seconds),
  );
}

const stage = (length: string, dice = "", more = {}) => ({
  length,
  harm: dice ? [{ dice, type: "poison" }] : [],
  ...more,
});
const dies = { dies: true };
const days = [stage("1 day"), stage("1 day", "1d6"), stage("1 day", "2d6"), dies];
const rounds = [stage("1 round", "1d10"), stage("1 round", "2d6"), stage("1 round", "3d8")];
const define = (fields) => readAffliction({ name: "Ague", kind: "staged", save: { dc: 12 }, ...fields });
const degrees = { dc: 14, degrees: true };

const FRESH = {
  "degrees and a time limit": [{ save: degrees, stages: rounds, duration: "6 rounds" }, { attributes: { vigor: 16 } }],
  virulent: [{ save: { dc: 9, degrees: true }, virulent: true, stages: days }],
  "three successes, and failures that only repeat": [{ successes: 3, better: "all", worse: 0, stages: [days[1]] }],
  "long moves": [{ save: degrees, better: 2, worse: 2, stages: [...days.slice(0, 3), ...days] }],
  relentless: [
    { relentless: true, stages: [stage("1d4 days", "2d6"), stage("1d6 days", "4d6"), dies], duration: "2d4 days" },
  ],
  "drains beside harm": [
    { stages: [stage("1 day", "1d4", { drain: "1d6" }), stage("1 day", "1d6", { drain: "3d6" })] },
  ],
  "a drain in a hardy patient": [
    { save: { dc: 15 }, stages: [stage("1 day", "4d10", { drain: "8d10" })] },
    { health: 60 },
  ],
  "dice lengths in mixed units, and a Death outcome": [
    {
      stages: [stage("1d4 rounds", "1d4"), stage("2d12 hours"), stage("1d3 days", "2d6")],
      duration: "1d6 days",
      outcome: "death",
      incubation: "1d4 hours",
    },
  ],
  "a stage that stays": [{ stages: [days[1], days[2], {}] }],
  "stages that weaken the save or fail it": [
    {
      stages: [
        stage("1 day"),
        stage("1 day", "1d8", {
          effects: [
            { stat: "vigor", change: -6 },
            { stat: "health", change: -3 },
          ],
        }),
        stage("1 day", "", { effects: [{ fails: "vigor" }] }),
        dies,
      ],
      onset: [{ stat: "fatigue", change: 5 }],
      save: { dc: 7 },
    },
  ],
  "harm that armor meets": [
    { stages: [{ length: "1 hour", harm: [{ dice: "2d6", type: "sharp" }, { dice: "1d6-2" }] }] },
    { armor: 4 },
  ],
  relapses: [
    {
      stages: [stage("1 day"), stage("1d3 days"), dies],
      duration: "4 days",
      relapse: { after: "2d6 weeks", chance: 60 },
    },
  ],
};

test.each(Object.keys(FRESH))("the odds of a fresh staged case agree with play: %s", { timeout: 120_000 }, (title) => {
  const [fields, stats = {}] = FRESH[title];
  const world = aWorld({ a: stats });
  const affliction = define(fields);
  expectAgreement(world, oddsIfCaught(world.unit("a")!, affliction, 0, world.settings), title.length, affliction);
});

const RUNNING = {
  "nursed, treated, and with medicines that run out": (world) => {
    world.run("a", { type: "afflict", affliction: define({ save: { dc: 19 }, stages: days }) });
    world.run("a", { type: "regimen", regimen: "nursed" });
    world.run("a", { type: "adjust", case: "ague", courseBonus: 4 });
    world.run("a", {
      type: "dose",
      medicine: { name: "Tea", duration: "2 days", effects: [{ aid: "course", change: 20 }] },
    });
    world.run("a", {
      type: "dose",
      medicine: { name: "Tonic", duration: "3 days", effects: [{ stat: "vigor", change: 6 }] },
    });
    world.advance(5 * HOUR);
  },
  "part drained, with saves overdue": (world) => {
    const stages = [stage("1 day", "", { drain: "2d6" }), stage("1d4 days", "1d10", { drain: "1d6" })];
    world.run("a", { type: "afflict", affliction: define({ stages, successes: 2, duration: "9 days" }) });
    world.advance(2.5 * DAY);
  },
  "still incubating": (world) => {
    world.run("a", {
      type: "afflict",
      affliction: define({ stages: rounds, incubation: "1 day", duration: "1 minute" }),
    });
    world.advance(HOUR);
  },
};

test.each(Object.keys(RUNNING))(
  "the odds of a running staged case agree with play: %s",
  { timeout: 120_000 },
  (title) => {
    const world = aWorld({ a: {} }, 1);
    world.advance(40 * DAY);
    RUNNING[title](world);
    const unit = world.unit("a")!;
    expectAgreement(world, caseOdds(unit, unit.state.cases[0]!, world.now, world.settings), title.length);
  },
);
