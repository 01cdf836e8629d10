import { heldTarget, type Level } from "../engine/dice.ts";
import { INFECTION } from "./definition.ts";
import type { Case } from "./state.ts";
import { type Shock, SHOCKS } from "./terms.ts";

// The arithmetic of a course, shared by play and by the prognosis.

export const RECOVERED_RATE = 6;

/** What each level does to a Healing Rate (5.7). */
const RATE_CHANGE: Record<Level, number> = { CF: -2, MF: -1, MS: 1, CS: 2 };

/** What each level takes from a Level, or heals in wounds (5.9, 2.8). */
export const HEALED: Record<Level, number> = { CF: 0, MF: 0, MS: 1, CS: 2 };

/** A test cannot take a rate below `lowest`, nor lift one that the GM has set below it (10.3). */
export const rateAfter = (rate: number, level: Level, lowest = 0): number =>
  Math.min(RECOVERED_RATE, Math.max(Math.min(lowest, rate), rate + RATE_CHANGE[level]));

export const courseTarget = (
  healingBase: number,
  rate: number,
  bonuses: Pick<Case, "courseBonus" | "courseModifier">,
  care = 0,
): number => heldTarget(healingBase * rate + bonuses.courseBonus + bonuses.courseModifier + care);

export const healingTarget = (healingBase: number, rate: number, modifier = 0): number =>
  heldTarget(healingBase * rate + modifier);

/** Rule 1.5. */
export const healingBaseOf = (endurance: number, will: number): number =>
  (endurance > will ? Math.ceil : Math.floor)((endurance + will) / 2);

// Indexed by Healing Rate (5.8, 5.13).
const FATIGUE = [0, 10, 10, 10, 10, 5];
const INFECTION_FATIGUE = [0, 10, 10, 5, 5, 0];
const SHOCK: Shock[] = ["none", "unconscious", "incapacitated", "stunned"];

export const fatigueOf = ({ phase, reacting, healingRate, affliction }: Case): number =>
  reacting && phase === "symptomatic"
    ? ((affliction.key === INFECTION ? INFECTION_FATIGUE : FATIGUE)[healingRate ?? 0] ?? 0)
    : 0;

export const worseShock = (one: Shock, other: Shock): Shock =>
  SHOCKS.indexOf(other) > SHOCKS.indexOf(one) ? other : one;

export const shockAfterReaction = ({ shock, healingRate, affliction }: Case): Shock =>
  affliction.key === INFECTION ? shock : worseShock(shock, SHOCK[healingRate ?? 0] ?? "none");
