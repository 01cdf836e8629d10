import { dequal } from "dequal/lite";
import { readAffliction, withoutLeftovers, WrittenAffliction } from "../rules/afflictions/definition.ts";
import { type Affliction, AfflictionFields } from "../rules/afflictions/fields.ts";
import { read, Refusal } from "../rules/engine/refusal.ts";
import { keyOf } from "../rules/engine/terms.ts";
import { checkText, decode } from "./limits.ts";
import { type Place, type Remark, remarkOf, Unreadable } from "./mistakes.ts";
import { type Field, FIELDS } from "./names.ts";
import type { Remarks, Row } from "./rows.ts";
import { readStructured, structuredStart } from "./structured.ts";
import { findHeader, readTable } from "./table.ts";
import { loosen, type Surroundings } from "./values.ts";

export interface Options extends Pick<Surroundings, "trauma"> {
  /** The affliction that already has a key, as written. A field that the file lacks keeps its value. */
  existing?: (key: string) => Partial<Affliction> | undefined;
  /** Makes an unknown column a note, not a mistake. */
  skipUnknown?: boolean;
}

export interface Entry {
  place: Place;
  name: string;
  key: string;
  mistakes: Remark[];
  /** As it is to be stored, with blanks that follow their defaults. Absent where there is a mistake. */
  written?: Affliction;
  /** The fields in which it differs from the existing one. Absent for a new one. */
  changed?: Field[];
}

export interface Reading extends Remarks {
  entries: Entry[];
}

type Given = Partial<Record<Field, unknown>>;

/** Text copied from a chat or a Markdown page comes between two lines of backticks. Its rows keep their numbers. */
function unfenced(text: string): string {
  const trimmed = text.trimEnd();
  return /^\s*```\w*[\r\n]/.test(text) && trimmed.endsWith("```") ? trimmed.slice(0, -3).replace(/```\w*/, "") : text;
}

function rowsOf(text: string, remarks: Remarks, skipUnknown: boolean): Row[] {
  if (!text.trim()) return [];
  const start = structuredStart(text);
  const header = start === "surely" ? undefined : findHeader(text);
  // A title above a table can look like YAML.
  const structured = start && !header?.certain;
  return structured ? readStructured(text, remarks, skipUnknown) : readTable(header, remarks, skipUnknown);
}

function merge(old: Partial<Affliction> | undefined, given: Given): Given {
  const kind = (("kind" in given ? given.kind : old?.kind) ?? "course") as Affliction["kind"];
  const kept = withoutLeftovers({ ...old, kind });
  // An Item always has a name and an image, so a blank cannot clear those.
  return { ...kept, ...given, name: given.name ?? kept.name, img: given.img ?? kept.img };
}

function differences(old: Partial<Affliction>, written: Affliction): Field[] {
  const before = WrittenAffliction.safeParse(old).data;
  if (!before) return FIELDS.filter((field) => (field in old ? !dequal(old[field], written[field]) : true));
  const [was, is] = [readAffliction(before), readAffliction(written)];
  return FIELDS.filter((field) => !dequal(before[field], written[field]) && !dequal(was[field], is[field]));
}

function entryOf({ place, cells, mistakes }: Row, notes: Remark[], options: Options): Entry {
  const given: Given = {};
  for (const cell of cells) {
    const note: Surroundings["note"] = (fault, facts) => notes.push({ ...cell.place, fault, facts });
    try {
      given[cell.field] = loosen(AfflictionFields.shape[cell.field], cell.value, { trauma: options.trauma, note });
    } catch (error) {
      mistakes.push({ ...remarkOf(error), ...cell.place });
    }
  }
  const textOf = (value: unknown) => (typeof value === "string" ? value : "");
  const key = keyOf(textOf(given.key ?? given.name));
  const old = options.existing?.(key);
  const entry: Entry = { place, key, name: textOf(given.name ?? old?.name), mistakes };
  if (!cells.length && mistakes.length) return entry;
  try {
    const written = { ...read(WrittenAffliction, merge(old, given)), key };
    return mistakes.length ? entry : { ...entry, written, changed: old && differences(old, written) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    for (const problem of error.problems) {
      const [name = "", index] = problem.path;
      const field = String(name === "key" && !given.key ? "name" : name);
      const at = { ...place, field, ...cells.find((cell) => cell.field === field)?.place };
      // One mistake a cell is enough, and a second often follows from the first.
      if (mistakes.some((earlier) => earlier.field === at.field)) continue;
      mistakes.push({ ...at, ...(typeof index === "number" && { item: index + 1 }), problem });
    }
    return entry;
  }
}

function refuseDoubledKeys(entries: Entry[], rows: Row[]): void {
  const firsts = new Map<string, Place>();
  for (const [index, entry] of entries.entries()) {
    const first = firsts.get(entry.key);
    if (entry.key && !first) firsts.set(entry.key, entry.place);
    if (!first) continue;
    const cell = (field: Field) => rows[index]!.cells.find((each) => each.field === field && each.value);
    const facts = { value: entry.key, first: first.row ?? first.entry ?? 0 };
    entry.mistakes.push({
      ...(cell("key") ?? cell("name"))?.place,
      fault: first.row ? "doubledKey" : "doubledEntry",
      facts,
    });
    delete entry.written;
  }
}

/** Reads a table, JSON or YAML, whichever the text is. It changes nothing, and does not throw on bad input. */
export function readImport(input: string | Uint8Array, options: Options = {}): Reading {
  const remarks: Remarks = { mistakes: [], notes: [] };
  try {
    const text = typeof input === "string" ? input : decode(input);
    checkText(text);
    const rows = rowsOf(unfenced(text.replace(/^\ufeff+/, "")), remarks, options.skipUnknown ?? false);
    if (!rows.length) throw new Unreadable("empty");
    const entries = rows.map((row) => entryOf(row, remarks.notes, options));
    refuseDoubledKeys(entries, rows);
    return { ...remarks, entries };
  } catch (error) {
    return { mistakes: [...remarks.mistakes, remarkOf(error)], notes: [], entries: [] };
  }
}

export const allMistakes = ({ mistakes, entries }: Reading): Remark[] => [
  ...mistakes,
  ...entries.flatMap((entry) => entry.mistakes),
];
