import { careAgainst, REGIMEN_BONUS } from "../afflictions/aids.ts";
import { INFECTION, readAffliction } from "../afflictions/definition.ts";
import { NEGLIGIBLE } from "../afflictions/prognosis/chances.ts";
import { type Course, followCourse } from "../afflictions/prognosis/course.ts";
import { courseFrom, knownOdds } from "../afflictions/prognosis/bout.ts";
import { Endings } from "../afflictions/prognosis/endings.ts";
import { already, caseOdds } from "../afflictions/prognosis/index.ts";
import { onlyBout, type Prognosis } from "../afflictions/prognosis/lifetime.ts";
import {
  courseShifts,
  healingShiftsAt,
  NO_RATE,
  RateDistribution,
} from "../afflictions/prognosis/rate-distribution.ts";
import { isolate } from "../afflictions/prognosis/trial.ts";
import { courseTarget, healingTarget } from "../afflictions/reaction.ts";
import { runningCase } from "../afflictions/state.ts";
import { healingBase } from "../afflictions/targets.ts";
import { isDead } from "../engine/entity.ts";
import { type Settings, timeOf } from "../engine/transaction.ts";
import { injuryRate } from "./healing.ts";
import type { Unit } from "./unit.ts";
import { isUndressed } from "./wounds.ts";

const UNTREATED = { courseBonus: 0, courseModifier: 0 };

interface Wounds {
  base: number;
  /** What the regimen adds to Injury Healing Tests, and that and the aids to an infection's. */
  rest: number;
  care: number;
  count: number;
  undressed: boolean;
  day: number;
  /** The next Injury Healing Test. */
  firstAt: number;
  /** An infection that runs now. */
  infection?: Course;
}

/** Follows wounds through their daily tests and every infection to come (2.8, 5.13). */
function followWounds({ base, rest, care, count, undressed, day, firstAt, infection }: Wounds): Endings {
  const endings = new Endings();
  const rate = injuryRate(undressed);
  const courseTest = courseShifts((infectionRate) => courseTarget(base, infectionRate, UNTREATED, care));
  const injuryTest = healingShiftsAt(NO_RATE, healingTarget(base, rate, rest), undressed ? rate + 1 : NO_RATE);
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

const ANY_INFECTION = readAffliction({ name: INFECTION, subtype: "other" });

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
    rest: REGIMEN_BONUS[state.regimen],
    care: careAgainst(patient, ANY_INFECTION),
    count: state.wounds,
    undressed: !dressed,
    day,
    firstAt: state.injuryTestAt === null ? day : state.injuryTestAt - timeOf(patient, now),
    infection: infected && courseFrom(infected.patient, infected.illness, 0, settings),
  };
  return onlyBout(knownOdds(JSON.stringify(wounds), () => followWounds(wounds).odds()));
}

/** The chance that wounds kill a unit that lives through any infection that it has now, which is an ailment of its own. */
export function furtherInfectionDeath(patient: Unit, now: number, settings: Settings): number {
  const { death } = injuryOdds(patient, now, settings);
  const running = runningCase(patient.state, INFECTION);
  const present = running?.phase === "symptomatic" ? caseOdds(patient, running, now, settings).death : 0;
  return present < 1 ? Math.max(0, (death - present) / (1 - present)) : 0;
}
