/** How many of a crowd something befell, or how much harm they took, at each time. */
export class Series {
  readonly entries: { at: number; amount: number }[] = [];
  total = 0;

  add(at: number, amount: number): void {
    if (!amount) return;
    const last = this.entries.at(-1);
    if (last?.at === at) last.amount += amount;
    else this.entries.push({ at, amount });
    this.total += amount;
  }
}

export interface Exits {
  death: Series;
  thrownOff: Series;
  frozen: Series;
}

const exits = (): Exits => ({ death: new Series(), thrownOff: new Series(), frozen: new Series() });

/** What befalls a crowd of like patients in a staged affliction with no time limit. */
export class Ledger {
  readonly all = exits();
  /** Those who left before their harm had felled them. */
  readonly standing = exits();
  readonly felled = new Series();
  readonly harm = new Series();
  /** For each stage, those who first come to it or to a worse one. */
  readonly reached: Series[];

  constructor(stages: number) {
    this.reached = Array.from({ length: stages }, () => new Series());
  }

  /** Notes how things stand, with `all` still ill at about the time `at`, and `standing` of them not felled. */
  mark(at: number, all: number, standing: number): Mark {
    const noted = (left: number, series: Series[]) => series.map((one) => ({ one, left, total: one.total }));
    const { felled, harm, reached } = this;
    const series = [
      ...noted(all, [...Object.values(this.all), harm, ...reached]),
      ...noted(standing, [...Object.values(this.standing), felled]),
    ];
    return { at, series };
  }
}

export interface Mark {
  at: number;
  series: { one: Series; left: number; total: number }[];
}

const CENTURY = 100 * 365 * 86_400;
const PARTS = 400;
/** A crowd has all but gone after this many of its mean stays. */
const STAYS = 30;

/**
 * Carries a long run on, as far as `horizon`. By now the crowd has settled into a pattern, so each later span is like
 * the one between two marks, with fewer in it. One that nobody leaves is followed for a century.
 */
export function extrapolate(early: Mark, late: Mark, horizon: number): void {
  const span = Math.max(1, late.at - early.at);
  late.series.forEach(({ one, left, total }, index) => {
    const before = early.series[index]!;
    if (!left || total === before.total) return;
    const kept = left / before.left;
    const thins = kept < 1 - 1e-9;
    const spans = Math.min((horizon - late.at) / span, thins ? STAYS / -Math.log(kept) : CENTURY / span);
    const sumBy = (count: number): number => (thins ? (kept * (1 - kept ** count)) / (1 - kept) : count);
    for (let part = 0; part < PARTS && spans > 0; part++) {
      const [from, to] = [spans * (part / PARTS) ** 3, spans * ((part + 1) / PARTS) ** 3];
      one.add(late.at + (span * (from + to)) / 2, (total - before.total) * (sumBy(to) - sumBy(from)));
    }
  });
}
