import type { Affliction } from "../../rules/afflictions/fields.ts";
import {
  AVERAGE_SCORES,
  type Prognosis,
  prognosisOf,
  type Severity,
  severityOf,
} from "../../rules/afflictions/prognosis/index.ts";
import type { OddsSettings } from "../../rules/afflictions/prognosis/trial.ts";
import { type Calendar, secondsIn, typicalOf } from "../../rules/engine/duration.ts";

/** How long one bout takes, from catching it to its end. Fastest first. */
export const SPEEDS = ["minutes", "hours", "days", "weeks", "months", "endless"] as const;
export type Speed = (typeof SPEEDS)[number];

/** What a row shows of the odds for an average patient. */
export interface Rating extends Pick<Prognosis, "death" | "danger" | "felled" | "uncounted"> {
  severity: Severity;
  speed: Speed;
  /** How long the symptoms of one bout last, or null where most never end by themselves. */
  seconds: number | null;
}

function speedOf(seconds: number, calendar: Calendar): Speed {
  if (seconds < secondsIn("hour", calendar)) return "minutes";
  if (seconds < secondsIn("day", calendar)) return "hours";
  if (seconds < 2 * secondsIn("week", calendar)) return "days";
  return seconds < 2 * secondsIn("month", calendar) ? "weeks" : "months";
}

export function ratingOf(affliction: Affliction, settings: OddsSettings): Rating {
  const odds = prognosisOf(affliction, AVERAGE_SCORES, settings);
  const { death, danger, felled, uncounted, medianSeconds, meanSeconds } = odds;
  const { calendar } = settings;
  const seconds = medianSeconds === null ? null : meanSeconds;
  const speed = seconds === null ? "endless" : speedOf(typicalOf(affliction.incubation, calendar) + seconds, calendar);
  return { death, danger, felled, uncounted, severity: severityOf(odds), speed, seconds };
}
