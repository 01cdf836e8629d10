import * as z from "zod";
import { address, count, duration, flag, html, list, name, oneOrNone, signed, word } from "../engine/fields.ts";
import { complain } from "../engine/refusal.ts";
import { isOneOf, keyOf } from "../engine/terms.ts";
import { AIDS, ATTRIBUTES, BANS, COUNTED, DAMAGE_TYPES, GRANTABLE, STATS, TRAUMA_CATEGORIES } from "./terms.ts";

// A stat may also be named by its path on the actor.
const stat = z.preprocess(
  (value) => (typeof value === "string" ? value.replace(/^attributes\.|(?<=^stamina)\.max$/, "") : value),
  oneOrNone(STATS),
);

/** Exactly one of `status`, `stat`, `ban`, `fails` and `aid` is set. */
export const Effect = z
  .strictObject({
    status: oneOrNone(GRANTABLE),
    counters: count.default(0),
    stat: stat.default(""),
    change: signed.default(0),
    perCounter: flag,
    ban: oneOrNone(BANS),
    fails: oneOrNone(ATTRIBUTES),
    aid: oneOrNone(AIDS),
    /** The keys, subtypes, transmissions or tags that an aid is for. With none it helps against all. */
    against: list(name),
  })
  .superRefine((effect, context) => {
    if ([effect.status, effect.stat, effect.ban, effect.fails, effect.aid].filter(Boolean).length !== 1)
      complain(context, "notOneEffect");
    else if (effect.counters && !isOneOf(COUNTED, effect.status)) complain(context, "effectCounters", {}, ["counters"]);
    else if (!effect.stat && !effect.aid && (effect.change || effect.perCounter))
      complain(context, "changeWithoutStat", {}, ["change"]);
    else if (!effect.aid && effect.against.length) complain(context, "againstWithoutAid", {}, ["against"]);
  });
export type Effect = z.output<typeof Effect>;

export const effects = list(Effect);

/** Counters are given once. Any other effect lasts as long as what carries it. */
export const lasts = ({ counters }: Effect): boolean => !counters;

export const Trauma = z.strictObject({
  name,
  category: z.enum(TRAUMA_CATEGORIES).default("disability"),
  img: address,
  description: html,
  duration: duration.default(""),
  effects,
  /** Its place on the body. */
  location: word,
  /** The blows that can leave it. It is offered when one of them fells a character. */
  damageTypes: list(z.enum(DAMAGE_TYPES)),
});
export type Trauma = z.output<typeof Trauma>;

/** What a definition is known by, whatever it is renamed to. Until it has a key of its own, its name gives one. */
export const keyFor = ({ key, name }: { key?: string; name: string }): string => keyOf(key || name);

export function mustHaveKey(written: { key: string; name: string }, context: z.RefinementCtx): void {
  if (!keyFor(written))
    complain(context, "noKey", { value: written.key || written.name }, [written.key ? "key" : "name"]);
}

/** A condition that a GM wrote. Its key is the id of its counters. */
export const Condition = z
  .strictObject({ name, key: word, img: address, description: html, effects })
  .superRefine(mustHaveKey);
export type Condition = z.output<typeof Condition>;

/** Rule 9.3. With no duration, its lasting effects stay until the GM ends them. */
export const Medicine = z
  .strictObject({ name, key: word, img: address, description: html, duration: duration.default(""), effects })
  .superRefine(mustHaveKey);
export type Medicine = z.output<typeof Medicine>;
