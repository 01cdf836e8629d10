import { recordOf } from "../rules/engine/terms.ts";
import { MaladyItemSheet } from "./items/sheet.ts";
import { UnitSheet } from "./sheet/sheet.ts";
import type { ForEachSubtype } from "./subtypes.ts";

const SHEETS: ForEachSubtype<"Actor" | "Item"> = {
  Actor: recordOf(["character", "npc"], () => UnitSheet),

  Item: recordOf(["affliction", "condition", "injury", "trauma", "medicine", "action", "gear"], () => MaladyItemSheet),
};

export function registerSheets(): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  for (const kind of ["Actor", "Item"] as const) {
    for (const [type, sheet] of Object.entries(SHEETS[kind])) {
      const options = { types: [type], makeDefault: true, label: `TYPES.${kind}.${type}` };
      DocumentSheetConfig.registerSheet(kind === "Actor" ? Actor : Item, "malady", sheet as never, options as never);
    }
  }
}
