import { Medicine } from "../../src/rules/afflictions/effects.ts";
import { read } from "../../src/rules/engine/refusal.ts";
import type { PackSource } from "./documents.ts";
import { htmlOf } from "./text.ts";
import { imageOf, type Shelf, type Written } from "./written.ts";

export function medicineOf(entry: Written, shelf: Shelf): Medicine {
  const { key, name, fields } = entry;
  return read(Medicine, { ...fields, key, name, img: imageOf(entry), description: htmlOf(fields.description, shelf) });
}

export function medicineSource(entry: Written, shelf: Shelf): PackSource {
  const { name, img, ...system } = medicineOf(entry, shelf);
  return { key: entry.key, name, img, type: "medicine", folder: entry.folder, system };
}
