import { type Draft, valueAt } from "./draft.ts";
import { withEntries } from "./lists.ts";
import type { Addition, List } from "./types.ts";

interface Removed {
  path: string;
  index: number;
  entry: unknown;
  name: string;
}

const rowOf = (button: Element): HTMLElement => button.closest<HTMLElement>(".m-entry")!;
const pathOf = (button: Element): string => button.closest<HTMLElement>("[data-list]")?.dataset.list ?? "";
const foldsOf = (button: Element): HTMLDetailsElement[] => [
  ...(button.closest("[data-list]")?.querySelectorAll("details") ?? []),
];

/** Rows are redrawn in place, so whether each is open has to be moved with its entry. */
const openAs = (folds: HTMLDetailsElement[], open: boolean[]): void =>
  folds.forEach((fold, index) => (fold.open = open[index] ?? false));

/** A button that removes its own row hands the focus to the foot of its list. */
export async function keepingFocus(button: HTMLElement, change: Promise<void>): Promise<void> {
  const list = button.closest("[data-effects], [data-list]");
  await change;
  const lost = list?.ownerDocument.activeElement === list?.ownerDocument.body;
  if (lost) list?.querySelector<HTMLElement>(":scope > .m-row > :is(button, select)")?.focus();
}

/** The buttons of a sheet's lists. */
export class ListEdits {
  readonly #draft: Draft;
  readonly #put: (path: string, value: unknown) => Promise<void>;
  /** The last entry to be removed that was written by hand, and so cannot be picked again. */
  removed: Removed | undefined;

  constructor(draft: Draft, save: (fields: string[]) => Promise<void>) {
    this.#draft = draft;
    this.#put = (path, value) => save([draft.set(path, value)]);
  }

  #held(path: string): unknown[] | string {
    return valueAt(this.#draft.values, path) as unknown[] | string;
  }

  #entries = (path: string): unknown[] => this.#held(path) as unknown[];
  #list = (path: string): List | undefined => this.#draft.fields.find(({ id }) => id === path)?.list;

  add(...[path, entries]: Addition): Promise<void> {
    const held = this.#held(path);
    return this.#put(path, typeof held === "string" ? entries[0] : withEntries(held, entries));
  }

  remove(button: HTMLElement): Promise<void> {
    const { path = "", name = "", index: place } = rowOf(button).dataset;
    const [held, index, folds] = [this.#held(path), Number(place), foldsOf(button)];
    if (this.#list(path)?.blank) this.removed = { path, index, entry: held[index], name };
    openAs(folds, folds.map(({ open }) => open).toSpliced(index, 1));
    return keepingFocus(button, this.#put(path, typeof held === "string" ? "" : held.toSpliced(index, 1)));
  }

  /** Puts an entry in, and opens it to be written. */
  async #insert(list: Element, path: string, index: number, entry: unknown): Promise<void> {
    const entries = this.#entries(path);
    if (entries.length >= (this.#list(path)?.most ?? Infinity)) return;
    const open = foldsOf(list).map((fold) => fold.open);
    this.removed = undefined;
    await this.#put(path, entries.toSpliced(index, 0, entry));
    const folds = foldsOf(list);
    openAs(folds, open.toSpliced(index, 0, true));
    const first = folds[Math.min(index, entries.length)]?.querySelector("input");
    first?.focus();
    first?.select();
  }

  write(button: HTMLElement): Promise<void> {
    const path = pathOf(button);
    return this.#insert(button, path, this.#entries(path).length, this.#list(path)?.blank?.(this.#draft.sound));
  }

  copy(button: HTMLElement): Promise<void> {
    const [path, index] = [pathOf(button), Number(rowOf(button).dataset.index)];
    return this.#insert(button, path, index + 1, structuredClone(this.#entries(path)[index]));
  }

  async putBack(button: HTMLElement): Promise<void> {
    if (!this.removed) return;
    const { path, index, entry } = this.removed;
    await this.#insert(button.closest(".m-item-sheet")!.querySelector(`[data-list="${path}"]`)!, path, index, entry);
  }

  /** The focus goes with the entry at once, so that the next press moves the same one. */
  async move(button: HTMLElement): Promise<void> {
    const [path, from, { by }] = [pathOf(button), Number(rowOf(button).dataset.index), button.dataset];
    const [entries, to, folds] = [this.#entries(path), from + Number(by), foldsOf(button)];
    if (!(to in entries)) return;
    const swapped = <Entry>(list: Entry[]): Entry[] => list.with(from, list[to]!).with(to, list[from]!);
    openAs(folds, swapped(folds.map(({ open }) => open)));
    rowOf(folds[to]!).querySelector<HTMLElement>(`[data-by="${by}"]`)?.focus();
    await this.#put(path, swapped(entries));
  }
}
