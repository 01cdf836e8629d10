import type { Effect } from "../../rules/afflictions/effects.ts";
import { effectsView } from "../effects-editor.ts";
import { listText, text } from "../text.ts";
import { valueAt } from "./draft.ts";
import { FORMATS } from "./formats.ts";
import type { Choice, Field, List, Values } from "./types.ts";

/** What the fields of one sheet share. */
export interface Page {
  id: string;
  values: Values;
  /** The first mistake at or inside a path, or with `exactly` only at it. */
  mistakeAt: (path: string, exactly?: boolean) => string;
}

const RATINGS = ["1", "2", "3", "4", "5"].map((rating): Choice => [rating, rating]);

export const labelOf = (id: string): string => text(`MALADY.item.field.${id}.label`);

async function hintOf({ id, wording = id, note, idle, filled }: Field): Promise<string> {
  if (idle && filled) return text("MALADY.item.unused");
  if (typeof note === "function") return note();
  const key = `MALADY.item.field.${wording}.hint`;
  return note ?? (game.i18n.has(key) ? text(key) : "");
}

const plain = (value: unknown): string => String((value as string | number | null) ?? "");

const shownAs = ({ format }: Field, value: unknown): string =>
  format ? FORMATS[format].show(value as never) : plain(value);

function optionsOf({ control, choices = RATINGS, blank, imageOf }: Field, value: unknown) {
  if (imageOf) return choices.map(([img, label]) => ({ value: img, label, selected: img === imageOf(plain(value)) }));
  const chosen = [value].flat().map(plain);
  const offered: readonly Choice[] = blank === undefined || control === "checks" ? choices : [["", blank], ...choices];
  return offered.map(([id, label]) => ({ value: id, label, selected: chosen.includes(id) }));
}

async function listView({ id, choices = [] }: Field, list: List, page: Page): Promise<object> {
  const rows = (await list.rows(page.values)).map(async (row, _index, all) => {
    const at = `${row.path}.${row.index}`;
    const fields = await Promise.all((row.fields ?? []).map((inner) => fieldView(inner, page, `${at}.${inner.id}`)));
    return {
      ...row,
      fields,
      isFirst: !row.index,
      isLast: row.index === all.length - 1,
      wrong: Boolean(page.mistakeAt(at)),
    };
  });
  const definitionSets = [
    { label: text("MALADY.item.statuses"), options: choices.map(([value, name]) => ({ value, name })) },
    ...((await list.definitionSets?.(page.values)) ?? []).map(({ label, entries }) => ({
      label,
      options: entries.map(({ uuid, name }) => ({ value: uuid, name })),
    })),
  ].filter(({ options }) => options.length);
  const writable = "blank" in list && text(`MALADY.item.field.${id}.write`);
  const { ordered, most = Infinity } = list;
  const useless = !rows.length && !definitionSets.length && !writable;
  return {
    rows: await Promise.all(rows),
    definitionSets,
    writable,
    ordered,
    picks: text(typeof page.values[id] === "string" ? "MALADY.item.pickOne" : "MALADY.item.pick"),
    mistake: page.mistakeAt(id, true),
    ...(rows.length >= most && { full: true, hint: text("MALADY.item.full", { most }) }),
    ...(useless && { hidden: true }),
  };
}

/** A field as its author sees it. One that means nothing is hidden and not left out, so that its neighbours stay put. */
export async function fieldView(field: Field, page: Page, path = field.id, hidden = field.idle): Promise<object> {
  const { control, holder, lasting, list, blank, optional, format } = field;
  const value = valueAt(page.values, path);
  const [label, hint, mistake] = [
    labelOf(field.wording ?? field.id),
    await hintOf(field),
    page.mistakeAt(field.answersFor ?? path),
  ];
  const id = `${page.id}-${path.replaceAll(".", "-")}`;
  const view = { id, path, control, label, hint, hidden, [`is-${control}`]: true };
  if (list) return { ...view, ...(await listView(field, list, page)) };
  if (holder) {
    const mistakeAt = (row: number) => page.mistakeAt(`${path}.${row}`);
    const effects = effectsView(value as Effect[], { id, path, label, holder, lasting, editable: true, mistakeAt });
    return { ...view, effects: { ...effects, hint } };
  }
  const typed = control === "text" || control === "number" || control === "prose" || control === "flag";
  const options = typed ? undefined : optionsOf(field, value);
  const shown = control === "flag" ? value : shownAs(field, value);
  return { ...view, mistake, blank, optional, format, options, value: shown, suggestions: await field.suggestions?.() };
}

/** A field as a reader sees it, unless there is nothing in it. */
export async function factView(field: Field, { id: sheet, values, mistakeAt }: Page): Promise<object | undefined> {
  const { id, control, holder, list, choices } = field;
  const [value, label] = [valueAt(values, id), labelOf(id)];
  const mistake = mistakeAt(field.answersFor ?? id);
  if ((field.idle || field.unsaid) && !mistake) return undefined;
  if (list) {
    const rows = await list.rows(values);
    return rows.length || mistake ? { isList: true, label, rows, path: id, mistake } : undefined;
  }
  if (holder) {
    const effects = effectsView(value as Effect[], { id: `${sheet}-${id}`, path: id, label, holder, editable: false });
    return effects.rows.length ? { effects, mistake } : undefined;
  }
  // A cost of 0 and a power of 0 both say something.
  if (!value && value !== 0 && !mistake) return undefined;
  const chosen = choices && optionsOf(field, value).flatMap((option) => (option.selected ? option.label : []));
  const said =
    control === "flag" ? text("MALADY.item.yes") : chosen ? listText(chosen) || field.blank : shownAs(field, value);
  return said || mistake ? { label, said, control, path: id, mistake } : undefined;
}
