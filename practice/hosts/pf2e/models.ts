import { list, number, object, text } from "../../foundry/data/document-fields.ts";
import { SchemaField } from "../../foundry/data/fields.ts";
import { TypeDataModel } from "../../foundry/data/model.ts";
import { byName } from "../host.ts";

export const ATTRIBUTES = ["str", "dex", "con", "int", "wis", "cha"];
/** Each save's attribute. */
export const SAVES: Record<string, string> = { fortitude: "con", reflex: "dex", will: "wis" };

type Adjustment = { type: string; value: number };

const common = () => ({
  abilities: new SchemaField(byName(ATTRIBUTES, () => new SchemaField({ mod: number(0) }))),
  details: new SchemaField({ level: new SchemaField({ value: number(1) }) }),
  skills: object(),
});
const defences = () => byName(["immunities", "resistances", "weaknesses"], () => list(object()));

export class CreatureData extends TypeDataModel {
  declare abilities: Record<string, { mod: number }>;
  declare attributes: Record<"immunities" | "resistances" | "weaknesses", Adjustment[]> & {
    hp: Record<"value" | "max" | "temp", number>;
  };
  declare details: { level: { value: number } };
  declare skills: Record<string, { base?: number; rank?: number } | undefined>;
  declare saves?: Record<string, { value: number }>;
  declare traits?: { value: string[] };
}

/** A character stores no saves and no maximum: they come from its class. */
export class CharacterData extends CreatureData {
  static override defineSchema() {
    const hp = new SchemaField({ value: number(0), temp: number(0) });
    return { ...common(), attributes: new SchemaField({ hp, ...defences() }) };
  }
}

export class NPCData extends CreatureData {
  static override defineSchema() {
    const hp = new SchemaField({ value: number(10), max: number(10), temp: number(0), details: text() });
    return {
      ...common(),
      attributes: new SchemaField({ hp, ...defences() }),
      saves: new SchemaField(
        byName(Object.keys(SAVES), () => new SchemaField({ value: number(0), saveDetail: text() })),
      ),
      traits: new SchemaField({ value: list(text()), rarity: text("common"), size: object({ value: "med" }) }),
    };
  }
}
