import * as z from "zod";
import { parseFormula } from "./dice.ts";
import { EARTH, hasDice, parseDuration, shortestOf } from "./duration.ts";
import { complain } from "./refusal.ts";
import { LIMITS, ROUND } from "./terms.ts";

// Stored fields are never absent: "nothing" is a blank, a zero or a null. Foundry then has nothing to guess.

export const count = z.int().min(0).max(LIMITS.count);
export const signed = z.int().min(-LIMITS.count).max(LIMITS.count);
export const flag = z.boolean().default(false);
export const name = z.string().trim().min(1).max(LIMITS.name);
export const word = z.string().trim().max(LIMITS.name).default("");
export const address = z.string().trim().max(2000).default("");
export const prose = z.string().trim().max(LIMITS.text).default("");
export const html = prose.meta({ html: true });

/** A moment of world time. */
export const time = z.number().nullable().default(null);

export const list = <Item extends z.ZodType>(item: Item) => z.array(item).max(LIMITS.list).default([]);
export const oneOrNone = <const Id extends string>(ids: readonly Id[]) => z.enum(["", ...ids]).default("" as never);

/** In a definition, null is how YAML and JSON leave a field out. No definition is more than seven levels deep. */
export function withoutNulls(value: unknown, depth = 7): unknown {
  if (!depth || typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => withoutNulls(item, depth - 1));
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, field]) => (field === null ? [] : [[key, withoutNulls(field, depth - 1)]])),
  );
}

/** Dice or a whole number; blank for none. */
export const formula = word.superRefine((value, context) => {
  const parsed = value && parseFormula(value);
  if (parsed && typeof parsed === "string") complain(context, parsed, { value });
});

const timeText = z.preprocess(
  (value) => (typeof value === "number" ? String(value) : (value ?? "")),
  z.string().trim().max(LIMITS.name),
);

/** A length of time as typed; blank for none. */
export const duration = timeText.superRefine((value, context) => {
  const parsed = value && parseDuration(value);
  if (parsed && typeof parsed === "string") complain(context, parsed, { value });
});

/** The beat of a series: no dice, and at least a round. */
export const period = duration.superRefine((value, context) => {
  if (typeof parseDuration(value) === "string") return;
  if (hasDice(value)) complain(context, "periodWithDice", { value });
  else if (shortestOf(value, EARTH) < ROUND) complain(context, "periodTooShort", { value });
});
