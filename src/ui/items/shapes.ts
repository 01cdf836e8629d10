import { isPoisonKind, subtypeOf } from "../../rules/afflictions/definition.ts";
import type { Affliction } from "../../rules/afflictions/fields.ts";
import type { Values } from "./types.ts";

// The plain shapes that a new affliction can start from. None is stored: an affliction has the shape of its fields.

const poisoning = (dice: string) => ({ length: "1 round", harm: [{ dice, type: "poison" }] });
const craving = (change: number) => ({ length: "1 day", effects: [{ stat: "fatigue", change }] });

export const SHAPES = {
  mild: {
    kind: "course",
    subtype: "",
    transmission: "airborne",
    contagionIndex: 3,
    incubation: "1d3 days",
    duration: "1d4+2 days",
    healingRate: 5,
    lowestRate: 4,
  },
  fever: {
    kind: "course",
    subtype: "",
    transmission: "contact",
    contagionIndex: 3,
    incubation: "2d4 days",
    duration: "3d6 days",
    healingRate: 3,
    immunizes: true,
  },
  venom: {
    kind: "staged",
    subtype: "poison",
    save: { dc: 14 },
    duration: "6 rounds",
    stages: ["1d4", "1d6", "2d6"].map(poisoning),
  },
  curse: {
    kind: "course",
    subtype: "maladiction",
    incubation: "1 week",
    duration: "3 days",
    onset: [{ stat: "will", change: -2 }],
    relapse: { after: "4 weeks" },
  },
  addiction: {
    kind: "staged",
    subtype: "other",
    save: { attribute: "will", dc: 13 },
    incubation: "1 day",
    stages: [5, 10].map(craving),
    successes: 2,
    redose: "restart",
  },
} satisfies Record<string, Values>;

const CAUGHT = ["transmission", "contagionIndex", "contagiousWhile"];
const TURNS = ["worsening", "crisis", "mending"];

/** The fields that each shape uses, beside those that all do. */
const USES = {
  mild: [...CAUGHT, "healingRate", "lowestRate", "period"],
  fever: [...CAUGHT, ...TURNS, "healingRate", "period", "outcome", "traumas", "immunizes", "immunity"],
  venom: ["save.dc", "worse", "better", "virulent", "redose"],
  stagedDisease: [
    "transmission",
    "contagiousWhile",
    "save.dc",
    "worse",
    "better",
    "successes",
    "relentless",
    "cure.name",
  ],
  poison: ["power", "onWound"],
  curse: ["save.dc", "dormant", "relapse.after", "cure.name"],
  addiction: ["save.dc", "worse", "better", "successes", "redose", "relapse.after"],
};

const ALL_USE = [
  "kind",
  "subtype",
  "alias",
  "symptoms",
  "incubation",
  "duration",
  "stages",
  "onset",
  "remedy",
  "gmNotes",
];

/** Each of these comes up when the field before it is filled. */
const FOLLOW_ON = ["save.attribute", "save.degrees", "relapse.chance", "cure.doses", "healingPeriod"];

function shapeOf(written: Affliction): keyof typeof USES {
  const { kind, redose, relapse, healingRate, lowestRate } = written;
  const subtype = subtypeOf(written);
  if (isPoisonKind(written)) return "poison";
  if (kind === "staged" && redose === "restart") return "addiction";
  if (kind === "staged") return subtype === "poison" ? "venom" : "stagedDisease";
  if (healingRate && !lowestRate) return "fever";
  return !healingRate && (subtype === "maladiction" || relapse.after) ? "curse" : "mild";
}

export const fieldsUsedBy = (written: Affliction): Set<string> =>
  new Set([...ALL_USE, ...FOLLOW_ON, ...USES[shapeOf(written)]]);
