import { type Formula, heldTarget, type Level, levelOf, LEVELS } from "../../engine/dice.ts";
import { type Calendar, durationOf, secondsIn } from "../../engine/duration.ts";
import { recordOf } from "../../engine/terms.ts";
import type { SaveTerms } from "../patient.ts";
import { isLoneD20, type Save, saveLevel } from "../saves.ts";
import { successValue, valueDiamonds } from "../treatment.ts";

/** A chance too small to follow any further. */
export const NEGLIGIBLE = 1e-12;

/** Values in rising order, each with its chance. */
export type Spread = readonly (readonly [value: number, chance: number])[];

export const certainly = (value: number): Spread => [[value, 1]];

/** Keeps the latest answers of a pure function, by a key that stands for its input. */
export function memory<Value>(size: number): (key: string | number, make: () => Value) => Value {
  const known = new Map<string | number, Value>();
  return (key, make) => {
    const kept = known.get(key);
    if (kept !== undefined) return kept;
    const value = make();
    if (known.set(key, value).size > size) known.delete(known.keys().next().value!);
    return value;
  };
}

const tests = memory<Record<Level, number>>(100);

/** The chance of each level of a d100 test. */
export const levelChances = (target: number): Record<Level, number> =>
  tests(heldTarget(target), () => {
    const faces = Array.from({ length: 100 }, (_, index) => levelOf(index + 1, target));
    return recordOf(LEVELS, (level) => faces.filter((face) => face === level).length / 100);
  });

const sums = memory<Spread>(50);

/** The totals of some dice, before anything is added. */
const sumOf = ({ count, faces }: Formula): Spread =>
  sums(`${count}d${faces}`, () => {
    let chances = Float64Array.of(1);
    for (let die = 0; die < count; die++) {
      const before = chances;
      let window = 0;
      chances = new Float64Array(before.length + faces - 1);
      for (let sum = 0; sum < chances.length; sum++) {
        window += (before[sum] ?? 0) - (sum < faces ? 0 : before[sum - faces]!);
        chances[sum] = window / faces;
      }
    }
    return Array.from(chances, (chance, sum) => [sum + count, chance] as const).filter(
      ([, chance]) => chance > NEGLIGIBLE / 1000,
    );
  });

/** What some dice can come to, never less than nothing. */
export const totalsOf = (dice: Formula): Spread =>
  sumOf(dice).map(([sum, chance]) => [Math.max(0, sum + dice.plus), chance]);

export const meanOf = (spread: Spread): number => spread.reduce((sum, [value, chance]) => sum + value * chance, 0);

/** A long spread in about `most` equally likely parts, each at its mean. */
export function coarsened(spread: Spread, most: number): Spread {
  if (spread.length <= most) return spread;
  const parts: [number, number][] = [];
  for (const [value, chance] of spread) {
    const last = parts.at(-1);
    if (!last || last[1] >= 1 / most) parts.push([value, chance]);
    else last[0] += (value - last[0]) * (chance / (last[1] += chance));
  }
  return parts;
}

/** Two spreads added together. */
export function plus(one: Spread, other: Spread, most = Infinity): Spread {
  const totals = new Map<number, number>();
  for (const [value, chance] of one)
    for (const [more, share] of other) {
      const total = Math.min(most, value + more);
      totals.set(total, (totals.get(total) ?? 0) + chance * share);
    }
  return [...totals].sort(([a], [b]) => a - b);
}

/** The chance of each level of a save (8.2). */
export function saveChances(save: Save, terms: SaveTerms, dice: Formula, bonus = 0): Record<Level, number> {
  const chances = { CF: 0, MF: terms.failedBy ? 1 : 0, MS: 0, CS: 0 };
  // Of two rolls, the better is at most some sum if both are.
  const kept = (upTo: number): number =>
    !terms.advantage ? upTo : terms.advantage > 0 ? upTo ** 2 : 1 - (1 - upTo) ** 2;
  let below = 0;
  for (const [sum, chance] of terms.failedBy ? [] : sumOf(dice)) {
    const level = saveLevel(save, sum + dice.plus + terms.modifier + bonus, isLoneD20(dice) ? sum : undefined);
    chances[level] += kept(below + chance) - kept(below);
    below += chance;
  }
  return chances;
}

/** Keeps a sum of several handfuls of dice within bounds. */
const MOST_TOTALS = 200;

/** The seconds that a duration can come to, counted from `start`. */
export function secondsOf(text: string, calendar: Calendar, start = 0): Spread {
  let spread = certainly(0);
  for (const term of durationOf(text)) {
    const size = term.times * secondsIn(term.unit, calendar);
    const own: Spread = sumOf(term).map(([sum, chance]) => [(sum + term.plus) * size, chance]);
    const wide = spread.length * own.length > MOST_TOTALS ** 2;
    spread = wide ? plus(coarsened(spread, MOST_TOTALS), coarsened(own, MOST_TOTALS)) : plus(spread, own);
  }
  return spread.map(([seconds, chance]) => [start + Math.max(0, seconds), chance]);
}

/** Each Course Bonus that a rested physician can propose, lowest first, with its chance (5.10). */
export function bonusChances(skill: number): { bonus: number; chance: number }[] {
  const chances = new Map<number, number>();
  for (const level of LEVELS) {
    const bonus = valueDiamonds(successValue(skill, level));
    chances.set(bonus, (chances.get(bonus) ?? 0) + levelChances(skill)[level]);
  }
  return Array.from(chances, ([bonus, chance]) => ({ bonus, chance }));
}

export const expectedBonus = (skill: number): number =>
  bonusChances(skill).reduce((sum, { bonus, chance }) => sum + bonus * chance, 0);
