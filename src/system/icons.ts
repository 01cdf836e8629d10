import { countedIcon, type Icon, statusIcon } from "../foundry/icons.ts";
import { statusOfCase } from "../rules/afflictions/burden.ts";
import { keyFor } from "../rules/afflictions/effects.ts";
import { isDead } from "../rules/engine/entity.ts";
import { causesOf } from "../rules/skirmish/figures.ts";
import { CONDITION_ICONS, isStatus, STATUS_IDS, STATUSES } from "../rules/skirmish/statuses.ts";
import { countOf, type Unit } from "../rules/skirmish/unit.ts";

/** The id of the icon of a staged case that shows no status. */
const UNMARKED = "stagedCase";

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

/** The same as a token shows them, named with their counts. A staged case's number is drawn as a count is. */
export function tokenIcons(unit: Unit): Icon[] {
  const stages = new Map<string, number>();
  for (const illness of unit.state.cases) {
    if (illness.phase !== "symptomatic" || illness.affliction.kind !== "staged") continue;
    const id = statusOfCase(illness) ?? UNMARKED;
    stages.set(id, Math.max(illness.stage, stages.get(id) ?? 0));
  }
  const say = (key: string, name: string, stage: number) =>
    game.i18n.format(`MALADY.token.${key}`, { name, stage: String(stage) });
  const icons = iconsOf(unit).map((icon) => {
    const { id, name, count } = icon;
    const stage = isStatus(id) && stages.get(id);
    if (stage) return { id, count: stage, name: say("staged", name, stage), img: statusIcon(id, stage) };
    return count ? { ...icon, name: `${name} ${count}` } : icon;
  });
  const stage = isDead(unit) ? 0 : stages.get(UNMARKED);
  return stage
    ? [...icons, { id: UNMARKED, count: stage, name: say("stage", "", stage), img: conditionIcon("", stage) }]
    : icons;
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
