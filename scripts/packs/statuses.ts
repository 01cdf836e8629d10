import { Condition } from "../../src/rules/afflictions/effects.ts";
import { read } from "../../src/rules/engine/refusal.ts";
import { CONDITION_ICONS, STATUS_IDS, STATUSES, type StatusId } from "../../src/rules/skirmish/statuses.ts";
import { isOneOf } from "../../src/rules/engine/terms.ts";
import type { PackSource } from "./documents.ts";
import { htmlOf, STATUS_TEXT } from "./text.ts";
import { iconPath, type Catalogue, type Written } from "./written.ts";

/** The groups that the pack holds. Fatigue, shock and infection come of a case, and are not handed out. */
const GROUPS: Partial<Record<string, { folder: string; page: string }>> = {
  condition: { folder: "Conditions", page: "conditions" },
  affliction: { folder: "Lasting afflictions", page: "statuses" },
  injury: { folder: "Injuries", page: "wounds" },
  effect: { folder: "Other effects", page: "statuses" },
};
const FROM_WOUNDS: readonly StatusId[] = ["dying", "stabilized", "dead"];

export const builtInStatuses = (catalogue: Catalogue): PackSource[] =>
  STATUS_IDS.flatMap((id) => {
    const { group } = STATUSES[id];
    const place = GROUPS[group];
    if (!place) return [];
    if (!STATUS_TEXT[id]) throw new Error(`lang/en/statuses.json has no name and rule for the status ${id}.`);
    const { name, rule } = STATUS_TEXT[id];
    const description = htmlOf(
      `${rule}\nRules: @rules[${FROM_WOUNDS.includes(id) ? "wounds" : place.page}]`,
      catalogue,
    );
    const item =
      group === "injury"
        ? { type: "injury", system: { injury: id, description } }
        : { type: "condition", system: { status: id, description, effects: [] } };
    return { key: id, name, img: iconPath(`status/${id}`), folder: place.folder, ...item };
  });

export function conditionSource({ key, name, icon, fields }: Written, catalogue: Catalogue): PackSource {
  if (!isOneOf(CONDITION_ICONS, icon)) throw new Error(`A condition's icon is one of: ${CONDITION_ICONS.join(", ")}.`);
  const { description, effects } = read(Condition, {
    ...fields,
    name,
    description: htmlOf(fields.description, catalogue),
  });
  return {
    key,
    name,
    img: iconPath(`condition/${icon}`),
    type: "condition",
    folder: "Home-made examples",
    system: { status: "", description, effects },
  };
}
