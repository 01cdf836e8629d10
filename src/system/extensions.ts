import type { Extensions } from "../ui/extensions.ts";
import { SHARED_TYPES } from "../ui/items/shared-types.ts";
import { CONDITION_TYPE, INJURY_TYPE } from "./items/conditions.ts";
import { CONDITION_VERB } from "./items/inline.ts";
import { ACTION_TYPE, GEAR_TYPE } from "./items/usables.ts";

/** What the skirmish game adds to the shared interface. */
export const SKIRMISH_INTERFACE: Extensions = {
  definitionTypes: {
    ...SHARED_TYPES,
    condition: CONDITION_TYPE,
    injury: INJURY_TYPE,
    action: ACTION_TYPE,
    gear: GEAR_TYPE,
  },
  inlineVerbs: { condition: CONDITION_VERB },
};
