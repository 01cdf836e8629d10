import Papa from "papaparse";
import { stringify } from "yaml";
import type { Effect, Trauma } from "../rules/afflictions/effects.ts";
import { type Affliction, AfflictionFields } from "../rules/afflictions/fields.ts";
import { keyOf } from "../rules/engine/terms.ts";
import { guard } from "./guard.ts";
import { writeMarkup } from "./markup.ts";
import { type Field, FIELDS } from "./names.ts";
import { writeEffects, writeTraumas } from "./shorthand.ts";

export const FORMATS = {
  csv: { extension: "csv", type: "text/csv", delimiter: "," },
  semicolons: { extension: "csv", type: "text/csv", delimiter: ";" },
  tsv: { extension: "tsv", type: "text/tab-separated-values", delimiter: "\t" },
  json: { extension: "json", type: "application/json", delimiter: "" },
  yaml: { extension: "yaml", type: "application/yaml", delimiter: "" },
} as const;
export type Format = keyof typeof FORMATS;

const BLANK = AfflictionFields.parse({ name: "-" });

const filled = (fields: object): object => Object.fromEntries(Object.entries(fields).filter(([, value]) => value));
const shortEffect = (effect: Effect): object => ({ ...filled(effect), ...(effect.stat && { change: effect.change }) });
const shortTrauma = (trauma: Trauma): object =>
  filled({ ...trauma, description: writeMarkup(trauma.description), effects: trauma.effects.map(shortEffect) });

/** Every field is written, so that importing the file puts back a blank too. */
const definitionOf = (written: Affliction): Record<Field, unknown> => ({
  ...written,
  description: writeMarkup(written.description),
  onset: written.onset.map(shortEffect),
  onWound: written.onWound.map(shortEffect),
  traumas: written.traumas.map(shortTrauma),
});

function cellsOf(written: Affliction): string[] {
  const cells: Record<Field, unknown> = {
    ...written,
    description: writeMarkup(written.description),
    contagiousWhile: written.contagiousWhile.join("; ") || "none",
    dormant: written.dormant ? "yes" : "no",
    immunizes: written.immunizes ? "yes" : "no",
    power: written.power || null,
    onset: writeEffects(written.onset),
    onWound: writeEffects(written.onWound),
    traumas: writeTraumas(written.traumas) ?? JSON.stringify(written.traumas.map(shortTrauma)),
  };
  return FIELDS.map((field) => guard(String(cells[field] ?? "")));
}

export function writeAfflictions(afflictions: Partial<Affliction>[], format: Format): string {
  // With its key written out, a row that is renamed in a spreadsheet still updates its Item.
  const whole = afflictions.map((each) => ({ ...BLANK, ...each, key: keyOf(each.key || each.name || "") }));
  if (format === "json") return `${JSON.stringify(whole.map(definitionOf), null, 2)}\n`;
  if (format === "yaml") return stringify(whole.map(definitionOf), { aliasDuplicateObjects: false, lineWidth: 0 });
  // A spreadsheet may split at any of these, whatever the file uses.
  const quotes = (cell: string) => /[,;\t]/.test(cell);
  return `${Papa.unparse([FIELDS, ...whole.map(cellsOf)], { delimiter: FORMATS[format].delimiter, quotes })}\r\n`;
}

/** Excel takes a table for UTF-8 only if it starts with a byte-order mark. */
export const asFile = (text: string, format: Format): string => (FORMATS[format].delimiter ? `\ufeff${text}` : text);
