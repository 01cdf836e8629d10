import { type Calendar, periodOf } from "../../engine/duration.ts";
import { healingBase } from "../../skirmish/figures.ts";
import { has, profileOf } from "../../skirmish/profile.ts";
import { courseTarget, healingTarget } from "../reaction.ts";
import { ROUND } from "../../engine/terms.ts";
import type { Case, Unit } from "../../skirmish/unit.ts";
import { NEGLIGIBLE, type Spread } from "./chances.ts";
import { Endings } from "./endings.ts";
import { courseShifts, healingShifts, NO_RATE, RateDistribution } from "./rate-distribution.ts";

/** A higher Level is followed in this many equal parts: it falls as fast, with a little more spread. */
const MOST_LEVELS = 250;

/** When a case's own onset effects stop the host's breath, the turn that leaves it dying. */
function smotheredAt(unit: Unit, illness: Case): number {
  const { turnAt, wounds } = unit.state;
  if (turnAt === null || !illness.affliction.onset.some(({ status }) => status === "suffocation")) return Infinity;
  return turnAt + Math.max(0, profileOf(unit).health - wounds - 1) * ROUND;
}

/** All that the odds of a symptomatic course depend on. `outcomes` is empty for one with no end. */
export function courseOf(unit: Unit, illness: Case, outcomes: Spread, calendar: Calendar) {
  const { affliction, healingRate, level, courseBonus, courseModifier, healingModifier } = illness;
  return {
    base: healingBase(unit),
    healingRate,
    level,
    courseBonus,
    courseModifier,
    healingModifier,
    coursePeriod: periodOf(affliction.period, calendar),
    healingPeriod: periodOf(affliction.healingPeriod, calendar),
    testAt: illness.testAt ?? Infinity,
    healingAt: illness.healingAt ?? Infinity,
    doomAt: smotheredAt(unit, illness),
    petrifies: has(unit, "stone") && affliction.onset.some(({ status }) => status === "stone" || status === "petrify"),
    outcomes,
    cured: affliction.outcome === "cured",
    marks: affliction.traumas.length > 0,
  };
}
export type Course = ReturnType<typeof courseOf>;

/** Follows a course from its next tests, in the order of 6.3. */
export function followCourse(course: Course): Endings {
  const { base, healingRate, level, coursePeriod, healingPeriod, doomAt, outcomes, cured } = course;
  const endings = new Endings();
  if (course.petrifies) return Object.assign(endings, { trauma: 1 });

  const parts = Math.min(level || 1, MOST_LEVELS);
  const stride = healingPeriod * ((level || 1) / parts);
  const courseTest = courseShifts((rate) => courseTarget(base, rate, course));
  const healingTest = healingShifts((rate) => healingTarget(base, rate, course.healingModifier));
  const rates = new RateDistribution(parts);
  rates.admit(healingRate ?? NO_RATE, 1);

  let { testAt } = course;
  let healingAt = course.healingAt + (stride - healingPeriod);
  let next = 0;
  // The outcome's date is independent of the tests, so one walk serves every date.
  let notYetDue = 1;
  let remaining = 1;
  while (remaining * notYetDue > NEGLIGIBLE) {
    const [outcomeAt, chance] = outcomes[next] ?? [Infinity, 0];
    const at = Math.min(doomAt, testAt, healingAt, outcomeAt);
    if (at === Infinity) break;
    if (at === doomAt) return endings.add("death", at, remaining * notYetDue);
    if (at === testAt) {
      const { died, recovered } = rates.test(courseTest);
      endings.add("death", at, died * notYetDue).add("thrownOff", at, recovered * notYetDue);
      testAt += coursePeriod;
      remaining = rates.remaining();
    } else if (at === healingAt) {
      endings.add("thrownOff", at, rates.test(healingTest).recovered * notYetDue);
      healingAt += stride;
      remaining = rates.remaining();
    } else {
      endings.add(cured ? "ranItsCourse" : "death", at, remaining * chance);
      if (cured && course.marks) endings.trauma += remaining * chance;
      notYetDue = ++next < outcomes.length ? notYetDue - chance : 0;
    }
  }
  return endings;
}
