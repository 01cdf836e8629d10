import { randomBinomial, randomInt, randomLcg, randomNormal } from "d3-random";
import type { Die } from "../../engine/dice.ts";
import type { Spread } from "../prognosis/chances.ts";

/** Above this variance a bell curve is as good as the binomial, and takes one draw whatever the count. */
const WIDE = 25;
const SEEDS = 2 ** 32;

/** Dice for a crowd. One roll of the world's dice seeds them, so no run of luck can keep a sampler from ending. */
export class Draws {
  readonly #uniform: () => number;
  readonly #binomial: typeof randomBinomial;
  readonly #normal: () => number;
  readonly #int: typeof randomInt;

  constructor(die: Die) {
    let seeded: (() => number) | undefined;
    this.#uniform = () => (seeded ??= randomLcg((die(SEEDS) - 1) / SEEDS))();
    this.#binomial = randomBinomial.source(this.#uniform);
    this.#normal = randomNormal.source(this.#uniform)();
    this.#int = randomInt.source(this.#uniform);
  }

  /** How many of some people a chance comes up for. */
  some(count: number, chance: number): number {
    if (count <= 0 || !(chance > 0)) return 0;
    if (chance >= 1) return count;
    const variance = count * chance * (1 - chance);
    if (variance < WIDE) return this.#binomial(count, chance)();
    return Math.min(count, Math.max(0, Math.round(count * chance + Math.sqrt(variance) * this.#normal())));
  }

  /** A whole number beside an amount, right on average. */
  whole(amount: number): number {
    return Math.floor(amount) + (this.#uniform() < amount % 1 ? 1 : 0);
  }

  /** A place in a list. */
  index(length: number): number {
    return this.#int(length)();
  }

  /** Of some people picked from a whole, how many are in a part of it. */
  among(picked: number, part: number, whole: number): number {
    return Math.max(picked - (whole - part), Math.min(part, this.some(picked, part / whole)));
  }

  /** Shares people out between values, by the chance of each. */
  split(count: number, spread: Spread, take: (value: number, count: number) => void): void {
    let rest = 1;
    for (let index = 0; count > 0 && index < spread.length; index++) {
      const [value, chance] = spread[index]!;
      const taken = index === spread.length - 1 ? count : this.some(count, chance / Math.max(chance, rest));
      if (taken) take(value, taken);
      count -= taken;
      rest -= chance;
    }
  }

  /** How many different people are reached by some hits that fall on them at random. */
  distinct(hits: number, people: number): number {
    if (hits <= 1 || people <= 1) return Math.min(hits, people);
    const share = -Math.expm1(hits * Math.log1p(-1 / people));
    if (hits > people) return Math.max(1, this.some(people, share));
    return hits - this.some(hits - 1, (hits - share * people) / (hits - 1));
  }
}
