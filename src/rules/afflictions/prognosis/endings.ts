import { certainly, NEGLIGIBLE, type Spread } from "./chances.ts";

export interface CurvePoint {
  /** Seconds from now. */
  at: number;
  death: number;
  recovered: number;
}

/** The odds of one bout, with no relapse. */
export interface BoutOdds {
  /** For a staged affliction, by a deadly stage, drain or outcome alone. */
  death: number;
  /** It ends early, in recovery. */
  thrownOff: number;
  /** It reaches a Cured outcome. */
  ranItsCourse: number;
  /** It never ends by itself. */
  lingers: number;
  /** Those of the lingering whom it turns to Stone. */
  frozen: number;
  /** The damage to expect, before any defence. */
  harm: number;
  /** Its harm, unhealed, reaches Health. */
  felled: number;
  /** It kills or fells. */
  danger: number;
  /** For each stage, the chance that it is the worst from now on. */
  worst: readonly number[];
  /** By when half of such hosts have died or recovered; null where half never do. */
  medianSeconds: number | null;
  /** How long its symptoms last on average, where they end; null where they never do. */
  meanSeconds: number | null;
  /** The chance of each end so far, as steps: from now until 99.9% of the ends have come. */
  curve: readonly CurvePoint[];
}

export type Ending = "death" | "thrownOff" | "ranItsCourse";

const CURVE_POINTS = 40;
const CURVE_SHARE = 0.999;
/** Absorbs the rounding of fractional times. */
export const INSTANT = 1e-4;
/** The most that is lost by dropping negligible chances. */
const LOST = 1e-6;

export const held = (chance: number): number => Math.min(1, Math.max(0, chance));

/** The ways in which a bout ends, and when. */
export class Endings {
  readonly list: { ending: Ending; at: number; chance: number }[] = [];
  frozen = 0;
  harm = 0;
  felled = 0;
  worst: number[] = [];
  /** The same bout with those whom it fells counted dead, where that differs. */
  unaided: Endings | undefined;

  add(ending: Ending, at: number, chance: number): this {
    if (chance > 0) this.list.push({ ending, at, chance });
    return this;
  }

  /** The chance of each ending, and of none. */
  totals(): Record<Ending | "lingers", number> {
    const sums = { death: 0, thrownOff: 0, ranItsCourse: 0 };
    for (const { ending, chance } of this.list) sums[ending] += chance;
    const ended = sums.death + sums.thrownOff + sums.ranItsCourse;
    const whole = ended > 1 - LOST ? ended : 1;
    const [death, thrownOff, ranItsCourse] = [sums.death / whole, sums.thrownOff / whole, sums.ranItsCourse / whole];
    return { death, thrownOff, ranItsCourse, lingers: 1 - ended / whole };
  }

  /** Sums them up. Each is put off by `delay`, and what is overdue counts as due now. */
  odds(delay: Spread = certainly(0), onsetAt = 0): BoutOdds {
    let [death, recovered, seconds] = [0, 0, 0];
    const steps = this.list
      .toSorted((one, other) => one.at - other.at)
      .map(({ ending, at, chance }) => {
        if (ending === "death") death += chance;
        else recovered += chance;
        seconds += chance * Math.max(0, at - onsetAt);
        return { at, death, recovered };
      });
    const ended = death + recovered;
    const end = whenEnded(steps, delay, ended * CURVE_SHARE);
    const points = Array.from({ length: CURVE_POINTS }, (_, index) =>
      endedBy(steps, delay, end * (index / (CURVE_POINTS - 1))),
    );
    const totals = this.totals();
    return {
      ...totals,
      frozen: held(this.frozen),
      harm: this.harm,
      felled: held(this.felled),
      danger: Math.max(totals.death, this.unaided?.totals().death ?? 0, held(this.felled)),
      worst: this.worst,
      medianSeconds: ended < 0.5 - NEGLIGIBLE ? null : whenEnded(steps, delay, 0.5),
      meanSeconds: ended > LOST ? seconds / ended : null,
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
