// Effects and traumas as people type them in a cell: "speed -1; slow 2; no cast; blind".
import type { Effect, Trauma } from "../rules/afflictions/effects.ts";
import { parseDuration } from "../rules/engine/duration.ts";
import { AIDS, ATTRIBUTES, BANS, GRANTABLE, RESISTED, STATS } from "../rules/afflictions/terms.ts";
import { excerpt, Unreadable } from "./mistakes.ts";
import { fold, match, piecesOf, spaced } from "./names.ts";

const BAN_WORDS = {
  act: /^act(ions?|ing)?$/,
  move: /^mov(es?|ing|ement)$/,
  cast: /^(cast(ing)?|spells?)$/,
  dodge: /^dodg(es?|ing)$/,
};
const LONGEST = 200;
const AGAINST = / (?:against|vs\.?|versus) /i;

function statNamed(typed: string): Effect["stat"] | undefined {
  const type = match(RESISTED, fold(typed).replace(/resistances?/, ""));
  return type && /resistance/.test(typed) ? `resistances.${type}` : match(STATS, typed);
}

/** "course +10", "+20 exposure against swamp or airborne". */
function aidIn(text: string): Partial<Effect> | undefined {
  const [what = "", against = ""] = text.split(AGAINST);
  const [, before = "", sign = "", size, after = ""] = /^(\D*?)([+-]?) ?(\d+)(\D*)$/.exec(what) ?? [];
  const aid = match(AIDS, `${before} ${after}`.replace(/\b(?:aid|to|tests?)\b|:/gi, ""));
  if (aid && !sign) throw new Unreadable("needsSign", { name: aid, size: size! });
  return aid && { aid, change: Number(sign + size) || 0, against: piecesOf(against, /[,/]| or | and /i) };
}

function understand(text: string): Partial<Effect> | undefined {
  const banned = /^(?:no|cannot|can['’]t|ban:?) (.+)/.exec(text)?.[1];
  const ban = banned && BANS.find((id) => BAN_WORDS[id].test(banned));
  if (ban) return { ban };
  const failing = /^fails?:? (\w+)(?: rolls)?$|^(\w+)(?: rolls)? fails?$/.exec(text);
  const fails = failing && match(ATTRIBUTES, failing[1] ?? failing[2] ?? "");
  if (fails) return { fails };
  const plain = text.replace(/ (?:per|for each) counter$/, "");
  const perCounter = plain !== text;
  const parts =
    /^(?<name>\D*?)[ :]*(?<sign>[+-]?) ?(?<size>\d*)$/.exec(plain) ??
    /^(?<sign>[+-]?) ?(?<size>\d+) (?<name>\D+)$/.exec(plain);
  const { name = "", sign = "", size = "" } = parts?.groups ?? {};
  const status = match(GRANTABLE, name.replace(/^status:? /, ""));
  if (status && !perCounter && (size ? sign !== "-" && Number(size) : !sign)) return { status, counters: Number(size) };
  const stat = statNamed(name);
  if (stat && size && !sign) throw new Unreadable("needsSign", { name, size });
  return stat && size ? { stat, change: Number(sign + size) || 0, perCounter } : undefined;
}

/** Undefined where the words are no effect. */
export function effectIn(typed: string): Partial<Effect> | undefined {
  const text = typed.replace(/\s+/g, " ").replace(/[−–]/g, "-");
  return text.length > LONGEST ? undefined : (aidIn(text) ?? understand(text.toLowerCase()));
}

/** Commas separate effects too, but for those in an aid's list of what it is against. */
const effectTexts = (cell: string): string[] =>
  piecesOf(cell, /[;\n]/).flatMap((piece) => piecesOf(piece, AGAINST.test(piece) ? /,(?=[^,]*[+−-] ?\d)/ : /,(?!\d)/));

export const readEffects = (cell: string): Partial<Effect>[] =>
  effectTexts(cell).map((typed) => {
    const effect = effectIn(typed);
    if (!effect) throw new Unreadable("notEffect", { value: excerpt(typed) });
    return effect;
  });

export function writeEffect({ status, counters, stat, change, perCounter, ban, fails, aid, against }: Effect): string {
  if (status) return counters ? `${spaced(status)} ${counters}` : spaced(status);
  if (ban) return `no ${ban}`;
  if (fails) return `fails ${fails}`;
  const name = aid || stat.replace(/^resistances\.(.*)/, "$1 resistance");
  const limit = against.length ? ` against ${against.join(" or ")}` : "";
  return `${name} ${change < 0 ? "" : "+"}${change}${perCounter ? " per counter" : ""}${limit}`;
}

export const writeEffects = (effects: Effect[]): string => effects.map(writeEffect).join("; ");

/** "Limp (injury, 2d4 weeks): speed -1 | Clouded Eyes". A name that stands alone comes back as text. */
export const readTraumas = (cell: string): (string | Record<string, string>)[] =>
  piecesOf(cell, cell.includes(":") ? /[|\n]/ : /[|;\n]/).map((typed) => {
    const [, name = "", details = "", effects = ""] = /^([^(:]*)(?:\(([^)]*)\)\s*)?(?::(.*))?$/.exec(typed) ?? [];
    if (!name) throw new Unreadable("notTrauma", { value: excerpt(typed) });
    if (name === typed) return name;
    const timed = (detail: string) => /\d|^permanent/i.test(detail) || typeof parseDuration(detail) !== "string";
    const pairs = piecesOf(details, /,(?!\d)/).map((detail) => [timed(detail) ? "duration" : "category", detail]);
    const fields = Object.fromEntries(pairs) as Record<string, string>;
    if (Object.keys(fields).length < pairs.length) throw new Unreadable("notTrauma", { value: excerpt(typed) });
    return { name, ...fields, effects };
  });

export const writeTraumas = (traumas: Trauma[]): string =>
  traumas
    .map(({ name, category, duration, effects }) => {
      const details = [spaced(category), duration].filter(Boolean).join(", ");
      return [`${name} (${details})`, writeEffects(effects)].filter(Boolean).join(": ");
    })
    .join(" | ");
