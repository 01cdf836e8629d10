import { INFECTION } from "../afflictions/definition.ts";
import { onset, removeTrauma, wake } from "../afflictions/cases.ts";
import { contagionTest, hazardPeriod, spread, strike } from "../afflictions/contagion.ts";
import { courseTest, healingTest, injuryHealingTest, outcome } from "../afflictions/course.ts";
import { beatAfter, periodOf } from "./duration.ts";
import { POISON_PERIOD, poisonRoll } from "../afflictions/poison.ts";
import type { Transaction } from "./transaction.ts";
import { ROUND } from "./terms.ts";
import { freeTurns } from "../skirmish/turns.ts";
import { type Case, inFight, runningCase, type Unit } from "../skirmish/unit.ts";

/** The order of steps that are due at the same moment (6.3). Counters fall between `turn` and `poison`. */
export const STEP_ORDER = [
  "contagion",
  "hazard",
  "turn",
  "poison",
  "wake",
  "onset",
  "course",
  "healing",
  "injuryHealing",
  "outcome",
  "trauma",
  "spread",
] as const;
export type StepKind = (typeof STEP_ORDER)[number];

/** The steps that a pace can hold. The rest just happen. */
export const HOLDABLE = ["contagion", "turn", "poison", "course", "healing", "injuryHealing", "outcome"] as const;

export const RANK = Object.fromEntries(STEP_ORDER.map((kind, rank) => [kind, rank])) as Record<StepKind, number>;

export interface Step {
  kind: StepKind;
  at: number;
  /** Its place in the list that it belongs to: cases, exposures, hazards or traumas. */
  index: number;
  case?: Case;
}

function earlier(
  best: Step | undefined,
  kind: StepKind,
  at: number | null,
  index = 0,
  illness?: Case,
): Step | undefined {
  if (at === null || (best && (best.at < at || (best.at === at && RANK[best.kind] <= RANK[kind])))) return best;
  return { kind, at, index, case: illness };
}

/** A unit's next step, due or not, leaving out counters and any kind given. */
export function nextStep(unit: Unit, without?: "turn" | "hazard" | "spread"): Step | undefined {
  const { state } = unit;
  if (state.stoppedAt !== null || unit.still) return undefined;
  let best = without === "turn" ? undefined : earlier(undefined, "turn", state.turnAt);
  let index = 0;
  for (const illness of state.cases) {
    if (illness.phase === "symptomatic") {
      const { kind } = illness.affliction;
      if (kind === "course") best = earlier(best, "course", illness.testAt, index, illness);
      else if (kind === "poison" && !inFight(unit)) best = earlier(best, "poison", illness.testAt, index, illness);
      best = earlier(best, "healing", illness.healingAt, index, illness);
      best = earlier(best, "outcome", illness.outcomeAt, index, illness);
    } else if (illness.phase === "incubating") best = earlier(best, "onset", illness.onsetAt, index, illness);
    else best = earlier(best, "wake", illness.wakeAt, index, illness);
    if (without !== "spread") best = earlier(best, "spread", illness.spreadAt, index, illness);
    index++;
  }
  if (state.injuryTestAt !== null && !healingSuspended(unit)) best = earlier(best, "injuryHealing", state.injuryTestAt);
  for (index = 0; index < state.exposures.length; index++)
    best = earlier(best, "contagion", state.exposures[index]!.at, index);
  for (index = 0; without !== "hazard" && index < state.hazards.length; index++)
    best = earlier(best, "hazard", state.hazards[index]!.at, index);
  for (index = 0; index < state.traumas.length; index++)
    best = earlier(best, "trauma", state.traumas[index]!.endsAt, index);
  return best;
}

/** Rule 5.13. */
export const healingSuspended = ({ state }: Unit): boolean => runningCase(state, INFECTION)?.phase === "symptomatic";

/** Names a step for the button that answers it. It tells a player nothing that the prompt does not. */
export const stepId = (unit: Unit, step: Step): string =>
  [
    step.kind,
    step.at,
    step.case?.id ?? (step.kind === "contagion" ? unit.state.exposures[step.index]?.number : ""),
  ].join(":");

/** Plays a step, dated when it was due. `until` bounds those played with it. Returns other units that it reached. */
export function playStep(tx: Transaction, unit: Unit, step: Step, until = step.at): string[] | void {
  const { state } = unit;
  const illness = step.case!;
  tx.at = step.at;
  tx.trimEvents();
  switch (step.kind) {
    case "contagion":
      return contagionTest(tx, unit, state.exposures[step.index]!);
    case "hazard":
      return strike(tx, unit, state.hazards[step.index]!, Math.min(until, nextStep(unit, "hazard")?.at ?? until));
    case "turn":
      return freeTurns(tx, unit, Math.min(until, nextStep(unit, "turn")?.at ?? until));
    case "poison":
      return poisonRoll(tx, unit, illness);
    case "wake":
      return wake(tx, unit, illness);
    case "onset":
      return onset(tx, unit, illness);
    case "course":
      return courseTest(tx, unit, illness);
    case "healing":
      return healingTest(tx, unit, illness);
    case "injuryHealing":
      return injuryHealingTest(tx, unit);
    case "outcome":
      return outcome(tx, unit, illness);
    case "trauma":
      return removeTrauma(tx, unit, state.traumas[step.index]!.id);
    case "spread":
      return spread(tx, unit, illness);
  }
}

/** Waives every overdue test, turn and Poison roll. Each series keeps its rhythm (6.5). */
export function waive(tx: Transaction, unit: Unit): void {
  const { now, settings } = tx.world;
  const { state } = unit;
  const past = (due: number | null, period?: number): number | null =>
    due === null || due > now ? due : period ? beatAfter(now, due, period) : null;
  state.exposures = state.exposures.filter(({ at }) => at > now);
  state.turnAt = past(state.turnAt, ROUND);
  state.injuryTestAt = past(state.injuryTestAt, settings.calendar.day);
  for (const row of state.hazards) row.at = past(row.at, hazardPeriod(tx, unit, row.id));
  for (const illness of state.cases) {
    const { kind, period, healingPeriod } = illness.affliction;
    if (kind === "course") illness.testAt = past(illness.testAt, periodOf(period, settings.calendar));
    else if (kind === "poison" && !inFight(unit)) illness.testAt = past(illness.testAt, POISON_PERIOD);
    illness.healingAt = past(illness.healingAt, periodOf(healingPeriod, settings.calendar));
  }
}
