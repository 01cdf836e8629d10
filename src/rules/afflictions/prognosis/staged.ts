import TinyQueue from "tinyqueue";
import { LEVELS } from "../../engine/dice.ts";
import { ROUND } from "../../engine/terms.ts";
import { afterSave, type Progress, stageAfter } from "../stages.ts";
import { NEGLIGIBLE, type Spread } from "./chances.ts";
import { type Crowd, Crowds } from "./crowd.ts";
import { Endings, held, INSTANT } from "./endings.ts";
import { type Exits, extrapolate, Ledger, type Mark, type Series } from "./ledger.ts";
import type { StageTable } from "./stage-table.ts";

/** About a tenth of a second's work. A longer run is carried on from the pattern that it has settled into. */
const MOST_WORK = 3e7;
const WORK_OF_GROUP = 300;
/** Patients are followed together if their times differ by under a part in this many, and in this many of the time limit. */
const [PARTS_OF_TIME, PARTS_OF_LIMIT] = [32, 256];

/** Patients who stand alike, at their mean time. */
interface Group extends Progress {
  enters: boolean;
  at: number;
  size: number;
  crowd: Crowd;
}
type Groups = Map<number, Group>;

/** Takes every way through the stages at once, in order of time. */
class Walk {
  readonly ledger: Ledger;
  readonly #table: StageTable;
  readonly #crowds: Crowds;
  readonly #horizon: number;
  /** Those who wait for a stage's end, by slot of time. */
  readonly #waiting = new Map<number, Groups>();
  readonly #slots = new TinyQueue<number>();

  constructor(table: StageTable) {
    this.#table = table;
    this.ledger = new Ledger(table.stages.length);
    this.#crowds = new Crowds(table, this.ledger);
    this.#horizon = table.outcomes.at(-1)?.[0] ?? Infinity;
  }

  run(): Ledger {
    const { from, enters, at } = this.#table;
    if (at === null) return this.ledger;
    const everybody = { ...from, enters, at, size: 1, crowd: this.#crowds.whole() };
    if (enters) this.#arrive(everybody);
    else this.#wait(everybody, [[0, 1]]);
    const early = this.#runFor(MOST_WORK / 2);
    const late = this.#runFor(MOST_WORK);
    if (early && late) extrapolate(early, late, this.#horizon);
    return this.ledger;
  }

  /** Returns how things stand if the work ran out first. */
  #runFor(work: number): Mark | undefined {
    while (this.#slots.length && this.#crowds.work < work) {
      const slot = this.#slots.pop()!;
      const [due, arrivals]: Groups[] = [this.#waiting.get(slot)!, new Map()];
      this.#waiting.delete(slot);
      for (const group of due!.values()) if (group.size > NEGLIGIBLE) this.#step(group, arrivals!);
      for (const group of arrivals!.values()) this.#arrive(group);
    }
    let [all, standing, time] = [0, 0, 0];
    for (const groups of this.#waiting.values())
      for (const { at, size, crowd } of groups.values()) {
        all += size;
        time += size * at;
        standing += this.#crowds.count(crowd).standing;
      }
    return all ? this.ledger.mark(time / all, all, standing) : undefined;
  }

  /** Rule 8.5. */
  #step(group: Group, arrivals: Groups): void {
    const { moves, stages, saves } = this.#table;
    const { at, stage } = group;
    const chances = saves.find(({ until }) => at <= until)?.chances[stage - 1];
    if (!chances)
      return this.#join(arrivals, { ...group, stage: stageAfter({ stages }, stage, 1), enters: true }, group, at, 1);
    for (const level of LEVELS) {
      if (chances[level] < NEGLIGIBLE) continue;
      const next = afterSave({ ...moves, stages }, group, level);
      if (next.stage < 1) this.#crowds.leave(group.crowd, "thrownOff", at, chances[level]);
      else this.#join(arrivals, next, group, at, chances[level]);
    }
  }

  #arrive(group: Group): void {
    const crowd = group.enters ? this.#crowds.enter(group.crowd, group.stage, group.at) : group.crowd;
    const size = crowd ? this.#crowds.count(crowd).all : 0;
    if (crowd && size)
      this.#wait({ ...group, crowd, size, enters: false }, this.#table.stages[group.stage - 1]!.lengths);
  }

  #wait(group: Group, lengths: Spread): void {
    // Lengths that end in one slot are joined as one.
    let [slot, at, share] = [0, 0, 0];
    const flush = (): void => {
      if (!share) return;
      if (!this.#waiting.has(slot)) this.#slots.push(slot);
      const groups = this.#waiting.get(slot) ?? new Map();
      this.#waiting.set(slot, groups);
      this.#join(groups, group, group, at, share);
      share = 0;
    };
    for (const [length, chance] of lengths) {
      const due = group.at + length;
      if (due >= this.#horizon) break;
      const own = this.#slotOf(due);
      if (own !== slot) flush();
      slot = own;
      at = share ? at + (due - at) * (chance / (share + chance)) : due;
      share += chance;
    }
    flush();
    this.#crowds.work += 20 * lengths.length;
  }

  #slotOf(time: number): number {
    const start = this.#table.at!;
    const [passed, limit] = [time - start, this.#horizon - start];
    return Math.floor(PARTS_OF_TIME * Math.log1p(passed / ROUND)) + Math.floor((PARTS_OF_LIMIT * passed) / limit);
  }

  /** Puts a share of a group with those who stand as `to` does. */
  #join(groups: Groups, to: Progress & { enters: boolean }, from: Group, at: number, share: number): void {
    const { stage, successes, streak, enters } = to;
    const key = ((successes * 2 + streak) * 2 + Number(enters)) * this.#table.stages.length + stage;
    const group = groups.get(key) ?? { stage, successes, streak, enters, at, size: 0, crowd: this.#crowds.empty() };
    const size = from.size * share;
    if (!size) return;
    groups.set(key, group);
    group.size += size;
    group.at += (at - group.at) * (size / group.size);
    this.#crowds.add(group.crowd, from.crowd, share);
    this.#crowds.work += WORK_OF_GROUP;
  }
}

/** A series in order of time, less what an earlier outcome forestalls. No stage step is made at or after it (8.6). */
function beforeOutcome({ entries }: Series, outcomes: Spread): Series["entries"] {
  let [next, notYetDue] = [0, 1];
  return entries
    .toSorted((one, other) => one.at - other.at)
    .map(({ at, amount }) => {
      for (; next < outcomes.length && outcomes[next]![0] <= at; next++)
        notYetDue = next + 1 < outcomes.length ? notYetDue - outcomes[next]![1] : 0;
      return { at, amount: amount * notYetDue };
    });
}

const totalOf = (series: Series, outcomes: Spread): number =>
  beforeOutcome(series, outcomes).reduce((sum, { amount }) => sum + amount, 0);

function endingsOf({ death, thrownOff, frozen }: Exits, felled: Series[], outcomes: Spread, cured: boolean): Endings {
  const endings = new Endings();
  for (const series of [death, ...felled, thrownOff])
    for (const { at, amount } of beforeOutcome(series, outcomes))
      endings.add(series === thrownOff ? "thrownOff" : "death", at, amount);
  endings.frozen = totalOf(frozen, outcomes);

  const exits = [death, thrownOff, frozen, ...felled].flatMap(({ entries }) => entries);
  exits.sort((one, other) => other.at - one.at);
  let left = 1;
  for (const [at, chance] of outcomes) {
    while (exits.length && exits.at(-1)!.at < at) left -= exits.pop()!.amount;
    if (left > 1e-9) endings.add(cured ? "ranItsCourse" : "death", at, left * chance);
  }
  return endings;
}

/** Follows a staged case (8). The outcome's date is independent of the saves, so one walk serves every date. */
export function followStages(table: StageTable): Endings {
  const { enters, at, from, cured } = table;
  // The first stage is entered even if the outcome comes at once.
  const outcomes: Spread = table.outcomes.map(([due, chance]) => [enters ? Math.max(due, at! + INSTANT) : due, chance]);
  const { all, standing, felled, harm, reached } = new Walk({ ...table, outcomes }).run();
  const endings = endingsOf(all, [], outcomes, cured);
  endings.harm = totalOf(harm, outcomes);
  endings.felled = totalOf(felled, outcomes);
  const reaches = reached.map((series, index) => (index < from.stage ? 1 : held(totalOf(series, outcomes))));
  endings.worst = reaches.map((chance, index) => held(chance - (reaches[index + 1] ?? 0)));
  if (endings.felled) endings.unaided = endingsOf(standing, [felled], outcomes, cured);
  return endings;
}
