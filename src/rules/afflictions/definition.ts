import * as z from "zod";
import { effects, Trauma } from "./effects.ts";
import {
  address,
  count,
  duration,
  flag,
  html,
  list,
  name,
  oneOrNone,
  period,
  prose,
  signed,
  withoutNulls,
  word,
} from "../engine/fields.ts";
import { complain, read } from "../engine/refusal.ts";
import {
  isOneOf,
  keyOf,
  KINDS,
  OUTCOMES,
  REMEDIES,
  type Remedy,
  RUNNING_PHASES,
  SUBTYPES,
  SUPERNATURAL,
  TRANSMISSIONS,
} from "../engine/terms.ts";

const oneToFive = z.int().min(1).max(5).nullable().default(null);

/** An affliction as written. A blank `key`, `subtype`, `remedy` or `healingPeriod` stands for its default. */
export const AfflictionFields = z.strictObject({
  name,
  key: word,
  alias: word,
  img: address,
  symptoms: prose,
  description: html,
  gmNotes: prose,
  kind: z.enum(KINDS).default("course"),
  subtype: oneOrNone(SUBTYPES),
  transmission: z.enum(TRANSMISSIONS).default("none"),
  contagionIndex: oneToFive,
  contagiousWhile: z.array(z.enum(RUNNING_PHASES)).max(3).default(["symptomatic"]),
  incubation: duration.default("0"),
  duration: duration.default(""),
  period: period.default("1 day"),
  healingPeriod: period.default(""),
  healingRate: oneToFive,
  level: count.min(1).nullable().default(null),
  dormant: flag,
  immunizes: flag,
  remedy: oneOrNone(REMEDIES),
  outcome: z.enum(OUTCOMES).default("cured"),
  power: signed.default(0),
  onset: effects,
  onWound: effects,
  traumas: list(Trauma),
});
export type Affliction = z.output<typeof AfflictionFields>;

/** Fields that mean nothing to the other kinds. */
const COURSE_ONLY = ["healingRate", "level", "duration"] as const;
const POISON_ONLY = ["power", "onWound"] as const;

/** A sheet keeps the fields of the other kinds, so that trying one loses nothing. They are no part of the definition. */
export function withoutLeftovers(fields: Partial<Affliction>): Partial<Affliction> {
  const written = { ...fields };
  for (const field of fields.kind === "course" ? POISON_ONLY : COURSE_ONLY) delete written[field];
  return written;
}

export const subtypeOf = ({ subtype, kind }: Pick<Affliction, "subtype" | "kind">): (typeof SUBTYPES)[number] =>
  subtype || (kind === "course" ? "disease" : "poison");

const REMEDY_BY_SUBTYPE = {
  poison: "mundane",
  maladiction: "powerfulMagic",
  disease: "magic",
  other: "magic",
} as const;

export const usualRemedy = (subtype: (typeof SUBTYPES)[number]): Remedy => REMEDY_BY_SUBTYPE[subtype];

/** The written fields, checked against each other. */
export const WrittenAffliction = AfflictionFields.superRefine((written, context) => {
  if (!keyOf(written.key || written.name)) complain(context, "noKey", { value: written.key || written.name }, ["key"]);
  if (written.kind === "course" && written.level && !written.healingRate)
    complain(context, "levelWithoutRate", {}, ["level"]);
  if (
    written.subtype === "maladiction" &&
    written.transmission !== "none" &&
    !isOneOf(SUPERNATURAL, written.transmission)
  ) {
    complain(context, "maladictionTransmission", {}, ["transmission"]);
  }
  for (const field of written.kind === "course" ? POISON_ONLY : COURSE_ONLY) {
    const value = written[field];
    if (Array.isArray(value) ? value.length : value)
      complain(context, written.kind === "course" ? "poisonOnly" : "courseOnly", {}, [field]);
  }
});

/** Checks a definition and fills in its defaults. */
export function readAffliction(input: unknown): Affliction {
  const written = read(WrittenAffliction, withoutNulls(input));
  const subtype = subtypeOf(written);
  const coursePeriod = written.period || "1 day";
  return {
    ...written,
    subtype,
    key: keyOf(written.key || written.name),
    incubation: written.incubation || "0",
    period: coursePeriod,
    healingPeriod: written.healingPeriod || coursePeriod,
    remedy: written.remedy || usualRemedy(subtype),
  };
}

/** Rule 5.2. */
export const spreadsByExposure = (affliction: Affliction): boolean =>
  affliction.subtype === "disease" && affliction.contagionIndex !== null && affliction.transmission !== "none";

export const INFECTION = "infection";
