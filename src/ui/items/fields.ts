import { conditionIcon } from "../../foundry/icons.ts";
import type { Effect, Trauma } from "../../rules/afflictions/effects.ts";
import { CONDITION_ICONS } from "../../rules/skirmish/statuses.ts";
import { effectsView } from "../effects-editor.ts";
import { text } from "../text.ts";
import { valueAt, type Values } from "./draft.ts";
import { type Choice, type Field, traumaFields } from "./forms.ts";
import { offersFor, type Row, rowsOf } from "./lists.ts";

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

function optionsOf({ control, choices = RATINGS, blank }: Field, value: unknown) {
  if (control === "icons") {
    return CONDITION_ICONS.map((name) => {
      const img = conditionIcon(`/${name}.svg`);
      return { value: img, label: text(`MALADY.item.icon.${name}`), selected: img === conditionIcon(plain(value)) };
    });
  }
  const chosen = [value].flat().map(plain);
  const offered: readonly Choice[] = blank === undefined ? choices : [["", blank], ...choices];
  return offered.map(([id, label]) => ({ value: id, label, selected: chosen.includes(id) }));
}

/** What can be changed in one entry of a list. */
function innerFields({ path }: Row): Field[] {
  if (path === "traumas") return [{ id: "name", control: "text" }, ...traumaFields()];
  return path === "conditions" ? [{ id: "counters", control: "number", none: 1 }] : [];
}

async function listView(field: Field, page: Page): Promise<object> {
  const rows = (await rowsOf(field, page.values)).map(async (row) => {
    const at = `${row.path}.${row.index}`;
    const fields = await Promise.all(innerFields(row).map((inner) => fieldView(inner, page, `${at}.${inner.id}`)));
    return { ...row, fields, folds: row.path === "traumas", wrong: Boolean(page.mistakeAt(at)) };
  });
  const shelves = (await offersFor(field)).map(({ label, choices }) => ({
    label,
    options: choices.map(([value, name]) => ({ value, name })),
  }));
  const writable = field.id === "traumas";
  const useless = !rows.length && !shelves.length && !writable;
  return { rows: await Promise.all(rows), shelves, writable, ...(useless && { hidden: true }) };
}

/** A field as its author sees it. One that means nothing is hidden and not left out, so that its neighbours stay put. */
export async function fieldView(field: Field, page: Page, path = field.id): Promise<object> {
  const { control, holder, blank, none = 0 } = field;
  const value = valueAt(page.values, path);
  const [label, hint, mistake] = [labelOf(field.id), hintOf(field), page.mistakeAt(path)];
  const id = `${page.id}-${path.replaceAll(".", "-")}`;
  const view = { id, path, control, label, hint, hidden: field.idle && !mistake, [`is-${control}`]: true };
  if (control === "list") return { ...view, ...(await listView(field, page)) };
  if (holder) {
    const mistakeAt = (row: number) => page.mistakeAt(`${path}.${row}`);
    const effects = effectsView(value as Effect[], { id, path, label, holder, editable: true, mistakeAt });
    return { ...view, effects: { ...effects, hint } };
  }
  const typed = control === "text" || control === "number" || control === "prose" || control === "flag";
  const options = typed ? undefined : optionsOf(field, value);
  return { ...view, mistake, blank, none: plain(none), value: control === "flag" ? value : plain(value), options };
}

function entryText(row: Row, values: Values): Row & { aside?: string } {
  const entry = valueAt(values, `${row.path}.${row.index}`);
  if (row.path === "conditions") return { ...row, name: `${row.name} ${(entry as { counters: number }).counters}` };
  if (row.path !== "traumas") return row;
  const { category, duration } = entry as Trauma;
  return { ...row, aside: [text(`MALADY.traumaCategory.${category}`), duration].filter(Boolean).join(", ") };
}

/** A field as a reader sees it, unless there is nothing in it. */
export async function factView(field: Field, { id: sheet, values }: Page): Promise<object | undefined> {
  const { id, control, holder, choices } = field;
  const [value, label] = [values[id], labelOf(id)];
  if (field.idle || field.unsaid) return undefined;
  if (control === "list") {
    const rows = (await rowsOf(field, values)).map((row) => entryText(row, values));
    return rows.length ? { label, rows } : undefined;
  }
  if (holder) {
    const effects = effectsView(value as Effect[], { id: `${sheet}-${id}`, path: id, label, holder, editable: false });
    return effects.rows.length ? { effects } : undefined;
  }
  // A cost of 0 and a power of 0 both say something.
  if (!value && value !== 0) return undefined;
  const chosen = choices && optionsOf(field, value).flatMap((option) => (option.selected ? option.label : []));
  const said = control === "flag" ? text("MALADY.item.yes") : (chosen?.join(", ") ?? plain(value));
  return said ? { label, said, control, path: id } : undefined;
}
