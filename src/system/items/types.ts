import { DAMAGE_TYPES } from "../../rules/afflictions/terms.ts";
import { field, named } from "../../ui/items/form-parts.ts";
import { SHARED_TYPES } from "../../ui/items/shared-types.ts";
import { traumaFields } from "../../ui/items/traumas.ts";
import { CONDITION_TYPE, INJURY_TYPE } from "./conditions.ts";
import { ACTION_TYPE, GEAR_TYPE } from "./usables.ts";

/** A trauma's sheet here also asks which blows can leave it. */
const TRAUMA_TYPE: typeof SHARED_TYPES.trauma = {
  ...SHARED_TYPES.trauma,
  form: () => ({
    rule: [...traumaFields(), field("damageTypes", "checks", { choices: named("damageType", DAMAGE_TYPES) })],
  }),
};

export const ITEM_TYPES = {
  ...SHARED_TYPES,
  trauma: TRAUMA_TYPE,
  condition: CONDITION_TYPE,
  injury: INJURY_TYPE,
  action: ACTION_TYPE,
  gear: GEAR_TYPE,
};
