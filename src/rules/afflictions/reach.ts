import { canCatch, isImmune } from "./contagion.ts";
import type { Affliction } from "./fields.ts";
import type { Patient } from "./patient.ts";

/** How far, in squares, each transmission is suggested to carry. What is swallowed has no range. */
export const REACH: Record<Affliction["transmission"], number> = {
  none: 0,
  ingested: 0,
  contact: 1,
  bodyFluid: 1,
  proximity: 2,
  airborne: 6,
  vector: 6,
  arcane: 6,
  divine: 6,
  spirit: 6,
  perception: 12,
};

/** Why exposing a unit would add nothing, if it would not. */
export function sparedBy(
  unit: Patient,
  affliction: Affliction,
  now: number,
): "exposed" | "immune" | "carries" | undefined {
  if (unit.state.exposures.some((exposure) => exposure.affliction.key === affliction.key)) return "exposed";
  if (canCatch(unit, affliction, now)) return undefined;
  return isImmune(unit, affliction, now) ? "immune" : "carries";
}

/** A character who cannot catch it is still asked to roll, or being left out would unmask a carrier (5.2). */
export function isSuggested(unit: Patient, affliction: Affliction, now: number): boolean {
  const spared = sparedBy(unit, affliction, now);
  return !spared || (unit.type === "character" && spared !== "exposed");
}
