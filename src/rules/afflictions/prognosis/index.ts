import { isDead } from "../../engine/entity.ts";
import type { Settings } from "../../engine/transaction.ts";
import { afflict } from "../afflict.ts";
import { isPoisonKind } from "../definition.ts";
import type { Affliction } from "../fields.ts";
import { contract, onset } from "../onset.ts";
import type { Patient, PatientTx } from "../patient.ts";
import { Case, isRunning } from "../state.ts";
import { certainly, memory, secondsOf } from "./chances.ts";
import { type Course, courseOf, followCourse } from "./course.ts";
import { Endings, type Prognosis } from "./endings.ts";
import { followPoison } from "./poison.ts";
import { isolate, type OddsSettings, onTrial, type Scores, Trial } from "./trial.ts";

// Odds for a patient who rolls every test and gets no more help. Each leaves out what else may befall the same unit.

export { bonusChances, expectedBonus } from "./chances.ts";
export type { CurvePoint, Prognosis } from "./endings.ts";
export { type Severity, SEVERITIES, severityOf } from "./severity.ts";
export { AVERAGE_SCORES, type Scores } from "./trial.ts";

/** Answers are shared between those who ask the same thing, so they are only to be read. */
export const knownOdds = memory<Prognosis>(5000);

/** The odds of a case that is contracted now. A dormant one is judged as if woken. */
export function prognosisOf(affliction: Affliction, scores: Scores, settings: OddsSettings): Prognosis {
  const { calendar, checkDice } = settings;
  const words = { name: "", alias: "", img: "", symptoms: "", description: "", gmNotes: "" };
  const bare = { ...affliction, ...words, key: "", traumas: affliction.traumas.slice(0, 1) };
  return knownOdds(JSON.stringify([bare, scores, calendar, checkDice]), () => {
    const unit = onTrial(settings.specimen(scores));
    const dose = { affliction: { ...bare, dormant: false, incubation: "0", duration: "" } };
    const incubation = secondsOf(affliction.incubation || "0", calendar);
    if (isPoisonKind(affliction)) {
      // A poison that incubates starts by its onset, so it is given a second early.
      const lead = incubation.some(([seconds]) => seconds > 0) ? 1 : 0;
      dose.affliction.incubation = `${lead} s`;
      return followPoison(unit, -lead, settings, (tx) => afflict(tx, unit, dose)).prognosis(incubation);
    }
    const trial = new Trial(unit, 0, settings);
    const illness = trial.play(unit, () => contract(trial, unit, dose));
    illness.courseBonus = scores.courseBonus ?? 0;
    const outcomes = affliction.duration ? secondsOf(affliction.duration, calendar) : [];
    return followCourse(courseOf(unit, illness, outcomes, calendar)).prognosis(incubation);
  });
}

/** The course of an isolated case, from `at` if it has yet to show. */
export function courseFrom(unit: Patient, illness: Case, at: number, settings: Settings): Course {
  const { duration } = illness.affliction;
  const dated = illness.outcomeAt === null ? [] : certainly(illness.outcomeAt);
  const outcomes = illness.phase === "dormant" && duration ? secondsOf(duration, settings.calendar, at) : dated;
  if (illness.phase !== "symptomatic") onset(new Trial(unit, at, settings), unit, illness);
  return courseOf(unit, illness, outcomes, settings.calendar);
}

export const already = (ending: "death" | "thrownOff"): Prognosis => new Endings().add(ending, 0, 1).prognosis();

/**
 * The odds of a case as it stands, overdue tests included. `courseBonus` replaces the standing one. A stopped clock is
 * judged as if it went on now, and a dormant case as if it woke now or at the date set for it.
 */
export function caseOdds(
  patient: Patient,
  standing: Case,
  now: number,
  settings: Settings,
  courseBonus?: number,
): Prognosis {
  if (!isRunning(standing)) return already(standing.phase === "fatal" ? "death" : "thrownOff");
  if (isDead(patient)) return already("death");
  const { patient: unit, illness } = isolate(patient, standing, now);
  const { phase, affliction } = illness;
  const at = phase === "incubating" ? (illness.onsetAt ?? 0) : 0;
  const delay =
    phase === "dormant"
      ? secondsOf(affliction.incubation || "0", settings.calendar, illness.wakeAt ?? 0)
      : certainly(0);
  if (isPoisonKind(affliction)) {
    const begin = (tx: PatientTx) => phase !== "symptomatic" && onset(tx, unit, illness);
    return followPoison(unit, at, settings, begin).prognosis(delay);
  }
  illness.courseBonus = courseBonus ?? illness.courseBonus;
  const course = courseFrom(unit, illness, at, settings);
  const odds = () => followCourse(course).prognosis(delay);
  return phase === "dormant" ? odds() : knownOdds(JSON.stringify(course), odds);
}
