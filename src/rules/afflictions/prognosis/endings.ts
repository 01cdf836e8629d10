import { certainly, NEGLIGIBLE, type Spread } from "./chances.ts";

export interface CurvePoint {
  /** Seconds from now. */
  at: number;
  death: number;
  recovered: number;
}

export interface Prognosis {
  death: number;
  /** It ends early, in recovery. */
  thrownOff: number;
  /** It reaches a Cured outcome. */
  ranItsCourse: number;
  /** The host lives, with an outcome trauma or as Stone. */
  trauma: number;
  /** By when half of such hosts have died or recovered; null where half never do. */
  medianSeconds: number | null;
  /** The chance of each end so far, as steps: from now until 99.9% of the ends have come. */
  curve: readonly CurvePoint[];
}

export type Ending = "death" | "thrownOff" | "ranItsCourse";

const CURVE_POINTS = 40;
const CURVE_SHARE = 0.999;
/** Absorbs the rounding of fractional times. */
const INSTANT = 1e-4;

const held = (chance: number): number => Math.min(1, Math.max(0, chance));

/** The ways in which something ends, and when. */
export class Endings {
  readonly list: { ending: Ending; at: number; chance: number }[] = [];
  trauma = 0;

  add(ending: Ending, at: number, chance: number): this {
    if (chance > 0) this.list.push({ ending, at, chance });
    return this;
  }

  /** Sums them up. Each is put off by `delay`, and what is overdue counts as due now. */
  prognosis(delay: Spread = certainly(0)): Prognosis {
    const totals = { death: 0, thrownOff: 0, ranItsCourse: 0 };
    const steps = this.list
      .toSorted((one, other) => one.at - other.at)
      .map(({ ending, at, chance }) => {
        totals[ending] += chance;
        return { at, death: totals.death, recovered: totals.thrownOff + totals.ranItsCourse };
      });
    const ended = totals.death + totals.thrownOff + totals.ranItsCourse;
    const end = whenEnded(steps, delay, ended * CURVE_SHARE);
    const points = Array.from({ length: CURVE_POINTS }, (_, index) =>
      endedBy(steps, delay, end * (index / (CURVE_POINTS - 1))),
    );
    return {
      death: held(totals.death),
      thrownOff: held(totals.thrownOff),
      ranItsCourse: held(totals.ranItsCourse),
      trauma: held(this.trauma),
      medianSeconds: ended < 0.5 - NEGLIGIBLE ? null : whenEnded(steps, delay, 0.5),
      curve: points.filter(({ at }, index) => at !== points[index + 1]?.at),
    };
  }
}

/** What has happened by a time, dated at the last moment that anything did. */
function endedBy(steps: readonly CurvePoint[], delay: Spread, time: number): CurvePoint {
  let [at, death, recovered] = [0, 0, 0];
  let index = steps.length - 1;
  for (const [wait, chance] of delay) {
    while (index >= 0 && steps[index]!.at + wait > time + INSTANT) index--;
    if (index < 0) break;
    const step = steps[index]!;
    at = Math.max(at, step.at + wait);
    death += chance * step.death;
    recovered += chance * step.recovered;
  }
  return { at, death: held(death), recovered: held(recovered) };
}

/** The first moment by which a share of the hosts have died or recovered. */
function whenEnded(steps: readonly CurvePoint[], delay: Spread, share: number): number {
  let early = -1;
  let late = endedBy(steps, delay, Infinity).at;
  for (let round = 0; round < 80 && late > 0 && late - early > 0.5; round++) {
    const middle = (early + late) / 2;
    const { at, death, recovered } = endedBy(steps, delay, middle);
    if (death + recovered >= share - NEGLIGIBLE) late = at;
    else early = middle;
  }
  return late;
}
