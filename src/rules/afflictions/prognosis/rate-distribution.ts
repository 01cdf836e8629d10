import { LEVELS } from "../../engine/dice.ts";
import { HEALED, rateAfter, RECOVERED_RATE } from "../reaction.ts";
import { levelChances, NEGLIGIBLE } from "./chances.ts";

/** The rate of those who have none, and so make no Course Tests. */
export const NO_RATE = 0;
const RATES = RECOVERED_RATE;
const TRACE = NEGLIGIBLE / 1e6;

/** One result of a test: a share of those at one rate go to another, with some of their Level or wounds healed. */
export interface Shift {
  from: number;
  to: number;
  healed: number;
  share: number;
}

const ratesFrom = (first: number): number[] => Array.from({ length: RATES - first }, (_, index) => first + index);

/** The results of a Course Test at each rate (5.7). */
export const courseShifts = (targetAt: (rate: number) => number, lowest = 0): Shift[] =>
  ratesFrom(1).flatMap((from) => {
    const chances = levelChances(targetAt(from));
    return LEVELS.map((level) => ({ from, to: rateAfter(from, level, lowest), healed: 0, share: chances[level] }));
  });

/** The results of a Healing Test at one rate (5.9, 2.8). A CF leads to the rate `festersTo`. */
export const healingShiftsAt = (from: number, target: number, festersTo = from): Shift[] =>
  LEVELS.map((level) => ({
    from,
    to: level === "CF" ? festersTo : from,
    healed: HEALED[level],
    share: levelChances(target)[level],
  }));

export const healingShifts = (targetAt: (rate: number) => number): Shift[] =>
  ratesFrom(NO_RATE).flatMap((rate) => healingShiftsAt(rate, targetAt(rate)));

/** Every way that a patient may stand: the chance of each Healing Rate, with each Level or number of wounds left. */
export class RateDistribution {
  readonly #chances: Float64Array;
  readonly #before = new Float64Array(RATES);
  readonly #full: number;
  // Outside these bounds there is at most a trace, so a high Level costs only as much as its spread.
  #least: number;
  #most: number;

  constructor(full: number) {
    this.#chances = new Float64Array((full + 1) * RATES);
    this.#full = this.#least = this.#most = full;
  }

  /** Takes in a patient with all of the Level, or all of the wounds, still left. */
  admit(rate: number, chance: number): void {
    this.#most = this.#full;
    this.#chances[this.#full * RATES + rate]! += chance;
  }

  /** The chance that the patient is still here. */
  remaining(): number {
    while (this.#most > this.#least && this.#sum(this.#most, this.#most) < TRACE) this.#most--;
    while (this.#least < this.#most && this.#sum(this.#least, this.#least) < TRACE) this.#least++;
    return this.#sum(this.#least, this.#most);
  }

  #sum(least: number, most: number): number {
    let sum = 0;
    for (let cell = least * RATES; cell < (most + 1) * RATES; cell++) sum += this.#chances[cell]!;
    return sum;
  }

  /** Plays a test for the rates that it has results for. Those who reach rate 6 leave, unless they `stay` with no rate. */
  test(shifts: readonly Shift[], stay = false): { died: number; recovered: number } {
    const [chances, before] = [this.#chances, this.#before];
    let [died, recovered] = [0, 0];
    for (let left = this.#least; left <= this.#most; left++) {
      for (let rate = 0; rate < RATES; rate++) before[rate] = chances[left * RATES + rate]!;
      for (const { from } of shifts) chances[left * RATES + from] = 0;
      for (const { from, to, healed, share } of shifts) {
        const chance = before[from]! * share;
        if (healed >= left || (to === RECOVERED_RATE && !stay)) recovered += chance;
        else if (to === 0 && from !== NO_RATE) died += chance;
        else chances[(left - healed) * RATES + (to === RECOVERED_RATE ? NO_RATE : to)]! += chance;
      }
    }
    this.#least = Math.max(1, this.#least - HEALED.CS);
    return { died, recovered };
  }
}
