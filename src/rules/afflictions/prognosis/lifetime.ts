import { type Calendar, secondsIn, typicalOf } from "../../engine/duration.ts";
import type { Affliction } from "../fields.ts";
import { type BoutOdds, held } from "./endings.ts";

/** The chances of each ending count every relapse. Harm, felling, the worst stage and the times are of one bout. */
export interface Prognosis extends BoutOdds {
  /** The host lives, with an outcome trauma or as Stone. */
  trauma: number;
  /** The host lives, and is still ill or bears a trauma after a season. */
  lasting: number;
  /** It comes back at least once. */
  relapses: number;
  /** It kills in this bout. */
  boutDeath: number;
  /** It turns into another affliction, whose own odds are not counted. */
  becomes: number;
}

const SEASON_IN_MONTHS = 3;

/** The odds of what has no relapse and leaves nothing behind. */
export const onlyBout = (bout: BoutOdds): Prognosis => ({
  ...bout,
  trauma: bout.frozen,
  lasting: bout.lingers,
  relapses: 0,
  boutDeath: bout.death,
  becomes: 0,
});

/** Adds what follows a bout (5.12, 10.4, 10.6). `later` gives the odds of each relapse, which are all alike. */
export function lifetimeOf(
  affliction: Affliction,
  bout: BoutOdds,
  later: () => BoutOdds,
  calendar: Calendar,
): Prognosis {
  const { relapse, traumas, becomes } = affliction;
  const returns = relapse.after ? relapse.chance / 100 : 0;
  const relapses = returns * (bout.thrownOff + bout.ranItsCourse);
  const next = relapses ? later() : bout;
  const again = returns * (next.thrownOff + next.ranItsCourse);
  const endless = again > 1 - 1e-12;
  /** How many later bouts to expect. */
  const bouts = endless ? 0 : relapses / (1 - again);
  const ever = (end: "death" | "thrownOff" | "ranItsCourse" | "lingers" | "frozen"): number =>
    bout[end] + bouts * next[end];
  const [death, frozen] = [held(ever("death")), held(ever("frozen"))];
  const [thrownOff, ranItsCourse] = [
    held((1 - returns) * ever("thrownOff")),
    held((1 - returns) * ever("ranItsCourse")),
  ];
  const lingers = held(ever("lingers") + (endless ? relapses : 0));

  const season = SEASON_IN_MONTHS * secondsIn("month", calendar);
  const scars = traumas.some(({ duration }) => !duration || typicalOf(duration, calendar) >= season);
  const drags = (bout.meanSeconds ?? 0) >= season;
  return {
    ...bout,
    death,
    thrownOff,
    ranItsCourse,
    lingers,
    frozen,
    danger: held(bout.danger + (1 - bout.danger) * (bout.death < 1 ? (death - bout.death) / (1 - bout.death) : 0)),
    trauma: held(frozen + (traumas.length ? ranItsCourse : 0)),
    lasting: held(lingers + (drags ? thrownOff : 0) + (drags || scars ? ranItsCourse : 0)),
    relapses,
    boutDeath: bout.death,
    becomes: becomes ? ranItsCourse : 0,
  };
}
