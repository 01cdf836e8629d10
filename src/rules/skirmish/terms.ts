export { DAMAGE_TYPES, type DamageType } from "../afflictions/terms.ts";

export const INJURIES = ["bleed", "burn", "concussion", "fracture"] as const;
export type Injury = (typeof INJURIES)[number];

export const ACTION_KINDS = ["basic", "attack", "ability", "spell"] as const;
export const REACHES = ["melee", "ranged"] as const;

/** Offered to the GM; any other name works too. */
export const APPENDAGES = ["arm", "hand", "leg", "foot", "tail", "wing", "jaw", "horn", "head"] as const;

/** In the order of Fear's d8, with each one's step in squares. */
export const DIRECTIONS = [
  ["north", 0, -1],
  ["northEast", 1, -1],
  ["east", 1, 0],
  ["southEast", 1, 1],
  ["south", 0, 1],
  ["southWest", -1, 1],
  ["west", -1, 0],
  ["northWest", -1, -1],
] as const;
