// A system of which the add-on knows nothing: one type of actor, with nothing but hit points.
import { DocumentSheetConfig } from "../foundry/apps/sheet-config.ts";
import { number } from "../foundry/data/document-fields.ts";
import { SchemaField } from "../foundry/data/fields.ts";
import { TypeDataModel } from "../foundry/data/model.ts";
import { Actor } from "../foundry/documents/actor.ts";
import { CONFIG } from "../foundry/globals.ts";
import type { Host } from "./host.ts";
import { sheetV2 } from "./sheets.ts";

class Hero extends TypeDataModel {
  static override defineSchema() {
    return { hp: new SchemaField({ value: number(10), max: number(10) }) };
  }
}

const Sheet = sheetV2((actor) => ({
  boxes: { "Hit points": "hp.value", Maximum: "hp.max" },
  listed: actor.effects.contents,
}));

const hero = (name: string, max: number) => ({ name, type: "hero", system: { hp: { value: max, max } } });

export const host = (_generation: number, version = "1.0.0"): Host => ({
  manifest: {
    id: "plain",
    title: "Plain",
    version,
    documentTypes: { Actor: { hero: {} } },
    primaryTokenAttribute: "hp",
  },
  init() {
    CONFIG.Actor.dataModels.hero = Hero;
    DocumentSheetConfig.registerSheet(Actor, "plain", Sheet, { makeDefault: true });
  },
  party: [hero("Hedda", 18), hero("Corin", 12), hero("Isaude", 14)],
  foes: [hero("Ferryman", 8)],
});
