import { standsStill } from "../skirmish/consequences.ts";
import { HOLDABLE, nextStep, type Step, stepId } from "./steps.ts";
import type { Settings } from "./transaction.ts";
import { isOneOf, type Pace } from "./terms.ts";
import type { Case, Unit } from "../skirmish/unit.ts";

const isSpreading = ({ spreadAt }: Case): boolean => spreadAt !== null;

/** An NPC that carries an outbreak rolls every test, or one advance could not run the epidemic. */
export const paceOf = (unit: Unit, settings: Settings): Pace =>
  unit.stats.pace || (unit.type === "npc" && unit.state.cases.some(isSpreading) ? "every" : settings.pace[unit.type]);

/** Whether a due step of this kind waits for an answer. Under `once`, a unit that is held stays so until nothing is overdue (6.4). */
export function waits(unit: Unit, step: Step, settings: Settings): boolean {
  const pace = paceOf(unit, settings);
  return (pace === "ask" || (pace === "once" && unit.state.heldAt !== null)) && isOneOf(HOLDABLE, step.kind);
}

export function heldStep(unit: Unit, now: number, settings: Settings): Step | undefined {
  const step = nextStep(unit);
  return step && step.at <= now && waits(unit, step, settings) ? step : undefined;
}

/** The next onset, test or outcome of any character. One that waits for an answer has nothing coming. */
export function nextHappening(units: readonly Unit[], now: number): { unit: Unit; step: Step } | undefined {
  let first: { unit: Unit; step: Step } | undefined;
  for (const unit of units) {
    const step = unit.type === "character" ? nextStep(unit, "spread") : undefined;
    if (step && step.at > now && step.at < (first?.step.at ?? Infinity)) first = { unit, step };
  }
  return first;
}

/** The span of world time in which the clock has nothing to do for a unit: from `from`, and before `until`. */
export function quietSpan(unit: Unit, settings: Settings): { from: number; until: number } {
  const { state } = unit;
  if (state.stoppedAt !== null) return { from: -Infinity, until: standsStill(unit) ? Infinity : -Infinity };
  const step = nextStep(unit);
  const announced = step && state.heldStep === stepId(unit, step) && waits(unit, step, settings);
  return {
    from: state.heldAt ?? -Infinity,
    until: Math.min(announced ? Infinity : (step?.at ?? Infinity), state.countersAt ?? Infinity),
  };
}

/** Whether skipping now would bring a Death outcome, of which the GM is told first (6.5). */
export const skipBringsDeath = ({ state }: Unit, now: number): boolean =>
  state.cases.some(
    ({ phase, outcomeAt, affliction }) =>
      (phase === "symptomatic" || phase === "incubating") &&
      affliction.outcome === "death" &&
      outcomeAt !== null &&
      outcomeAt <= now,
  );
