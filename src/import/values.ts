import * as z from "zod";
import { Effect, Trauma } from "../rules/afflictions/effects.ts";
import { address, html } from "../rules/engine/fields.ts";
import { LIMITS } from "../rules/engine/terms.ts";
import type { Facts } from "../rules/engine/labels.ts";
import { readMarkup } from "./markup.ts";
import { excerpt, type Fault, Unreadable } from "./mistakes.ts";
import { isRecord, match } from "./names.ts";
import { piecesOf, readEffects, readTraumas } from "./shorthand.ts";
import { parseDocuments } from "./structured.ts";

export interface Surroundings {
  /** Finds a trauma that is given by its name alone. */
  trauma?: (name: string) => Trauma | undefined;
  note: (fault: Fault, facts: Facts) => void;
}

const YES = /^(?:yes|y|true|x|on|1(?:[.,]0+)?|[✓✔☑])$/i;
const NO = /^(?:no|n|false|off|0(?:[.,]0+)?|☐)$/i;
const NOTHING = /^(?:[-–—]|n\/a|none)$/i;
/** What Foundry takes as an Item's image. */
const IMAGE = /^(?:https?:\/\/.*|[^:]*)\.(?:apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(?:\?.*)?$/i;

function bare(schema: z.core.$ZodType): z.core.$ZodTypes {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  if (def.type === "default" || def.type === "nullable") return bare(def.innerType);
  return def.type === "pipe" ? bare(def.out) : (schema as z.core.$ZodTypes);
}

function numberIn(text: string): number | string {
  const digits = text
    .normalize("NFKC")
    .replace(/^[−–]/, "-")
    .replace(/(?<=\d)[ '’](?=\d{3}\b)/g, "");
  if (/^[+-]?[1-9]\d{0,2}[.,]\d{3}$/.test(digits)) throw new Unreadable("ambiguousNumber", { value: text });
  return /^[+-]?\d+(?:[.,]\d+)?(?:e[+-]?\d\d?)?$/i.test(digits) ? Number(digits.replace(",", ".")) || 0 : text;
}

function flagIn(text: string): boolean {
  if (!YES.test(text) && !NO.test(text)) throw new Unreadable("notYesOrNo", { value: excerpt(text) });
  return YES.test(text);
}

function textIn(schema: z.core.$ZodType, text: string, { note }: Surroundings): string {
  if (schema === address && (text.length > 2000 || !IMAGE.test(text)))
    throw new Unreadable("notImage", { value: excerpt(text) });
  if (schema !== html) return text;
  const { html: stored, refused } = readMarkup(text);
  if (refused) note("keptAsText", { value: excerpt(refused) });
  return stored;
}

function itemsIn(element: z.core.$ZodType, value: unknown): unknown[] {
  if (Array.isArray(value))
    return value.flatMap((item) => (typeof item === "string" ? shortItems(element, item) : [item]));
  if (typeof value !== "string") return [value];
  return /^[[{]/.test(value)
    ? parseDocuments(value, 2 * value.length).flatMap((inner) => itemsIn(element, [inner].flat()))
    : shortItems(element, value);
}

function shortItems(element: z.core.$ZodType, text: string): unknown[] {
  if (NOTHING.test(text)) return [];
  if (element === Effect) return readEffects(text);
  return element === Trauma ? readTraumas(text) : piecesOf(text, /[,;|/&+\s]|\band\b/i);
}

function traumaNamed(name: string, { trauma, note }: Surroundings): Partial<Trauma> {
  const found = trauma?.(name);
  if (!found) note("bareTrauma", { value: excerpt(name) });
  return found ?? { name };
}

function fieldsIn(shape: z.core.$ZodShape, value: Record<string, unknown>, around: Surroundings): unknown {
  const fields = new Map<string, unknown>();
  for (const [typed, inner] of Object.entries(value)) {
    const field = match(Object.keys(shape), typed);
    if (field && fields.has(field)) throw new Unreadable("doubledField", { value: typed, first: field });
    fields.set(field ?? typed, field ? loosen(shape[field]!, inner, around) : inner);
  }
  return Object.fromEntries(fields);
}

/**
 * Turns a value as people write it into the one that its schema wants, or undefined for a blank.
 * What it cannot place is passed on, for the rules to refuse.
 */
export function loosen(schema: z.core.$ZodType, given: unknown, around: Surroundings): unknown {
  const value = typeof given === "string" ? given.trim() : given;
  if (value === "" || value === null || value === undefined) return undefined;
  const { def } = bare(schema)._zod;
  if (def.type === "object") return isRecord(value) ? fieldsIn(def.shape, value, around) : value;
  if (def.type === "array") {
    const items = itemsIn(def.element, value);
    if (items.length > LIMITS.list) throw new Unreadable("tooManyItems", { limit: LIMITS.list });
    return items.flatMap((item) =>
      def.element === Trauma && typeof item === "string"
        ? [traumaNamed(item, around)]
        : (loosen(def.element, item, around) ?? []),
    );
  }
  if (typeof value !== "string" && typeof value !== "number") return value;
  const text = String(value);
  const isTime = def.type === "string" && (schema as z.ZodDefault).unwrap?.() instanceof z.ZodPipe;
  if (def.type === "string" && !isTime) return textIn(schema, text, around);
  const choice = def.type === "enum" && match(Object.keys(def.entries).filter(Boolean), text);
  if (choice) return choice;
  if (NOTHING.test(text)) return undefined;
  if (def.type === "number") return typeof value === "number" ? value : numberIn(text);
  return def.type === "boolean" ? flagIn(text) : text;
}
