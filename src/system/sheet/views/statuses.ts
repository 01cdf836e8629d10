import { type Icon, statusIcon } from "../../../foundry/icons.ts";
import { keyFor } from "../../../rules/afflictions/effects.ts";
import { causesOf } from "../../../rules/skirmish/figures.ts";
import { GM_STATUSES, mayChangeCounters, mayLift } from "../../../rules/skirmish/permissions.ts";
import { isStatus, ruleOf, STATUS_IDS, STATUSES, type StatusId } from "../../../rules/skirmish/statuses.ts";
import { isSet, type Unit } from "../../../rules/skirmish/unit.ts";
import type { Reader } from "../../../ui/panel/reader.ts";
import { effectsText, listText, rulesPage, type RulesPage, statusName, text } from "../../../ui/text.ts";
import { iconsOf } from "../../icons.ts";
import { worldConditions } from "../../items/read.ts";
import { thisSender } from "../../play/buttons.ts";

const PAGES: Record<string, RulesPage> = {
  condition: "conditions",
  injury: "wounds",
  course: "afflictions",
  dying: "wounds",
  stabilized: "wounds",
  dead: "wounds",
};

export const ruleView = (id: StatusId) => ({
  rule: text(`MALADY.status.${id}.rule`),
  page: rulesPage(PAGES[id] ?? PAGES[STATUSES[id].group] ?? "statuses"),
});

const impliedBy = (id: string): StatusId[] => (ruleOf(id)?.implies ?? []).flatMap((next) => [next, ...impliedBy(next)]);

/** Where a status comes from, and what it brings with it. */
function originsOf(reader: Reader<Unit>, id: StatusId): string[] {
  const { state } = reader.unit;
  const cause = reader.known(causesOf(reader.unit).get(id)!);
  const source = [...state.counters, ...state.statuses].find((row) => row.id === id && row.source)?.source;
  const implied = listText(impliedBy(id).map(statusName));
  return [
    reader.name(cause) !== statusName(id) && text("MALADY.sheet.from", { cause }),
    source && STATUSES[id].endsWithSource && text("MALADY.sheet.by", { source: reader.name({ unit: source }) }),
    STATUSES[id].lasting && isSet(state, id) && text("MALADY.sheet.lasting"),
    implied && text("MALADY.sheet.implies", { implied }),
  ].filter((line) => typeof line === "string" && line !== "") as string[];
}

/** A player gets up by the prompt, which can say why not. */
function offersToLift({ unit, gm, acts, edits, actor }: Reader<Unit>, id: StatusId): boolean {
  const able = id === "dead" ? edits && !actor.pack : acts && (gm || id !== "prone");
  return able && isSet(unit.state, id) && mayLift(thisSender(), unit, id);
}

function rowView(reader: Reader<Unit>, icon: Icon) {
  const { id } = icon;
  if (isStatus(id))
    return {
      ...icon,
      ...ruleView(id),
      img: statusIcon(id),
      causes: originsOf(reader, id).join(" · "),
      lifts: offersToLift(reader, id),
      fixed: !mayChangeCounters(thisSender(), reader.unit, id),
    };
  const effects = reader.unit.state.conditions.find((condition) => keyFor(condition) === id)?.effects ?? [];
  const rule = effectsText(effects);
  return { ...icon, rule, causes: rule, page: rulesPage("conditions") };
}

/** What can be added by hand. A value names the command, then the status. */
function offers({ gm }: Reader<Unit>) {
  const offer = (command: string, id: string, label: string) => ({ value: `${command}:${id}`, label });
  const plain = STATUS_IDS.filter(
    (id) => !STATUSES[id].counters && (GM_STATUSES.includes(id) ? gm : !STATUSES[id].derived),
  );
  const groups = {
    counted: STATUS_IDS.filter((id) => STATUSES[id].counters).map((id) => offer("counters", id, statusName(id))),
    homeMade: worldConditions().map((condition) => offer("counters", keyFor(condition), condition.name)),
    lasting: [
      ...plain.map((id) => offer("status", id, statusName(id))),
      ...STATUS_IDS.filter((id) => STATUSES[id].lasting).map((id) =>
        offer("status", id, text("MALADY.sheet.forGood", { status: statusName(id) })),
      ),
    ],
  };
  return Object.entries(groups)
    .filter(([, options]) => options.length)
    .map(([group, options]) => ({
      label: text(`MALADY.sheet.offer.${group}`),
      options: options.toSorted((one, other) => one.label.localeCompare(other.label)),
    }));
}

export function statusesView(reader: Reader<Unit>) {
  const { injuries } = reader.unit.state;
  // Injuries and lost appendages have rows of their own.
  const icons = iconsOf(reader.unit).filter(
    ({ id }) => id !== "dismemberment" && !injuries.some((injury) => injury.id === id),
  );
  return { rows: icons.map((icon) => rowView(reader, icon)), offers: reader.acts ? offers(reader) : [] };
}

/** What anyone can tell from the token. */
export const glanceView = (reader: Reader<Unit>) =>
  reader.sees(reader.unit.id)
    ? iconsOf(reader.unit).map((icon) => ({ ...icon, ...(isStatus(icon.id) && ruleView(icon.id)) }))
    : [];
