import { countedIcon, type Icon, statusIcon } from "../foundry/icons.ts";
import { keyFor } from "../rules/afflictions/effects.ts";
import { causesOf } from "../rules/skirmish/figures.ts";
import { CONDITION_ICONS, isStatus, STATUS_IDS, STATUSES } from "../rules/skirmish/statuses.ts";
import { countOf, type Unit } from "../rules/skirmish/unit.ts";

/** A home-made condition's icon. Only the offered icons come with counts, so any other image gives way to the first. */
export const conditionIcon = (img: string, count = 0): string =>
  countedIcon(`condition/${CONDITION_ICONS.find((name) => img.endsWith(`/${name}.svg`)) ?? CONDITION_ICONS[0]}`, count);

/** One icon for each cause, and none for what those imply. */
export function iconsOf(unit: Unit): Icon[] {
  return Array.from(causesOf(unit).keys(), (id) => {
    const count = countOf(unit.state, id);
    if (isStatus(id))
      return { id, count, name: game.i18n.localize(`MALADY.status.${id}.name`), img: statusIcon(id, count) };
    const condition = unit.state.conditions.find((one) => keyFor(one) === id);
    return { id, count, name: condition?.name ?? id, img: conditionIcon(condition?.img ?? "", count) };
  });
}

/** Those that follow from a course are left out of the HUD. */
export const statusEffects = (): CONFIG.StatusEffect[] =>
  STATUS_IDS.map((id, order) => ({
    id,
    order,
    name: `MALADY.status.${id}.name`,
    img: statusIcon(id),
    hud: STATUSES[id].group !== "course",
  }));
