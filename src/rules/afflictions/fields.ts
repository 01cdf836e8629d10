import * as z from "zod";
import {
  address,
  count,
  duration,
  flag,
  formula,
  html,
  list,
  name,
  oneOrNone,
  period,
  prose,
  signed,
  word,
} from "../engine/fields.ts";
import { effects, Trauma } from "./effects.ts";
import {
  type Attribute,
  ATTRIBUTES,
  KINDS,
  MOST_STAGES,
  OUTCOMES,
  REDOSES,
  REMEDY_NEEDS,
  REVEALS,
  RUNNING_PHASES,
  SUBTYPES,
  TRANSMISSIONS,
} from "./terms.ts";

/** What other games call each attribute and its save. */
const OTHER_NAMES: Record<Attribute, string[]> = {
  strength: ["str"],
  agility: ["reflex", "ref", "dexterity", "dex"],
  vigor: ["fortitude", "fort", "constitution", "con", "vigour"],
  endurance: [],
  intelligence: ["int"],
  will: ["wisdom", "wis", "charisma", "cha", "willpower"],
};

export function attributeNamed(typed: string): Attribute | undefined {
  const wanted = typed.trim().toLowerCase();
  return ATTRIBUTES.find((attribute) => attribute === wanted || OTHER_NAMES[attribute].includes(wanted));
}

const oneToFive = z.int().min(1).max(5).nullable().default(null);
const stageCount = z.int().min(0).max(MOST_STAGES);

/** Rule 8.2. With no `dc` there is no save. */
const Save = z.strictObject({
  attribute: z
    .preprocess((value) => (typeof value === "string" && attributeNamed(value)) || value, z.enum(ATTRIBUTES))
    .default("vigor"),
  dc: signed.nullable().default(null),
  degrees: flag,
});

const dice = z.preprocess((value) => (typeof value === "number" ? String(value) : value), formula).default("");

/** A blank `type` is untyped. */
export const Harm = z.strictObject({ dice, type: word });
export type Harm = z.output<typeof Harm>;

/** A condition as some game names it: "exhaustion 2". */
export const NamedCondition = z.strictObject({ name, value: count.min(1).nullable().default(null) });
export type NamedCondition = z.output<typeof NamedCondition>;

/** Rule 8.4. One with no `length` stays. */
export const Stage = z.strictObject({
  length: duration.default(""),
  symptoms: prose,
  harm: list(Harm),
  drain: dice,
  conditions: list(NamedCondition),
  effects,
  dies: flag,
});
export type Stage = z.output<typeof Stage>;

// An Item stores this as text, since it can be a number or a word.
const better = z.preprocess(
  (value) => (typeof value === "string" && /^\d+$/.test(value) ? Number(value) : value),
  z.union([stageCount, z.literal("all")]),
);

/** An affliction as written. A blank `key`, `subtype`, `remedy`, `redose` or `healingPeriod` stands for its default. */
export const AfflictionFields = z.strictObject({
  name,
  key: word,
  alias: word,
  img: address,
  symptoms: prose,
  /** Words for a course that has turned worse, is at its crisis, or is on the mend. */
  worsening: prose,
  crisis: prose,
  mending: prose,
  description: html,
  gmNotes: prose,
  tags: list(name),
  kind: z.enum(KINDS).default("course"),
  subtype: oneOrNone(SUBTYPES),
  transmission: z.enum(TRANSMISSIONS).default("none"),
  contagionIndex: oneToFive,
  save: Save.prefault({}),
  contagiousWhile: z.array(z.enum(RUNNING_PHASES)).max(3).default(["symptomatic"]),
  incubation: duration.default("0"),
  duration: duration.default(""),
  period: period.default("1 day"),
  healingPeriod: period.default(""),
  healingRate: oneToFive,
  lowestRate: z.int().min(0).max(5).default(0),
  level: count.min(1).nullable().default(null),
  stages: list(Stage),
  better: better.default(1),
  worse: stageCount.default(1),
  successes: z.int().min(1).max(100).default(1),
  virulent: flag,
  relentless: flag,
  dormant: flag,
  immunizes: flag,
  immunity: duration.default(""),
  /** With no `after` there is no relapse. */
  relapse: z.strictObject({ after: duration.default(""), chance: z.int().min(1).max(100).default(100) }).prefault({}),
  redose: oneOrNone(REDOSES),
  /** The key of another affliction. */
  becomes: word,
  remedy: oneOrNone(REMEDY_NEEDS),
  /** With no `name` there is no cure. */
  cure: z.strictObject({ name: word, doses: z.int().min(1).max(100).default(1) }).prefault({}),
  reveals: z
    .array(z.enum(REVEALS))
    .max(REVEALS.length)
    .default([...REVEALS]),
  outcome: z.enum(OUTCOMES).default("cured"),
  power: signed.default(0),
  onset: effects,
  onWound: effects,
  traumas: list(Trauma),
});
export type Affliction = z.output<typeof AfflictionFields>;
