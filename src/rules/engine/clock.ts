import TinyQueue from "tinyqueue";
import { meetHazards } from "../afflictions/contagion.ts";
import { runCounters } from "../skirmish/counters.ts";
import { isHeld } from "./events.ts";
import { heldStep, paceOf, waits } from "./pace.ts";
import { refuse } from "./refusal.ts";
import { breakBonds, applyConsequences } from "../skirmish/consequences.ts";
import { HOLDABLE, nextStep, playStep, RANK, type Step, stepId, waive } from "./steps.ts";
import type { Transaction } from "./transaction.ts";
import { isOneOf } from "./terms.ts";
import { caseLabel, isDead, type Unit } from "../skirmish/unit.ts";
import { term } from "./labels.ts";

/** Says whether a due step is played now. */
type Goes = (step: Step) => boolean;

/** The unit's next step that goes, after the counters that fall before it. With none, counters run to the present. */
function readyStep(tx: Transaction, unit: Unit, goes: Goes): Step | undefined {
  const { now } = tx.world;
  for (;;) {
    const next = nextStep(unit);
    const step = next && next.at <= now && goes(next) ? next : undefined;
    if (!runCounters(tx, unit, step?.at ?? now, !step || RANK[step.kind] > RANK.turn)) return step;
  }
}

const seriesOf = (step: Step): string | undefined =>
  step.kind === "course" || step.kind === "healing" || step.kind === "injuryHealing"
    ? step.kind + (step.case?.id ?? "")
    : undefined;

/** One unit's way through one advance. */
interface Runner {
  unit: Unit;
  place: number;
  goes: Goes;
  /** The series that have had their one test, under `once`. */
  tested: string[];
  step: Step | undefined;
}

interface Entry {
  at: number;
  runner: Runner;
  step: Step;
}

const byTime = (one: Entry, other: Entry): number =>
  one.at - other.at || one.runner.place - other.runner.place || (one.runner.unit.id < other.runner.unit.id ? -1 : 1);

function runnerFor(tx: Transaction, unit: Unit): Runner {
  const { settings } = tx.world;
  const tested: string[] = [];
  const goes: Goes = (step) => {
    if (tested.length && tested.includes(seriesOf(step) ?? "") && paceOf(unit, settings) === "once")
      unit.state.heldAt ??= step.at;
    return !waits(unit, step, settings);
  };
  return { unit, place: tx.placeOf(unit.id), goes, tested, step: undefined };
}

function tellHeld(tx: Transaction, unit: Unit, step: Step): void {
  const facts = { step: term("step", step.kind), ...(step.case && { case: caseLabel(step.case) }) };
  tx.tell(step.case ? "heldCase" : "held", unit, { facts, only: "owner", ref: stepId(unit, step) });
}

/** Asks again for steps that were held before this job, if it has anything else to tell. No unit changes. */
export function remind(tx: Transaction, ids: readonly string[]): void {
  const { now, settings } = tx.world;
  if (!ids.length || tx.events.every(({ only }) => only === "gm")) return;
  const asked = new Set(tx.events.filter(isHeld).map(({ unit }) => unit));
  for (const id of ids) {
    tx.guard(id, (unit) => {
      const step = heldStep(unit, now, settings);
      if (step && !asked.has(id)) tellHeld(tx, unit, step);
    });
  }
}

/** Records what is held, and tells of it once. */
function announce(tx: Transaction, unit: Unit): void {
  const { state } = unit;
  const step = heldStep(unit, tx.world.now, tx.world.settings);
  const id = step ? stepId(unit, step) : "";
  if (step && id !== state.heldStep) tellHeld(tx, unit, step);
  state.heldStep = id;
  // A unit that was held when its clock stopped is still so when it goes on.
  if (state.stoppedAt === null) state.heldAt = step?.at ?? null;
}

/** Brings a unit in line with what changed outside the rules: its sheet, its gear, its place, its holders. */
export function admit(tx: Transaction, unit: Unit): void {
  const { state } = unit;
  if (!isDead(unit)) meetHazards(tx, unit);
  applyConsequences(tx, unit);
  breakBonds(tx, unit);
  if (state.heldAt === null || state.stoppedAt !== null) return;
  if ((nextStep(unit)?.at ?? Infinity) > tx.world.now) state.heldAt = null;
}

/** Plays what is due for some units, each at its pace, in one order of time so that they can affect each other. */
export function runClock(tx: Transaction, ids: Iterable<string>): void {
  const { now, settings } = tx.world;
  const runners = new Map<string, Runner>();
  const queue = new TinyQueue<Entry>([], byTime);
  const enqueue = (runner: Runner): void => {
    const step = (runner.step = readyStep(tx, runner.unit, runner.goes));
    if (step) queue.push({ at: step.at, runner, step });
  };
  const schedule = (unit: Unit): void => {
    const runner = runners.get(unit.id) ?? runnerFor(tx, unit);
    runners.set(unit.id, runner);
    enqueue(runner);
  };

  for (const id of ids) tx.guard(id, schedule);
  for (let entry = queue.pop(); entry; entry = queue.pop()) {
    const { runner, step } = entry;
    if (runner.step !== step) continue;
    tx.guard(runner.unit.id, (unit) => {
      const series = paceOf(unit, settings) === "once" && seriesOf(step);
      if (series) runner.tested.push(series);
      const reached = playStep(tx, unit, step, now);
      enqueue(runner);
      if (reached) for (const id of reached) tx.guard(id, schedule);
    });
  }
  tx.at = now;
}

/** Ends a job: whatever it made due is played, and whatever is now held is told. */
export function finish(tx: Transaction): void {
  const { now } = tx.world;
  const isDue = (unit: Unit): boolean =>
    Math.min(nextStep(unit)?.at ?? Infinity, unit.state.countersAt ?? Infinity) <= now;
  runClock(
    tx,
    tx.units.filter(isDue).map(({ id }) => id),
  );
  for (const { id } of tx.units) {
    tx.guard(id, (unit) => {
      // The world does not yet know of a hold that began in this job.
      breakBonds(tx, unit);
      announce(tx, unit);
    });
  }
}

export const ANSWERS = ["next", "day", "all", "skip"] as const;

/** Answers a held step (6.5). `day` plays a day's worth of steps, counted from the held one. */
export function answer(tx: Transaction, unit: Unit, mode: (typeof ANSWERS)[number], named?: string): void {
  const { now, settings } = tx.world;
  const held = heldStep(unit, now, settings) ?? refuse("nothingHeld", { unit: { unit: unit.id } });
  if (named !== undefined && named !== stepId(unit, held)) refuse("alreadyAnswered");

  if (mode === "next") {
    playStep(tx, unit, held);
  } else if (mode === "skip") {
    tx.tell("skipped", unit);
    const asks = paceOf(unit, settings) === "ask";
    playWhile(
      tx,
      unit,
      now,
      (step) => !(asks && isOneOf(HOLDABLE, step.kind)),
      () => waive(tx, unit),
    );
  } else {
    const until = mode === "all" ? Infinity : held.at + settings.calendar.day;
    playWhile(tx, unit, Math.min(now, until), (step) => step.at < until);
  }
  tx.at = now;
}

function playWhile(tx: Transaction, unit: Unit, until: number, goes: Goes, before?: () => void): void {
  for (;;) {
    before?.();
    const step = readyStep(tx, unit, goes);
    if (!step) return;
    playStep(tx, unit, step, until);
  }
}
