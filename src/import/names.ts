import { type Affliction, AfflictionFields } from "../rules/afflictions/fields.ts";

export type Field = keyof Affliction;
export const FIELDS = Object.keys(AfflictionFields.shape) as Field[];

/** "Healing Rate", "healing_rate" and "healingRate" are one name. */
export const fold = (name: string): string =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_.\-\p{Cf}]+/gu, "");

export function match<Id extends string>(ids: readonly Id[], typed: string): Id | undefined {
  const wanted = fold(typed);
  return ids.find((id) => id.toLowerCase() === wanted);
}

/** The words that the sheet and the rules use for a field. */
const OTHER_NAMES = new Map<string, Field>([
  ["image", "img"],
  ["icon", "img"],
  ["hr", "healingRate"],
  ["ci", "contagionIndex"],
  ["courseperiod", "period"],
  ["coursetestevery", "period"],
  ["healingtestevery", "healingPeriod"],
  ["startsdormant", "dormant"],
  ["leavesimmunity", "immunizes"],
  ["onseteffects", "onset"],
  ["fromtheonset", "onset"],
  ["witheachwound", "onWound"],
  ["traumasleftattheoutcome", "traumas"],
  ["trauma", "traumas"],
]);

const BY_NAME = new Map([...FIELDS.map((field) => [fold(field), field] as const), ...OTHER_NAMES]);

export const fieldNamed = (typed: string): Field | undefined => BY_NAME.get(fold(typed));

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
