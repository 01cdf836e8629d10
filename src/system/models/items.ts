import * as z from "zod";
import { fieldsOf } from "../../foundry/data-fields.ts";
import { Condition, Medicine, Trauma } from "../../rules/afflictions/effects.ts";
import { type Affliction, AfflictionFields } from "../../rules/afflictions/fields.ts";
import { html, name, oneOrNone } from "../../rules/engine/fields.ts";
import { Action, Gear } from "../../rules/skirmish/items.ts";
import { STATUS_IDS } from "../../rules/skirmish/statuses.ts";
import { INJURIES } from "../../rules/skirmish/terms.ts";

/** `status` names a built-in status, or is blank for a home-made condition. */
export const ConditionItem = z.object({ status: oneOrNone(STATUS_IDS), ...Condition.shape });
export const InjuryItem = z.object({ name, injury: z.enum(INJURIES).default("bleed"), description: html });

/** The `system` of each type of Item: its definition, less the name and image that the Item itself holds. */
export interface ItemSystems {
  affliction: Omit<Affliction, "name" | "img">;
  condition: Omit<z.output<typeof ConditionItem>, "name" | "img">;
  injury: Omit<z.output<typeof InjuryItem>, "name">;
  trauma: Omit<Trauma, "name" | "img">;
  medicine: Omit<Medicine, "name" | "img">;
  action: Omit<Action, "name">;
  gear: Omit<Gear, "name">;
}

const schemaOf = ({ shape }: { shape: z.core.$ZodShape }): {} => fieldsOf(shape, "name", "img");
const { TypeDataModel } = foundry.abstract;

export class AfflictionModel extends TypeDataModel<{}, Item.Implementation> {
  static override defineSchema(): {} {
    return schemaOf(AfflictionFields);
  }
}
export class ConditionModel extends TypeDataModel<{}, Item.Implementation> {
  static override defineSchema(): {} {
    return schemaOf(ConditionItem);
  }
}
export class InjuryModel extends TypeDataModel<{}, Item.Implementation> {
  static override defineSchema(): {} {
    return schemaOf(InjuryItem);
  }
}
export class TraumaModel extends TypeDataModel<{}, Item.Implementation> {
  static override defineSchema(): {} {
    return schemaOf(Trauma);
  }
}
export class MedicineModel extends TypeDataModel<{}, Item.Implementation> {
  static override defineSchema(): {} {
    return schemaOf(Medicine);
  }
}
export class ActionModel extends TypeDataModel<{}, Item.Implementation> {
  static override defineSchema(): {} {
    return schemaOf(Action);
  }
}
export class GearModel extends TypeDataModel<{}, Item.Implementation> {
  static override defineSchema(): {} {
    return schemaOf(Gear);
  }
}
