import * as z from "zod";
import { Action, Gear } from "../../src/rules/skirmish/items.ts";
import { read } from "../../src/rules/engine/refusal.ts";
import { Stats } from "../../src/rules/skirmish/unit.ts";
import type { PackSource } from "./documents.ts";
import { medicineOf } from "./medicines.ts";
import { htmlOf, uuidOf } from "./text.ts";
import { imageOf, type Shelf, type Written } from "./written.ts";

const keys = z.array(z.string()).default([]);

/** An action or a piece of gear. Its entry names afflictions and medicines by key. */
export function usableSource(type: "action" | "gear", entry: Written, shelf: Shelf): PackSource {
  const { key, folder, fields } = entry;
  const { name, ...system } = read(type === "action" ? Action : Gear, {
    ...fields,
    name: entry.name,
    description: htmlOf(fields.description, shelf),
    afflictions: read(keys, fields.afflictions).map((key) => uuidOf("afflictions", shelf.find("afflictions", key).key)),
    medicines: read(keys, fields.medicines).map((key) => ({
      ...medicineOf(shelf.find("medicines", key), shelf),
      description: "",
    })),
  });
  return { key, name, img: imageOf(entry), type, folder, system };
}

const Sheet = z.strictObject({
  ...Stats.shape,
  attributes: Stats.shape.attributes.unwrap().strict().prefault({}),
  resistances: Stats.shape.resistances.unwrap().strict().prefault({}),
  stamina: Stats.shape.stamina.unwrap().shape.max,
  notes: z.string(),
  actions: keys,
  gear: keys,
});

const DISPOSITION = { character: 1, npc: -1 };
const SHOWN_TO_OWNERS = 40;

export function actorSource(type: "character" | "npc", entry: Written, shelf: Shelf): PackSource {
  const { key, name, folder } = entry;
  const { stamina, notes, actions, gear, ...stats } = read(Sheet, entry.fields);
  const img = imageOf(entry);
  const isCharacter = type === "character";
  return {
    key,
    name,
    img,
    type,
    folder,
    system: { ...stats, stamina: { value: stamina, max: stamina }, notes: htmlOf(notes, shelf) },
    items: [
      ...actions.map((key) => usableSource("action", shelf.find("actions", key), shelf)),
      ...gear.map((key) => usableSource("gear", shelf.find("gear", key), shelf)),
    ],
    prototypeToken: {
      name,
      actorLink: isCharacter,
      disposition: DISPOSITION[type],
      displayBars: SHOWN_TO_OWNERS,
      texture: { src: img },
      sight: { enabled: isCharacter },
    },
  };
}
