// Effects and traumas as people type them in a cell: "speed -1; slow 2; no cast; blind".
import type { Effect, Trauma } from "../rules/afflictions/effects.ts";
import { ATTRIBUTES, BANS, GRANTABLE, RESISTED, STATS } from "../rules/afflictions/terms.ts";
import { excerpt, Unreadable } from "./mistakes.ts";
import { fold, match } from "./names.ts";

const BAN_WORDS = {
  act: /^act(ions?|ing)?$/,
  move: /^mov(es?|ing|ement)$/,
  cast: /^(cast(ing)?|spells?)$/,
  dodge: /^dodg(es?|ing)$/,
};
const LONGEST = 80;

export const piecesOf = (text: string, between: RegExp): string[] =>
  text.split(between).flatMap((piece) => piece.trim() || []);

function statNamed(typed: string): Effect["stat"] | undefined {
  const type = match(RESISTED, fold(typed).replace(/resistances?/, ""));
  return type && /resistance/.test(typed) ? `resistances.${type}` : match(STATS, typed);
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
  const status = match(GRANTABLE, name);
  if (status && !perCounter && (size ? sign !== "-" && Number(size) : !sign)) return { status, counters: Number(size) };
  const stat = statNamed(name);
  if (stat && size && !sign) throw new Unreadable("needsSign", { name, size });
  return stat && size ? { stat, change: Number(sign + size) || 0, perCounter } : undefined;
}

export const readEffects = (cell: string): Partial<Effect>[] =>
  piecesOf(cell, /[;\n]|,(?!\d)/).map((typed) => {
    const text = typed.toLowerCase().replace(/\s+/g, " ").replace(/[−–]/g, "-");
    const effect = text.length <= LONGEST && understand(text);
    if (!effect) throw new Unreadable("notEffect", { value: excerpt(typed) });
    return effect;
  });

function writeEffect({ status, counters, stat, change, perCounter, ban, fails }: Effect): string {
  if (status) return counters ? `${status} ${counters}` : status;
  if (ban) return `no ${ban}`;
  if (fails) return `fails ${fails}`;
  const name = stat.replace(/^resistances\.(.*)/, "$1 resistance");
  return `${name} ${change < 0 ? "" : "+"}${change}${perCounter ? " per counter" : ""}`;
}

export const writeEffects = (effects: Effect[]): string => effects.map(writeEffect).join("; ");

/** "Limp (injury, 2d4 weeks): speed -1 | Clouded Eyes". A name that stands alone comes back as text. */
export const readTraumas = (cell: string): (string | Record<string, string>)[] =>
  piecesOf(cell, cell.includes(":") ? /[|\n]/ : /[|;\n]/).map((typed) => {
    const [, name = "", details = "", effects = ""] = /^([^(:]*)(?:\(([^)]*)\)\s*)?(?::(.*))?$/.exec(typed) ?? [];
    if (!name) throw new Unreadable("notTrauma", { value: excerpt(typed) });
    if (name === typed) return name;
    const pairs = piecesOf(details, /,(?!\d)/).map((detail) => [/\d/.test(detail) ? "duration" : "category", detail]);
    const fields = Object.fromEntries(pairs) as Record<string, string>;
    if (Object.keys(fields).length < pairs.length) throw new Unreadable("notTrauma", { value: excerpt(typed) });
    return { name, ...fields, effects };
  });

/** Undefined where a trauma holds more than the short form can. */
export function writeTraumas(traumas: Trauma[]): string | undefined {
  const fits = ({ name, img, description, duration }: Trauma) =>
    !img && !description && /^[\p{L}\p{N}][^(:|;\n\r\u2028\u2029]*$/u.test(name) && /^(\d[\w +.-]*)?$/.test(duration);
  if (!traumas.every(fits)) return undefined;
  return traumas
    .map(({ name, category, duration, effects }) => {
      const details = [category, duration].filter(Boolean).join(", ");
      return [`${name} (${details})`, writeEffects(effects)].filter(Boolean).join(": ");
    })
    .join(" | ");
}
