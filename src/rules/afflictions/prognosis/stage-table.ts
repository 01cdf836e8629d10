import { formulaOf, type Level } from "../../engine/dice.ts";
import { LIMITS, ROUND } from "../../engine/terms.ts";
import type { Settings } from "../../engine/transaction.ts";
import { changeCase } from "../cases.ts";
import type { Stage } from "../fields.ts";
import type { Patient } from "../patient.ts";
import { termsOf } from "../saves.ts";
import type { Case } from "../state.ts";
import { saveBonusOf, savesAtStages } from "../targets.ts";
import { certainly, coarsened, meanOf, plus, saveChances, secondsOf, type Spread, totalsOf } from "./chances.ts";
import { damageOfWound, onTrial, Trial } from "./trial.ts";

// Asks the Body what each stage would do to one patient. The answers are plain data, so like cases share their odds.

/** Beyond these, drain and harm are followed in coarser steps, and dice in fewer results. */
const MOST = { drain: 128, hurt: 200, together: 1600, results: 100 };

/** Counts an amount up to `limit` in at most `most` equal steps. */
function scaleFor(limit: number, most: number) {
  const cells = Math.max(1, Math.min(limit, most));
  const step = limit > cells ? (limit - 0.5) / (cells - 0.5) : 1;
  /** An amount between two steps is shared between them, which keeps its mean. */
  const share = ([amount, chance]: Spread[number]): Spread => {
    const [low, over] = [Math.floor(amount / step), (amount / step) % 1];
    return over
      ? [
          [low, chance * (1 - over)],
          [low + 1, chance * over],
        ]
      : [[low, chance]];
  };
  return {
    cells,
    amountAt: (cell: number): number => Math.round(cell * step),
    /** The first cell that counts as at least this much. */
    reaching: (amount: number): number => Math.round((amount - 0.5) / step + 0.5),
    add: (sum: Spread, amounts: Spread): Spread => plus(sum, plus(certainly(0), amounts.flatMap(share), cells), cells),
  };
}
type Scale = ReturnType<typeof scaleFor>;

/** One patient with one case, which can be put at any stage with any more drain. */
class Probe {
  readonly patient: Patient;
  readonly illness: Case;
  readonly settings: Settings;
  readonly #drain: number;
  readonly #wasFailing: boolean;

  constructor(original: Patient, { id, drain }: Case, settings: Settings) {
    const cases = original.state.cases.filter((other) => other.id !== id);
    this.#wasFailing = Boolean(original.body.failing?.({ ...original, state: { ...original.state, cases } }, 0));
    this.patient = onTrial(original);
    this.illness = this.patient.state.cases.find((other) => other.id === id)!;
    this.settings = settings;
    this.#drain = drain;
  }

  at(stage: number, drain = 0): Patient {
    changeCase(this.patient, this.illness, { phase: "symptomatic", stage, drain: this.#drain + drain });
    return this.patient;
  }

  healthLeft = (stage: number, drain = 0): number => this.patient.body.healthLeft(this.at(stage, drain));

  /** The least further drain that kills at a stage, if any does. */
  deadlyDrain(stage: number): number {
    const kills = (drain: number): boolean => this.patient.body.isDrained(this.at(stage, drain));
    let [low, high]: [number, number] = [0, LIMITS.count];
    if (!kills(high)) return Infinity;
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      if (kills(middle)) high = middle;
      else low = middle + 1;
    }
    return low;
  }

  /** Whether a stage wounds the patient each turn, as one that stops its breath does. */
  smothers = (stage: number): boolean => !this.#wasFailing && Boolean(this.patient.body.failing?.(this.at(stage), 0));

  freezes(stage: number, { effects }: Stage): boolean {
    const copy = onTrial(this.at(stage));
    const tx = new Trial(copy, 0, this.settings);
    if (effects.some(({ counters }) => counters)) tx.play(copy, () => copy.body.give(tx, copy, effects, ""));
    return copy.body.isFrozen?.(copy) === true;
  }

  /** For each stage, the chance of each level of a save made at a time, with the help that lasts until then. */
  savesAt(time: number): Record<Level, number>[] {
    const { patient, illness, settings } = this;
    const { save, stages } = illness.affliction;
    const lasts = ({ endsAt }: { endsAt: number | null }): boolean => (endsAt ?? Infinity) >= time;
    patient.state.medicines = patient.state.medicines.filter(lasts);
    patient.state.traumas = patient.state.traumas.filter(lasts);
    return stages.map((_, index) =>
      saveChances(save, termsOf(this.at(index + 1), save), settings.checkDice, saveBonusOf(patient, illness)),
    );
  }
}

/** A stage's harm: its mean in points of damage, and what it takes of the patient's health. */
function harmOf(probe: Probe, stage: number, { harm }: Stage, lengths: Spread, scale: Scale) {
  const { settings } = probe;
  const smothers = probe.smothers(stage);
  const patient = probe.at(stage);
  let [damage, hurt] = [0, certainly(0)];
  for (const { dice, type } of harm) {
    const totals = totalsOf(formulaOf(dice));
    damage += meanOf(totals);
    if (hurt[0]![0] >= scale.cells) continue;
    const taken = (amount: number) => patient.body.harmTaken(patient, { amount: Math.round(amount), type }, settings);
    hurt = scale.add(
      hurt,
      coarsened(totals, 2 * MOST.results).map(([amount, chance]) => [taken(amount), chance]),
    );
  }
  if (!smothers) return { damage, hurt };
  const most = patient.body.failing!(patient, 0)!.turns;
  const turns: Spread = (lengths.length ? lengths : certainly(Infinity)).map(([seconds, chance]) => [
    Math.min(most, Math.floor(seconds / ROUND)),
    chance,
  ]);
  const taken: Spread = turns.map(([wounds, chance]) => [
    patient.body.harmTaken(patient, { wounds }, settings),
    chance,
  ]);
  return { damage: damage + meanOf(turns) * damageOfWound(patient, settings), hurt: scale.add(hurt, taken) };
}

/** All that the odds of a staged case depend on. One that has yet to show enters its stage at `onsetAt`. */
export function stageTableOf(patient: Patient, illness: Case, onsetAt: number, outcomes: Spread, settings: Settings) {
  const { affliction, stage, successes, streak } = illness;
  const probe = new Probe(patient, illness, settings);
  const finite = (amounts: number[]): number => Math.max(1, ...amounts.filter(Number.isFinite));
  // For a patient who is down already, any more harm counts.
  const spare = Math.max(0, 1 - patient.body.healthLeft(patient));
  const deadly = affliction.stages.map(({ drain }, index) => (drain ? probe.deadlyDrain(index + 1) : Infinity));
  const drains = scaleFor(finite(deadly), MOST.drain);
  const harms = affliction.stages.some(({ harm }, index) => harm.length || probe.smothers(index + 1));
  const health = harms ? finite(affliction.stages.map((_, index) => probe.healthLeft(index + 1) + spare)) : 1;
  const hurts = scaleFor(health, Math.min(MOST.hurt, Math.floor(MOST.together / drains.cells)));

  const stages = affliction.stages.map((written, index) => {
    const rolled = written.length ? coarsened(secondsOf(written.length, settings.calendar), MOST.results) : [];
    const lengths: Spread = rolled.map(([seconds, chance]) => [Math.max(ROUND, seconds), chance]);
    const drain = deadly[index]! < Infinity ? totalsOf(formulaOf(written.drain)) : certainly(0);
    return {
      dies: written.dies,
      freezes: probe.freezes(index + 1, written),
      /** Empty for a stage that stays. */
      lengths,
      ...harmOf(probe, index + 1, written, lengths, hurts),
      drain: drains.add(certainly(0), drain),
      deadlyDrain: drains.reaching(deadly[index]!),
      /** The hurt that fells, after each drain. */
      room: Array.from({ length: drains.cells }, (_, cell) =>
        hurts.reaching(probe.healthLeft(index + 1, drains.amountAt(cell)) + spare),
      ),
    };
  });

  const { medicines, traumas } = patient.state;
  const ends = new Set([...medicines, ...traumas].map(({ endsAt }) => endsAt ?? Infinity)).add(Infinity);
  const spans = savesAtStages(affliction) ? [...ends].sort((one, other) => one - other) : [];
  const { better, worse, virulent } = affliction;
  const enters = illness.phase !== "symptomatic";
  return {
    moves: { better, worse, virulent, successes: affliction.successes },
    stages,
    cells: { drain: drains.cells, hurt: hurts.cells },
    /** The saves at each stage, up to each end of some help. Empty where none is made. */
    saves: spans.map((until) => ({ until, chances: probe.savesAt(until) })),
    from: { stage, successes, streak },
    enters,
    at: enters ? onsetAt : illness.testAt,
    outcomes,
    cured: affliction.outcome === "cured",
  };
}
export type StageTable = ReturnType<typeof stageTableOf>;
