import { type Attribute, type BANS, RESISTED, type Stat } from "../afflictions/terms.ts";
import { keyOf } from "../engine/terms.ts";

/** Every number that a modifier can reach: those that effects name, and some that only the rules do. */
export type Figure =
  | Stat
  | `roll.${Attribute}`
  | "evasion.melee"
  | "evasion.ranged"
  | "damageDealt"
  | "damageTaken"
  | "actionCost"
  | "spellCost";

/** Adding comes first, then multiplying; setting beats both (3.2). */
export type Change = readonly [figure: Figure, how: "add" | "times" | "set", amount: number];

/** `voice` stops spells that are not silent, and `special` everything but moves and basic attacks. */
export type Ban = (typeof BANS)[number] | "voice" | "special" | "hear" | "reach" | "magic";

export interface StatusRule<Id extends string = string> {
  /** A name from game-icons.net. */
  icon: string;
  group: "affliction" | "condition" | "injury" | "effect" | "course";
  counters?: true;
  /** Carries counters, and can also be set for good. */
  lasting?: true;
  /** Follows from other facts, so no effect can grant it. */
  derived?: true;
  implies?: readonly Id[];
  bans?: readonly Ban[];
  fails?: readonly Attribute[];
  changes?: (counters: number, wounds: number) => readonly Change[];
  /** Brings a wound at the start of each turn, unless the unit has the status named. */
  woundEachTurn?: { unless?: Id };
  /** Has a source, and ends when that source dies, or already when it cannot act. */
  endsWithSource?: "dead" | "helpless";
  /** Puts the unit on its source's side. */
  turnsSide?: true;
  /** The unit falls Prone. */
  fells?: true;
}

const table = <Id extends string>(rules: Record<Id, StatusRule<NoInfer<Id>>>): Record<Id, StatusRule<Id>> => rules;

/** In the order of the HUD, which is also the order of the wounds that start a turn (6.1). */
export const STATUSES = table({
  blind: {
    icon: "sight-disabled",
    group: "condition",
    counters: true,
    lasting: true,
    bans: ["reach"],
    changes: () => [["accuracy", "set", 0]],
  },
  charm: {
    icon: "charm",
    group: "condition",
    counters: true,
    bans: ["special", "cast", "dodge"],
    endsWithSource: "dead",
    turnsSide: true,
  },
  deafen: {
    icon: "hearing-disabled",
    group: "condition",
    counters: true,
    lasting: true,
    bans: ["hear"],
    changes: () => [["spellCost", "times", 2]],
  },
  dominate: { icon: "puppet", group: "condition", counters: true, endsWithSource: "dead", turnsSide: true },
  exhaust: {
    icon: "tired-eye",
    group: "condition",
    counters: true,
    changes: () => [
      ["actionCost", "times", 2],
      ["spellCost", "times", 2],
    ],
  },
  fear: { icon: "screaming", group: "condition", counters: true, bans: ["act"] },
  immobilize: { icon: "manacles", group: "condition", counters: true, bans: ["move"] },
  petrify: {
    icon: "stone-pile",
    group: "condition",
    counters: true,
    changes: (counters) => [["speed", "add", -counters]],
  },
  severMagic: { icon: "scissors", group: "condition", counters: true, changes: () => [["mana", "set", 0]] },
  silence: { icon: "silence", group: "condition", counters: true, bans: ["voice"] },
  sleep: { icon: "night-sleep", group: "condition", counters: true, implies: ["unconscious"] },
  slow: { icon: "snail", group: "condition", counters: true, changes: (counters) => [["speed", "add", -counters]] },
  stun: { icon: "knocked-out-stars", group: "condition", counters: true, bans: ["act"] },

  dead: { icon: "death-skull", group: "effect", derived: true, bans: ["act"] },
  dying: {
    icon: "heart-beats",
    group: "effect",
    derived: true,
    implies: ["unconscious"],
    woundEachTurn: { unless: "stabilized" },
  },
  grappled: { icon: "grab", group: "effect", implies: ["immobilize"], bans: ["dodge"], endsWithSource: "helpless" },
  prone: {
    icon: "falling",
    group: "effect",
    changes: () => [
      ["speed", "add", -2],
      ["evasion.melee", "times", 0.5],
      ["evasion.ranged", "times", 2],
    ],
  },
  stabilized: { icon: "health-normal", group: "effect", derived: true },
  unconscious: { icon: "sleepy", group: "effect", implies: ["stun"], fells: true },

  antiMagic: { icon: "cancel", group: "affliction", bans: ["cast", "magic"], changes: () => [["mana", "set", 0]] },
  curse: { icon: "pentagram-rose", group: "affliction" },
  dehydration: { icon: "cactus", group: "affliction", fails: ["intelligence", "will"] },
  disease: { icon: "virus", group: "affliction" },
  dismemberment: { icon: "amputation", group: "affliction", derived: true },
  poison: { icon: "poison-bottle", group: "affliction" },
  starvation: { icon: "stomach", group: "affliction", fails: ["strength", "agility"] },
  suffocation: { icon: "lungs", group: "affliction", woundEachTurn: {} },
  stone: {
    icon: "moai",
    group: "affliction",
    implies: ["stun"],
    changes: () => [["armor", "set", 50], ...RESISTED.map((type): Change => [`resistances.${type}`, "add", 50])],
  },
  toxify: { icon: "biohazard", group: "affliction" },

  bleed: { icon: "blood", group: "injury" },
  burn: { icon: "flame", group: "injury", changes: (_, wounds) => [["damageTaken", "add", wounds]] },
  concussion: {
    icon: "brain",
    group: "injury",
    changes: (_, wounds) =>
      (["roll.strength", "roll.agility", "roll.intelligence", "roll.will", "mana"] as const).map((figure) => [
        figure,
        "add",
        -wounds,
      ]),
  },
  fracture: { icon: "broken-bone", group: "injury", changes: (_, wounds) => [["damageDealt", "add", -wounds]] },

  fatigue: { icon: "weight", group: "course", derived: true },
  shock: { icon: "heavy-lightning", group: "course", changes: () => [["speed", "times", 0.5]] },
  incapacitated: { icon: "kneeling", group: "course", bans: ["act"], fells: true },
  infection: { icon: "maggot", group: "course", derived: true },
});

export type StatusId = keyof typeof STATUSES;
export const STATUS_IDS = Object.keys(STATUSES) as StatusId[];

export const isStatus = (id: string): id is StatusId => Object.hasOwn(STATUSES, id);

/** The built-in status that a name means, however it is written: "Sever Magic", "sever-magic". */
export const statusNamed = (name: string): StatusId | undefined =>
  STATUS_IDS.find((id) => id.toLowerCase() === keyOf(name).replaceAll("-", ""));

/** What other games call our statuses. */
// prettier-ignore
const OTHER_NAMES: Record<string, StatusId> = {
  blinded: "blind", deafened: "deafen", immobilized: "immobilize", silenced: "silence", stunned: "stun",
  paralyzed: "stun", paralysed: "stun", asleep: "sleep", poisoned: "poison", diseased: "disease", cursed: "curse",
};

/** The status that stands for a stage's condition, if we have one (8.4). */
export function statusForCondition(name: string): StatusId | undefined {
  const key = keyOf(name);
  const id = Object.hasOwn(OTHER_NAMES, key) ? OTHER_NAMES[key] : statusNamed(name);
  return id && !STATUSES[id].derived ? id : undefined;
}

/** A built-in status's rule; a home-made condition has none. */
export const ruleOf = (id: string): StatusRule<StatusId> | undefined => (isStatus(id) ? STATUSES[id] : undefined);

/** Icons that come with a count on them, for home-made conditions. The first is the default. */
export const CONDITION_ICONS = [
  "hazard-sign",
  "snowflake-1",
  "small-fire",
  "acid-blob",
  "lightning-arc",
  "spider-web",
  "beer-stein",
  "angry-eyes",
  "shield",
  "sprint",
  "sun",
  "vortex",
] as const;
