import { type Die, type Formula, parseFormula, rollFormula } from "./dice.ts";
import { type Reason, refuse } from "./refusal.ts";
import { LIMITS, ROUND } from "./terms.ts";

/** Lengths in seconds, which a world's calendar can change. */
export interface Calendar {
  minute: number;
  hour: number;
  day: number;
}

export const EARTH: Calendar = { minute: 60, hour: 3600, day: 86_400 };

const SPELLINGS = {
  second: /^(s|secs?|seconds?)$/,
  round: /^(r|rds?|rnds?|rounds?)$/,
  minute: /^(mins?|minutes?)$/,
  hour: /^(h|hrs?|hours?)$/,
  day: /^(d|days?)$/,
  week: /^(w|wks?|weeks?)$/,
  month: /^(mos?|months?)$/,
  year: /^(y|yrs?|years?)$/,
};
export type TimeUnit = keyof typeof SPELLINGS;
export const TIME_UNITS = Object.keys(SPELLINGS) as TimeUnit[];

export interface Duration extends Formula {
  unit: TimeUnit;
}

export function secondsIn(unit: TimeUnit, calendar: Calendar): number {
  switch (unit) {
    case "second":
      return 1;
    case "round":
      return ROUND;
    case "week":
      return 7 * calendar.day;
    case "month":
      return 30 * calendar.day;
    case "year":
      return 365 * calendar.day;
    default:
      return calendar[unit];
  }
}

/** Reads a length of time as people type it: "2d4 days", "1D6+1 Hours", "90 min", "1,5 h", "instant". */
export function parseDuration(typed: string): Duration | Reason {
  const text = typed.trim().toLowerCase().replace("−", "-");
  if (/^(0|instant(ly)?|immediate(ly)?|at once)$/.test(text)) return { count: 0, faces: 1, plus: 0, unit: "second" };
  const [, amount = "", word = ""] = /^(.*\d)\s*([a-z]*)\.?$/.exec(text) ?? [];
  if (!amount) return "notDuration";
  const unit = TIME_UNITS.find((name) => SPELLINGS[name].test(word));
  if (!unit) return word === "m" ? "minutesOrMonths" : "noTimeUnit";
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(amount)) return "ambiguousNumber";
  if (/^\d*[.,]\d+$/.test(amount)) {
    const plus = Number(amount.replace(",", "."));
    return plus > LIMITS.count ? "tooLarge" : { count: 0, faces: 1, plus, unit };
  }
  const formula = parseFormula(amount);
  if (formula === "notDice") return "notDuration";
  return typeof formula === "string" ? formula : { ...formula, unit };
}

// A long advance asks for the same few periods at every test.
const parsed = new Map<string, Duration>();

export function durationOf(text: string): Duration {
  const known = parsed.get(text);
  if (known) return known;
  const duration = parseDuration(text);
  if (typeof duration === "string") refuse(duration, { value: text });
  parsed.set(text, duration);
  return duration;
}

/** The seconds in a duration that has no dice. No period is shorter than a round, whatever the calendar. */
export function periodOf(text: string, calendar: Calendar): number {
  const { plus, unit } = durationOf(text);
  return Math.max(ROUND, plus * secondsIn(unit, calendar));
}

/** Rolls a duration, in seconds. Halving rounds down, but never to nothing (5.2). */
export function rollDuration(die: Die, text: string, calendar: Calendar, halved = false): number {
  const duration = durationOf(text);
  const rolled = Math.max(0, rollFormula(die, duration).total);
  const amount = halved ? Math.floor(rolled / 2) || rolled / 2 : rolled;
  return amount * secondsIn(duration.unit, calendar);
}

/** The first beat of a series that falls after `time`. */
export const beatAfter = (time: number, due: number, period: number): number =>
  due > time ? due : due + (Math.floor((time - due) / period) + 1) * period;
