import { type Calendar, secondsIn, typicalOf } from "../../engine/duration.ts";
import { keyOf } from "../../engine/terms.ts";
import { isPoisonKind } from "../definition.ts";
import { type Effect, lasts } from "../effects.ts";
import type { Affliction } from "../fields.ts";
import { type BoutOdds, held } from "./endings.ts";

/** The chances of each ending count every relapse. Harm, felling, the worst stage and the times are of one bout. */
export interface Prognosis extends BoutOdds {
  /** The host lives, with an outcome trauma or as Stone. */
  trauma: number;
  /** The host lives, and is still ill or bears a trauma after a season. */
  lasting: number;
  /** As `lasting`, with the host blind or helpless all that while. */
  disabled: number;
  /** A bout goes on for a month on average, or for a week if it leaves the host blind or helpless. */
  laysUp: boolean;
  /** It comes back at least once. */
  relapses: number;
  /** It kills in this bout. */
  boutDeath: number;
  /** It turns into another affliction. */
  becomes: number;
  /** The part of `death` that is due to what it turns into. */
  laterDeath: number;
  /** It comes to an affliction whose definition was not to hand, and whose risk is left out. */
  uncounted: number;
}

const SEASON_IN_MONTHS = 3;

// prettier-ignore
const DISABLING = new Set([
  "blind", "dominate", "immobilize", "incapacitated", "sleep", "stone", "stun", "unconscious", "act", "move",
  // As the conditions of other games name them.
  "blinded", "paralyzed", "petrified", "stunned",
]);

const disables = (effects: readonly Effect[]): boolean =>
  effects.some((effect) => lasts(effect) && DISABLING.has(effect.status || effect.ban));

/** Whether it does nothing but help, as the marks of one pox keep off another. */
const protects = (effects: readonly Effect[]): boolean =>
  effects.length > 0 && effects.every(({ aid, change }) => aid && change > 0);

/** Whether being ill does anything, by the rules or in the story. An affliction that is not yet written does not. */
const burdens = (affliction: Affliction): boolean =>
  isPoisonKind(affliction) ||
  affliction.healingRate !== null ||
  affliction.symptoms !== "" ||
  affliction.onset.length > 0 ||
  affliction.stages.some(
    ({ symptoms, harm, drain, conditions, effects }) =>
      symptoms || drain || harm.length + conditions.length + effects.length > 0,
  );

/** What a bout costs those who live through it. `ended` has the chances of its endings over every relapse. */
function tollOf(affliction: Affliction, ended: BoutOdds, calendar: Calendar) {
  const { onset, stages, traumas } = affliction;
  const { lingers, frozen, thrownOff, ranItsCourse, meanSeconds, worst } = ended;
  const season = SEASON_IN_MONTHS * secondsIn("month", calendar);
  const scars = traumas.filter(
    ({ duration, effects }) => !protects(effects) && (!duration || typicalOf(duration, calendar) >= season),
  );
  const [illForGood, illFor] = burdens(affliction) ? [lingers, meanSeconds ?? 0] : [0, 0];
  const drags = illFor >= season;
  const stillIll = illForGood + (drags ? thrownOff + ranItsCourse : 0);
  const first = stages.findIndex(
    ({ effects, conditions }) => disables(effects) || conditions.some(({ name }) => DISABLING.has(keyOf(name))),
  );
  const helpless = disables(onset) ? 1 : first < 0 ? 0 : worst.slice(first).reduce((sum, chance) => sum + chance, 0);
  const maimed = scars.some(({ effects }) => disables(effects)) ? ranItsCourse : 0;
  return {
    lasting: held(stillIll + (scars.length && !drags ? ranItsCourse : 0)),
    disabled: held(Math.max(frozen, Math.min(stillIll, helpless)) + maimed),
    laysUp: illFor >= secondsIn(helpless >= 0.5 ? "week" : "month", calendar),
  };
}

/** The odds of what has no relapse and leaves nothing behind. */
export const onlyBout = (bout: BoutOdds): Prognosis => ({
  ...bout,
  trauma: bout.frozen,
  lasting: bout.lingers,
  disabled: bout.frozen,
  laysUp: false,
  relapses: 0,
  boutDeath: bout.death,
  becomes: 0,
  laterDeath: 0,
  uncounted: 0,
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

  const ended = { ...bout, death, thrownOff, ranItsCourse, lingers, frozen };
  return {
    ...ended,
    ...tollOf(affliction, ended, calendar),
    danger: held(bout.danger + (1 - bout.danger) * (bout.death < 1 ? (death - bout.death) / (1 - bout.death) : 0)),
    trauma: held(frozen + (traumas.length ? ranItsCourse : 0)),
    relapses,
    boutDeath: bout.death,
    becomes: becomes ? ranItsCourse : 0,
    laterDeath: 0,
    uncounted: becomes ? ranItsCourse : 0,
  };
}
