import { beatAfter, periodOf } from "../engine/duration.ts";
import { fightingSince, inFight, nextStep } from "../engine/entity.ts";
import { earlier, type Step, type StepKind } from "../engine/steps.ts";
import { ROUND } from "../engine/terms.ts";
import { outcome } from "./afflict.ts";
import { contagionStep } from "./contagion.ts";
import { courseTest, healingTest } from "./course.ts";
import { hasSave } from "./definition.ts";
import { hazardPeriod, strike } from "./hazards.ts";
import { onset, wake } from "./onset.ts";
import type { Patient, PatientTx } from "./patient.ts";
import { POISON_PERIOD, poisonRoll, poisonSave, rollPoisons } from "./poison.ts";
import { endDose } from "./remedies.ts";
import type { Save } from "./saves.ts";
import { rollLength, stageDue, stageStep } from "./stages.ts";
import type { Case } from "./state.ts";
import { savesAtStages } from "./targets.ts";
import { removeTrauma } from "./traumas.ts";

export type PatientStep = Step<Case>;

/** A stage step that the clock brings. One that falls due in a fight waits for the end of a turn instead (8.6). */
function stageByClock(patient: Patient, illness: Case): number | null {
  const due = stageDue(illness);
  return due !== null && due <= fightingSince(patient) ? due : null;
}

export function nextPatientStep(patient: Patient, without?: StepKind): PatientStep | undefined {
  const { state } = patient;
  let best = patient.body.nextStep?.(patient);
  if (without !== "turn") best = earlier(best, "turn", state.turnAt);
  let index = 0;
  for (const illness of state.cases) {
    if (illness.phase === "symptomatic") {
      const { kind } = illness.affliction;
      if (kind === "course") best = earlier(best, "course", illness.testAt, index, illness);
      else if (kind === "staged") best = earlier(best, "stage", stageByClock(patient, illness), index, illness);
      else if (kind === "poison" && !inFight(patient)) best = earlier(best, "poison", illness.testAt, index, illness);
      best = earlier(best, "healing", illness.healingAt, index, illness);
      best = earlier(best, "outcome", illness.outcomeAt, index, illness);
    } else if (illness.phase === "incubating") best = earlier(best, "onset", illness.onsetAt, index, illness);
    else best = earlier(best, "wake", illness.wakeAt, index, illness);
    index++;
  }
  for (index = 0; index < state.exposures.length; index++)
    best = earlier(best, "contagion", state.exposures[index]!.at, index);
  for (index = 0; without !== "hazard" && index < state.hazards.length; index++)
    best = earlier(best, "hazard", state.hazards[index]!.at, index);
  for (index = 0; index < state.traumas.length; index++)
    best = earlier(best, "trauma", state.traumas[index]!.endsAt, index);
  for (index = 0; index < state.medicines.length; index++)
    best = earlier(best, "medicine", state.medicines[index]!.endsAt, index);
  return best;
}

/** A staged affliction's time limit is no decision for anyone, so it never waits (8.6). */
export const neverWaits = ({ kind, case: illness }: PatientStep): boolean =>
  kind === "outcome" && illness?.affliction.kind === "staged" && illness.affliction.outcome === "cured";

/** The save that a step calls for, if it calls for one. */
export function saveAt({ state }: Patient, { kind, index, case: illness }: PatientStep): Save | undefined {
  const affliction = kind === "contagion" ? state.exposures[index]?.affliction : illness?.affliction;
  if (kind === "poison") return affliction && poisonSave(affliction);
  const saves =
    affliction && (kind === "stage" ? savesAtStages(affliction) : kind === "contagion" && hasSave(affliction));
  return saves ? affliction.save : undefined;
}

/** A turn outside a fight (6.2). */
function freeTurn(tx: PatientTx, patient: Patient, until: number): void {
  patient.body.sufferTurns?.(tx, patient, until);
  patient.state.turnAt = tx.at + ROUND;
  rollPoisons(tx, patient, false);
}

export function playPatientStep(tx: PatientTx, patient: Patient, step: PatientStep, until: number): void {
  const { state } = patient;
  const illness = step.case!;
  switch (step.kind) {
    case "contagion":
      return contagionStep(tx, patient, state.exposures[step.index]!);
    case "hazard":
      return strike(tx, patient, state.hazards[step.index]!, Math.min(until, nextStep(patient, "hazard")?.at ?? until));
    case "turn":
      return freeTurn(tx, patient, Math.min(until, nextStep(patient, "turn")?.at ?? until));
    case "poison":
      return poisonRoll(tx, patient, illness);
    case "wake":
      return wake(tx, patient, illness);
    case "onset":
      return onset(tx, patient, illness);
    case "course":
      return courseTest(tx, patient, illness);
    case "healing":
      return healingTest(tx, patient, illness);
    case "outcome":
      return outcome(tx, patient, illness);
    case "stage":
      return stageStep(tx, patient, illness);
    case "trauma":
      return removeTrauma(tx, patient, state.traumas[step.index]!);
    case "medicine":
      return endDose(tx, patient, state.medicines[step.index]!);
    default:
      return patient.body.playStep?.(tx, patient, step.kind);
  }
}

/** The next beat of a series that is not overdue. With no period, an overdue one has no next. */
export const pastOverdue = (now: number, due: number | null, period?: number): number | null =>
  due === null || due > now ? due : period ? beatAfter(now, due, period) : null;

/** Waives every overdue test, save, turn and Poison roll. Each series keeps its rhythm, and a stage starts again (6.5). */
export function waive(tx: PatientTx, patient: Patient): void {
  const { now, settings } = tx.world;
  const { calendar } = settings;
  const { state } = patient;
  patient.body.waive?.(tx, patient);
  state.exposures = state.exposures.filter(({ at }) => at > now);
  state.turnAt = pastOverdue(now, state.turnAt, ROUND);
  state.hazards = state.hazards.map(({ id, at }) => ({ id, at: pastOverdue(now, at, hazardPeriod(tx, patient, id)) }));
  for (const illness of state.cases) {
    const { kind, period, healingPeriod } = illness.affliction;
    if (kind === "course") illness.testAt = pastOverdue(now, illness.testAt, periodOf(period, calendar));
    else if (kind === "poison" && !inFight(patient)) illness.testAt = pastOverdue(now, illness.testAt, POISON_PERIOD);
    else if ((stageByClock(patient, illness) ?? Infinity) <= now) rollLength(tx, illness, now);
    illness.healingAt = pastOverdue(now, illness.healingAt, periodOf(healingPeriod, calendar));
  }
}
