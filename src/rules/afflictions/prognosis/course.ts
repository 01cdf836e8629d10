import { type Calendar, periodOf } from "../../engine/duration.ts";
import { aidsAgainst, REGIMEN_BONUS } from "../aids.ts";
import type { Patient } from "../patient.ts";
import { courseTarget, healingTarget } from "../reaction.ts";
import { Case } from "../state.ts";
import { healingBase } from "../targets.ts";
import { memory, NEGLIGIBLE, type Spread } from "./chances.ts";
import { Endings } from "./endings.ts";
import { courseShifts, healingShifts, NO_RATE, RateDistribution, type Shift } from "./rate-distribution.ts";

/** A higher Level is followed in this many equal parts: it falls as fast, with a little more spread. */
const MOST_LEVELS = 250;

/** When a case's own onset effects stop the patient's breath, the turn that leaves it dying. */
function smotheredAt(unit: Patient, { affliction }: Case): number {
  const smothers = unit.state.turnAt !== null && affliction.onset.some(({ status }) => status === "suffocation");
  return (smothers ? unit.body.failing?.(unit, 0)?.felledAt : undefined) ?? Infinity;
}

/** All that the odds of a symptomatic course depend on. `outcomes` is empty for one with no end. */
export function courseOf(unit: Patient, illness: Case, outcomes: Spread, calendar: Calendar) {
  const { affliction, healingRate, level, courseBonus, courseModifier, healingModifier } = illness;
  return {
    base: healingBase(unit),
    rest: REGIMEN_BONUS[unit.state.regimen],
    /** Each aid, with the last moment at which a test gets it. */
    aids: aidsAgainst(unit, affliction, "course").map(({ effect, endsAt }) => ({ change: effect.change, endsAt })),
    lowestRate: affliction.lowestRate,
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
    petrifies:
      unit.body.isFrozen?.(unit) === true &&
      affliction.onset.some(({ status }) => status === "stone" || status === "petrify"),
    outcomes,
    cured: affliction.outcome === "cured",
  };
}
export type Course = ReturnType<typeof courseOf>;

/** Follows a course from its next tests, in the order of 6.3. */
export function followCourse(course: Course): Endings {
  const { base, healingRate, level, coursePeriod, healingPeriod, doomAt, outcomes, cured } = course;
  const endings = new Endings();
  if (course.petrifies) return Object.assign(endings, { frozen: 1 });

  const parts = Math.min(level || 1, MOST_LEVELS);
  const stride = healingPeriod * ((level || 1) / parts);
  const tests = memory<{ course: Shift[]; healing: Shift[] }>(1);
  function testsAt(at: number) {
    const care = course.aids.reduce((sum, aid) => (at <= (aid.endsAt ?? at) ? sum + aid.change : sum), course.rest);
    return tests(care, () => ({
      course: courseShifts((rate) => courseTarget(base, rate, course, care), course.lowestRate),
      healing: healingShifts((rate) => healingTarget(base, rate, course.healingModifier + care)),
    }));
  }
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
      const { died, recovered } = rates.test(testsAt(at).course);
      endings.add("death", at, died * notYetDue).add("thrownOff", at, recovered * notYetDue);
      testAt += coursePeriod;
      remaining = rates.remaining();
    } else if (at === healingAt) {
      endings.add("thrownOff", at, rates.test(testsAt(at).healing).recovered * notYetDue);
      healingAt += stride;
      remaining = rates.remaining();
    } else {
      endings.add(cured ? "ranItsCourse" : "death", at, remaining * chance);
      notYetDue = ++next < outcomes.length ? notYetDue - chance : 0;
    }
  }
  return endings;
}
