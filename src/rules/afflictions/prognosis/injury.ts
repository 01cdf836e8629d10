import { courseTarget, healingTarget, injuryRate } from "../reaction.ts";
import { NEGLIGIBLE } from "./chances.ts";
import { type Course, followCourse } from "./course.ts";
import { Endings } from "./endings.ts";
import { courseShifts, healingShiftsAt, NO_RATE, RateDistribution } from "./rate-distribution.ts";

const UNTREATED = { courseBonus: 0, courseModifier: 0 };

export interface Wounds {
  base: number;
  count: number;
  undressed: boolean;
  day: number;
  /** The next Injury Healing Test. */
  firstAt: number;
  /** An infection that runs now. */
  infection?: Course;
}

/** Follows wounds through their daily tests and every infection to come (2.8, 5.13). */
export function followWounds({ base, count, undressed, day, firstAt, infection }: Wounds): Endings {
  const endings = new Endings();
  const rate = injuryRate(undressed);
  const courseTest = courseShifts((infectionRate) => courseTarget(base, infectionRate, UNTREATED));
  const injuryTest = healingShiftsAt(NO_RATE, healingTarget(base, rate), undressed ? rate + 1 : NO_RATE);
  const rates = new RateDistribution(count);
  const waiting = infection
    ? followCourse(infection).list.toReversed()
    : [{ ending: "thrownOff", at: firstAt, chance: 1 }];

  for (let at = firstAt, remaining = 0; waiting.length || remaining > NEGLIGIBLE; at += day) {
    if (remaining <= NEGLIGIBLE) at += Math.max(0, Math.ceil((waiting.at(-1)!.at - at) / day)) * day;
    while (waiting.length && waiting.at(-1)!.at <= at) {
      const end = waiting.pop()!;
      if (end.ending === "death") endings.add("death", end.at, end.chance);
      else rates.admit(NO_RATE, end.chance);
    }
    // Whoever throws off an infection makes that day's Injury Healing Test too.
    if (undressed) endings.add("death", at, rates.test(courseTest, true).died);
    endings.add("thrownOff", at, rates.test(injuryTest).recovered);
    remaining = rates.remaining();
  }
  return endings;
}
