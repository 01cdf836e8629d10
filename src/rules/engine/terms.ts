export const ATTRIBUTES = ["strength", "agility", "vigor", "endurance", "intelligence", "will"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export const RESISTED = ["acid", "fire", "ice", "lightning", "shadow", "air", "water", "holy", "ether"] as const;
export type Resisted = (typeof RESISTED)[number];
export const DAMAGE_TYPES = ["sharp", "blunt", ...RESISTED] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

export const INJURIES = ["bleed", "burn", "concussion", "fracture"] as const;
export type Injury = (typeof INJURIES)[number];

/** The numbers that an effect can change. */
export const STATS = [
  ...ATTRIBUTES,
  ...(["health", "speed", "stamina", "mana", "accuracy", "evasion", "armor", "physician", "fatigue"] as const),
  ...RESISTED.map((type) => `resistances.${type}` as const),
] as const;
export type Stat = (typeof STATS)[number];

export const BANS = ["act", "move", "cast", "dodge"] as const;
export const PACES = ["ask", "once", "every"] as const;
export type Pace = (typeof PACES)[number];

export const KINDS = ["course", "poison", "toxify"] as const;
export const SUBTYPES = ["disease", "poison", "maladiction", "other"] as const;
export const SUPERNATURAL = ["arcane", "divine", "spirit"] as const;
export const TRANSMISSIONS = [
  ...(["none", "airborne", "contact", "bodyFluid", "ingested", "proximity", "vector", "perception"] as const),
  ...SUPERNATURAL,
] as const;
export const RUNNING_PHASES = ["dormant", "incubating", "symptomatic"] as const;
export const PHASES = [...RUNNING_PHASES, "recovered", "fatal"] as const;
export const OUTCOMES = ["cured", "death"] as const;

/** Weakest first. */
export const REMEDIES = ["mundane", "magic", "powerfulMagic"] as const;
export type Remedy = (typeof REMEDIES)[number];

/** Mildest first. */
export const SHOCKS = ["none", "stunned", "incapacitated", "unconscious"] as const;
export type Shock = (typeof SHOCKS)[number];

export const TRAUMA_CATEGORIES = [
  "injury",
  "fatigue",
  "fear",
  "morale",
  "shock",
  "auralShock",
  "pall",
  "disability",
  "disorder",
] as const;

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

export const ROUND = 6;
export const LIMITS = { count: 1e9, health: 1000, dice: 100, faces: 100, name: 200, text: 20_000, list: 100 } as const;

/** The version of stored data that this release reads and writes. */
export const FORMAT = 1;

export const isOneOf = <T extends string>(list: readonly T[], value: unknown): value is T => list.includes(value as T);

export const recordOf = <K extends string, V>(keys: readonly K[], value: (key: K) => V): Record<K, V> =>
  Object.fromEntries(keys.map((key) => [key, value(key)])) as Record<K, V>;

/** "Marsh Fever" is "marsh-fever". Letters of any script are kept, so no name comes out empty for its language. */
export const keyOf = (name: string): string =>
  name
    .normalize("NFKD")
    .replace(/[\u0300-\u036f'’]/g, "")
    .normalize()
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "");
