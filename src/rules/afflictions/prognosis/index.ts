import type { Settings, Transaction } from "../../engine/transaction.ts";
import { healingBase } from "../../skirmish/figures.ts";
import { type Case, isDead, isRunning, runningCase, type Unit } from "../../skirmish/unit.ts";
import { isUndressed } from "../../skirmish/wounds.ts";
import { contract, onset } from "../cases.ts";
import { INFECTION } from "../definition.ts";
import type { Affliction } from "../fields.ts";
import { afflict } from "../poison.ts";
import { certainly, memory, secondsOf } from "./chances.ts";
import { type Course, courseOf, followCourse } from "./course.ts";
import { Endings, type Prognosis } from "./endings.ts";
import { followWounds, type Wounds } from "./injury.ts";
import { followPoison } from "./poison.ts";
import { isolate, type Scores, Trial, unitOf } from "./trial.ts";

// Odds for a host that rolls every test and gets no more help. Each leaves out what else may befall the same unit.

export { bonusChances, expectedBonus } from "./chances.ts";
export type { CurvePoint, Prognosis } from "./endings.ts";
export { type Severity, SEVERITIES, severityOf } from "./severity.ts";
export { AVERAGE_SCORES, type Scores } from "./trial.ts";

/** Answers are shared between those who ask the same thing, so they are only to be read. */
const known = memory<Prognosis>(5000);

/** The odds of a case that is contracted now. A dormant one is judged as if woken. */
export function prognosisOf(affliction: Affliction, host: Scores, settings: Settings): Prognosis {
  const { calendar, checkDice } = settings;
  const words = { name: "", alias: "", img: "", symptoms: "", description: "", gmNotes: "" };
  const bare = { ...affliction, ...words, key: "", traumas: affliction.traumas.slice(0, 1) };
  return known(JSON.stringify([bare, host, calendar, checkDice]), () => {
    const unit = unitOf(host);
    const dose = { affliction: { ...bare, dormant: false, incubation: "0", duration: "" } };
    const incubation = secondsOf(affliction.incubation || "0", calendar);
    if (affliction.kind !== "course") {
      // A poison that incubates starts by its onset, so it is given a second early.
      const lead = incubation.some(([seconds]) => seconds > 0) ? 1 : 0;
      dose.affliction.incubation = `${lead} s`;
      return followPoison(unit, -lead, settings, (tx) => afflict(tx, unit, dose)).prognosis(incubation);
    }
    const illness = contract(new Trial(unit, 0, settings), unit, dose);
    illness.courseBonus = host.courseBonus ?? 0;
    const outcomes = affliction.duration ? secondsOf(affliction.duration, calendar) : [];
    return followCourse(courseOf(unit, illness, outcomes, calendar)).prognosis(incubation);
  });
}

/** The course of an isolated case, from `at` if it has yet to show. */
function courseFrom(unit: Unit, illness: Case, at: number, settings: Settings): Course {
  const { duration } = illness.affliction;
  const dated = illness.outcomeAt === null ? [] : certainly(illness.outcomeAt);
  const outcomes = illness.phase === "dormant" && duration ? secondsOf(duration, settings.calendar, at) : dated;
  if (illness.phase !== "symptomatic") onset(new Trial(unit, at, settings), unit, illness);
  return courseOf(unit, illness, outcomes, settings.calendar);
}

const already = (ending: "death" | "thrownOff"): Prognosis => new Endings().add(ending, 0, 1).prognosis();

/**
 * The odds of a case as it stands, overdue tests included. `courseBonus` replaces the standing one. A stopped clock is
 * judged as if it went on now, and a dormant case as if it woke now or at the date set for it.
 */
export function caseOdds(
  patient: Unit,
  standing: Case,
  now: number,
  settings: Settings,
  courseBonus?: number,
): Prognosis {
  if (!isRunning(standing)) return already(standing.phase === "fatal" ? "death" : "thrownOff");
  if (isDead(patient)) return already("death");
  const { unit, illness } = isolate(patient, standing, now);
  const { phase, affliction } = illness;
  const at = phase === "incubating" ? (illness.onsetAt ?? 0) : 0;
  const delay =
    phase === "dormant"
      ? secondsOf(affliction.incubation || "0", settings.calendar, illness.wakeAt ?? 0)
      : certainly(0);
  if (affliction.kind !== "course") {
    const begin = (tx: Transaction) => phase !== "symptomatic" && onset(tx, unit, illness);
    return followPoison(unit, at, settings, begin).prognosis(delay);
  }
  illness.courseBonus = courseBonus ?? illness.courseBonus;
  const course = courseFrom(unit, illness, at, settings);
  const odds = () => followCourse(course).prognosis(delay);
  return phase === "dormant" ? odds() : known(JSON.stringify(course), odds);
}

/**
 * The odds that a unit's wounds heal (`thrownOff`) before an infection kills it, counting one that it already has.
 * A dying unit is judged as if stabilized. `dressed` replaces the present state of its injuries.
 */
export function injuryOdds(patient: Unit, now: number, settings: Settings, dressed = !isUndressed(patient)): Prognosis {
  const { state } = patient;
  if (isDead(patient)) return already("death");
  if (!state.wounds) return already("thrownOff");
  const { day } = settings.calendar;
  const running = runningCase(state, INFECTION);
  const infected = running?.phase === "symptomatic" ? isolate(patient, running, now) : undefined;
  const wounds: Wounds = {
    base: healingBase(patient),
    count: state.wounds,
    undressed: !dressed,
    day,
    firstAt: state.injuryTestAt === null ? day : state.injuryTestAt - (state.stoppedAt ?? now),
    infection: infected && courseFrom(infected.unit, infected.illness, 0, settings),
  };
  return known(JSON.stringify(wounds), () => followWounds(wounds).prognosis());
}
