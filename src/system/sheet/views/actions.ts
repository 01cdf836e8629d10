import { faceOf } from "../../../foundry/world/sight.ts";
import { unitOf } from "../../../foundry/world/units.ts";
import { keyFor } from "../../../rules/afflictions/effects.ts";
import { isDead } from "../../../rules/engine/entity.ts";
import { itemBannedBy, itemCost, usesLeft } from "../../../rules/skirmish/actions.ts";
import { canAfford } from "../../../rules/skirmish/checks.ts";
import { bannedBy } from "../../../rules/skirmish/figures.ts";
import { harms, helps, isAction, type Usable } from "../../../rules/skirmish/items.ts";
import { ruleOf } from "../../../rules/skirmish/statuses.ts";
import { DIRECTIONS } from "../../../rules/skirmish/terms.ts";
import type { Unit } from "../../../rules/skirmish/unit.ts";
import { currentMedicine } from "../../../ui/items/medicine.ts";
import type { Reader } from "../../../ui/panel/reader.ts";
import { effectsText, effectText, listText, statusName, text } from "../../../ui/text.ts";
import { usableOf, worldCondition } from "../../items/read.ts";
import { curedName } from "../../items/usable-lists.ts";
import { captivesOf } from "../live.ts";
import { figureView } from "./numbers.ts";
import { forbiddenBy, strugglesView, unfree } from "./prompts.ts";

const canBeUsed = (usable: Usable): boolean => isAction(usable) || harms(usable) || helps(usable);

const usablesOf = (actor: Actor.Implementation) =>
  actor.items.contents
    .toSorted((one, other) => one.sort - other.sort || one.name.localeCompare(other.name))
    .flatMap((item) => {
      const usable = usableOf(item);
      return usable ? { id: item.id!, img: item.img, name: item.name, usable } : [];
    });

/** What it does, in a line. The afflictions that it carries go unnamed. */
function summaryOf(usable: Usable): string {
  const say = (key: string, value = "") => text(`MALADY.sheet.does.${key}`, { value });
  const cures = listText([...usable.cures.map(statusName), ...usable.curesConditions.map(curedName)]);
  const own = isAction(usable)
    ? [text(`MALADY.actionKind.${usable.kind}`), text(`MALADY.reach.${usable.reach}`), usable.silent && say("silent")]
    : [
        usable.magical && say("magical"),
        usable.prosthetic && say("prosthetic", usable.prosthetic),
        ...usable.effects.map(effectText),
      ];
  return [
    ...own,
    usable.damage && `${usable.damage} ${text(`MALADY.damageType.${usable.damageType}`)}`,
    usable.healing && say("healing", usable.healing),
    usable.stabilizes && say("stabilizes"),
    usable.dresses && say("dresses"),
    usable.remedy && say("remedy", text(`MALADY.remedy.${usable.remedy}`)),
    cures && say("cures", cures),
    ...usable.medicines.map(currentMedicine).map(({ name, effects }) => {
      const dose = say("dose", name);
      return effects.length ? `${dose} (${effectsText(effects)})` : dose;
    }),
    ...usable.onHit.map(effectText),
    ...usable.conditions.map(
      ({ condition, counters }) => `${(worldCondition(keyFor(condition)) ?? condition).name} ${counters}`,
    ),
    usable.severs && say("severs", usable.severs),
    usable.afflictions.length && say("afflicts"),
    usable.targets && say(usable.targets === 1 ? "oneTarget" : "targets", String(usable.targets)),
  ]
    .filter(Boolean)
    .join(" · ");
}

function itemView(reader: Reader<Unit>, { usable, ...face }: ReturnType<typeof usablesOf>[number]) {
  const { unit } = reader;
  const used = canBeUsed(usable);
  const cost = itemCost(unit, usable);
  const left = usesLeft(unit, face.id, usable);
  const factor = figureView(reader, isAction(usable) && usable.kind === "spell" ? "spellCost" : "actionCost", "");
  const tired = canAfford(unit, cost) ? undefined : text("MALADY.sheet.tooTired");
  const forbidden = used && (forbiddenBy(reader, itemBannedBy(unit, usable)) ?? tired);
  return {
    ...face,
    summary: summaryOf(usable),
    used,
    cost,
    costWorking: factor.trend ? factor.working.replace("1", String(usable.cost)) : text("MALADY.sheet.paidInFight"),
    forbidden,
    spent: left === 0,
    gear: !isAction(usable) && {
      equipped: usable.equipped,
      worn: usable.effects.length > 0 || Boolean(usable.prosthetic),
    },
    stock: left !== undefined && { uses: usable.uses, left, short: left < usable.uses },
  };
}

export function itemsView(reader: Reader<Unit>) {
  const { unit } = reader;
  const all = usablesOf(reader.actor).map((item) => itemView(reader, item));
  return {
    groups: [
      { type: "action", rows: all.filter(({ gear }) => !gear) },
      { type: "gear", rows: all.filter(({ gear }) => gear) },
    ],
    aidForbidden: unfree(reader, unit),
  };
}

/** The medicines that it carries, for the panel's Care. */
export function stockView(reader: Reader<Unit>) {
  const stock = reader.acts ? usablesOf(reader.actor) : [];
  return stock
    .filter(({ usable }) => !isAction(usable) && usable.medicines.length && !harms(usable))
    .map((item) => {
      const { id, name, summary, forbidden, spent, stock: uses } = itemView(reader, item);
      const label = uses ? text("MALADY.care.takeLeft", { name, left: uses.left }) : text("MALADY.care.take", { name });
      return { id, label, hint: forbidden || summary, off: spent };
    });
}

/** The units that this one directs, with what each may do and none of their numbers. */
export function captivesView(reader: Reader<Unit>) {
  if (!reader.acts) return [];
  return captivesOf(reader.unit.id).flatMap((actor) => {
    const unit = unitOf(actor);
    if (!reader.sees(unit.id) || isDead(unit)) return [];
    const bond = unit.state.counters.findLast(({ id, source }) => source && ruleOf(id)?.turnsSide)!;
    return {
      id: unit.id,
      ...faceOf(actor),
      bond: `${statusName(bond.id)} ${bond.count}`,
      struggles: strugglesView(reader, actor, unit),
      actions: usablesOf(actor).filter(
        ({ id, usable }) => canBeUsed(usable) && !itemBannedBy(unit, usable) && usesLeft(unit, id, usable) !== 0,
      ),
      rooted: forbiddenBy(reader, bannedBy(unit, "move")),
      steps: DIRECTIONS.map(([direction, x, y], index) => ({
        face: index + 1,
        label: text("MALADY.sheet.step", { direction: text(`MALADY.direction.${direction}`) }),
        place: `grid-area: ${y + 2} / ${x + 2}; --turn: ${index * 45}deg`,
      })),
    };
  });
}
