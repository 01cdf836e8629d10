import { PACKAGE_ID } from "../package.ts";
import { secondsIn } from "../../rules/engine/duration.ts";
import { ruleSettings } from "../settings.ts";

/** A move of the clock that may be no more than a change of date (6.6). Until the GM says, the rules' time is `from`. */
export interface Jump {
  from: number;
  seconds: number;
  /** The id of the message that asks. */
  card?: string;
  /** Once the change of date has begun. */
  begun?: {
    /** The units that had it in earlier attempts. */
    moved: string[];
    /** The units that had it in the last attempt bear this receipt, even if the leader was lost before it could say so. */
    receipt: string;
    /** The date of the places before it. */
    placesAt: number;
  };
}

export type StoredDates = {
  jump: Jump | null;
  /** The sum of all changes of date. A card notes it, so that its own dates can be read after the next. */
  shift: number;
};

export const storedDates = (): StoredDates => game.settings.get(PACKAGE_ID, "dates");

/** The time by which the rules go, and all that shows them. It is the clock's, unless a jump waits for the GM's answer. */
export const rulesTime = (): number => storedDates().jump?.from ?? game.time.worldTime;

export const storeDates = (change: Partial<StoredDates>): Promise<unknown> =>
  game.settings.set(PACKAGE_ID, "dates", { ...storedDates(), ...change });

export const isOverAYear = (seconds: number): boolean => seconds > secondsIn("year", ruleSettings().calendar);
