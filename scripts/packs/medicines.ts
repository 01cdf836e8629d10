import { Medicine } from "../../src/rules/afflictions/effects.ts";
import { read } from "../../src/rules/engine/refusal.ts";
import type { PackSource } from "./documents.ts";
import { htmlOf } from "./text.ts";
import { imageOf, type Catalogue, type Written } from "./written.ts";

export function medicineOf(entry: Written, catalogue: Catalogue): Medicine {
  const { key, name, fields } = entry;
  return read(Medicine, {
    ...fields,
    key,
    name,
    img: imageOf(entry),
    description: htmlOf(fields.description, catalogue),
  });
}

export function medicineSource(entry: Written, catalogue: Catalogue): PackSource {
  const { name, img, ...system } = medicineOf(entry, catalogue);
  return { key: entry.key, name, img, type: "medicine", folder: entry.folder, system };
}
