import type { Effect } from "../../rules/afflictions/effects.ts";
import { effectsView } from "../effects-editor.ts";
import { listText, text } from "../text.ts";
import { valueAt } from "./draft.ts";
import type { Choice, Field, List, Values } from "./types.ts";

/** What the fields of one sheet share. */
export interface Page {
  id: string;
  values: Values;
  mistakeAt: (path: string) => string;
}

const RATINGS = ["1", "2", "3", "4", "5"].map((rating): Choice => [rating, rating]);

export const labelOf = (id: string): string => text(`MALADY.item.field.${id}.label`);

function hintOf({ id, note }: Field): string {
  const key = `MALADY.item.field.${id}.hint`;
  return note ?? (game.i18n.has(key) ? text(key) : "");
}

const plain = (value: unknown): string => String((value as string | number | null) ?? "");

function optionsOf({ choices = RATINGS, blank, imageOf }: Field, value: unknown) {
  if (imageOf) return choices.map(([img, label]) => ({ value: img, label, selected: img === imageOf(plain(value)) }));
  const chosen = [value].flat().map(plain);
  const offered: readonly Choice[] = blank === undefined ? choices : [["", blank], ...choices];
  return offered.map(([id, label]) => ({ value: id, label, selected: chosen.includes(id) }));
}

async function listView({ choices = [] }: Field, list: List, page: Page): Promise<object> {
  const rows = (await list.rows(page.values)).map(async (row) => {
    const at = `${row.path}.${row.index}`;
    const fields = await Promise.all((row.fields ?? []).map((inner) => fieldView(inner, page, `${at}.${inner.id}`)));
    return { ...row, fields, wrong: Boolean(page.mistakeAt(at)) };
  });
  const shelves = [
    { label: text("MALADY.item.statuses"), options: choices.map(([value, name]) => ({ value, name })) },
    ...(await list.shelves()).map(({ label, entries }) => ({
      label,
      options: entries.map(({ uuid, name }) => ({ value: uuid, name })),
    })),
  ].filter(({ options }) => options.length);
  const writable = "blank" in list;
  const useless = !rows.length && !shelves.length && !writable;
  return { rows: await Promise.all(rows), shelves, writable, ...(useless && { hidden: true }) };
}

/** A field as its author sees it. One that means nothing is hidden and not left out, so that its neighbours stay put. */
export async function fieldView(field: Field, page: Page, path = field.id): Promise<object> {
  const { control, holder, lasting, list, blank, optional } = field;
  const value = valueAt(page.values, path);
  const [label, hint, mistake] = [labelOf(field.id), hintOf(field), page.mistakeAt(path)];
  const id = `${page.id}-${path.replaceAll(".", "-")}`;
  const view = { id, path, control, label, hint, hidden: field.idle && !mistake, [`is-${control}`]: true };
  if (list) return { ...view, ...(await listView(field, list, page)) };
  if (holder) {
    const mistakeAt = (row: number) => page.mistakeAt(`${path}.${row}`);
    const effects = effectsView(value as Effect[], { id, path, label, holder, lasting, editable: true, mistakeAt });
    return { ...view, effects: { ...effects, hint } };
  }
  const typed = control === "text" || control === "number" || control === "prose" || control === "flag";
  const options = typed ? undefined : optionsOf(field, value);
  return { ...view, mistake, blank, optional, value: control === "flag" ? value : plain(value), options };
}

/** A field as a reader sees it, unless there is nothing in it. */
export async function factView(field: Field, { id: sheet, values }: Page): Promise<object | undefined> {
  const { id, control, holder, list, choices } = field;
  const [value, label] = [values[id], labelOf(id)];
  if (field.idle || field.unsaid) return undefined;
  if (list) {
    const rows = await list.rows(values);
    return rows.length ? { label, rows } : undefined;
  }
  if (holder) {
    const effects = effectsView(value as Effect[], { id: `${sheet}-${id}`, path: id, label, holder, editable: false });
    return effects.rows.length ? { effects } : undefined;
  }
  // A cost of 0 and a power of 0 both say something.
  if (!value && value !== 0) return undefined;
  const chosen = choices && optionsOf(field, value).flatMap((option) => (option.selected ? option.label : []));
  const said = control === "flag" ? text("MALADY.item.yes") : chosen ? listText(chosen) : plain(value);
  return said ? { label, said, control, path: id } : undefined;
}
