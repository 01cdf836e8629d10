import * as z from "zod";
import { address, count, duration, flag, html, list, name, oneOrNone, signed } from "../engine/fields.ts";
import { complain } from "../engine/refusal.ts";
import { STATUS_IDS, STATUSES } from "../skirmish/statuses.ts";
import { ATTRIBUTES, BANS, keyOf, STATS, TRAUMA_CATEGORIES } from "../engine/terms.ts";

export const GRANTABLE = STATUS_IDS.filter((id) => !STATUSES[id].derived);

// A stat may also be named by its path on the actor.
const stat = z.preprocess(
  (value) => (typeof value === "string" ? value.replace(/^attributes\.|(?<=^stamina)\.max$/, "") : value),
  oneOrNone(STATS),
);

/** Exactly one of `status`, `stat`, `ban` and `fails` is set. */
export const Effect = z
  .strictObject({
    status: oneOrNone(GRANTABLE),
    counters: count.default(0),
    stat: stat.default(""),
    change: signed.default(0),
    perCounter: flag,
    ban: oneOrNone(BANS),
    fails: oneOrNone(ATTRIBUTES),
  })
  .superRefine((effect, context) => {
    if ([effect.status, effect.stat, effect.ban, effect.fails].filter(Boolean).length !== 1)
      complain(context, "notOneEffect");
    else if (effect.counters && !(effect.status && STATUSES[effect.status].counters))
      complain(context, "effectCounters", {}, ["counters"]);
    else if (!effect.stat && (effect.change || effect.perCounter))
      complain(context, "changeWithoutStat", {}, ["change"]);
  });
export type Effect = z.output<typeof Effect>;

export const effects = list(Effect);

export const Trauma = z.strictObject({
  name,
  category: z.enum(TRAUMA_CATEGORIES).default("disability"),
  img: address,
  description: html,
  duration: duration.default(""),
  effects,
});
export type Trauma = z.output<typeof Trauma>;

/** A condition that a GM wrote. Its id is the key of its name. */
export const Condition = z
  .strictObject({ name, img: address, description: html, effects })
  .superRefine((condition, context) => {
    if (!keyOf(condition.name)) complain(context, "noKey", { value: condition.name }, ["name"]);
  });
export type Condition = z.output<typeof Condition>;
