import * as z from "zod";
import { read } from "../../src/rules/engine/refusal.ts";
import { actorSource, usableSource } from "./actors.ts";
import { afflictionSource, traumaOf } from "./afflictions.ts";
import type { PackSource } from "./documents.ts";
import { medicineSource } from "./medicines.ts";
import { builtInStatuses, conditionSource } from "./statuses.ts";
import { htmlOf, RULES } from "./text.ts";
import { blame, imageOf, Shelf, type Written } from "./written.ts";

const HTML_FORMAT = 1;
/** No user has this id, but the server logs an error at every load for a macro with no author. */
const AUTHOR = "maladyPackAuthor";

function traumaSource(entry: Written, shelf: Shelf): PackSource {
  const { name, img, ...system } = traumaOf(entry, shelf);
  return { key: entry.key, name, img, type: "trauma", folder: entry.folder, system };
}

function macroSource(entry: Written): PackSource {
  const { key, name, folder, fields } = entry;
  const { command } = read(z.strictObject({ command: z.string().trim().min(1) }), fields);
  return { key, name, folder, img: imageOf(entry), type: "script", scope: "global", author: AUTHOR, command };
}

function pageSource({ key, name, fields }: Written, shelf: Shelf): PackSource {
  const content = htmlOf(read(z.strictObject({ text: z.string().min(1) }), fields).text, shelf);
  return { key, name, type: "text", title: { show: true, level: 1 }, text: { format: HTML_FORMAT, content } };
}

const MAKERS: Record<string, (entry: Written, shelf: Shelf) => PackSource> = {
  afflictions: afflictionSource,
  statuses: conditionSource,
  traumas: traumaSource,
  medicines: medicineSource,
  actions: (entry, shelf) => usableSource("action", entry, shelf),
  gear: (entry, shelf) => usableSource("gear", entry, shelf),
  characters: (entry, shelf) => actorSource("character", entry, shelf),
  creatures: (entry, shelf) => actorSource("npc", entry, shelf),
  macros: macroSource,
  [RULES]: pageSource,
};

/** The documents of one pack, from the lists in `packs/<pack>/*.yaml`. A mistake throws, naming its file and entry. */
export function packSources(pack: string, shelf = new Shelf()): PackSource[] {
  const make = MAKERS[pack];
  if (!make) throw new Error(`The build does not know how to read packs/${pack}.`);
  const sources = shelf.entries(pack).map((entry) => blame(`${entry.file}, "${entry.name}"`, () => make(entry, shelf)));
  if (pack === RULES) return [{ key: RULES, name: "The Rules of Malady", pages: sources }];
  return pack === "statuses" ? [...builtInStatuses(shelf), ...sources] : sources;
}
