// The afflictions and traumas that a world has, for an import to refer to and an export to choose from.
import { afflictionKey, writtenAs, writtenAffliction } from "../../foundry/world/definitions.ts";
import type { Filed } from "../../import/write.ts";
import type { Trauma } from "../../rules/afflictions/effects.ts";
import type { Affliction } from "../../rules/afflictions/fields.ts";
import { grouped } from "../../rules/engine/grouped.ts";
import { keyOf } from "../../rules/engine/terms.ts";
import { text } from "../text.ts";
import { ancestry, itemFolders, pathOf } from "./folders.ts";

export type Items = Item.Implementation[];

const worldAfflictions = (): Items => game.items.filter((item) => afflictionKey(item) !== undefined);

/** Where two share a key, the first is the one that a key finds everywhere else. */
export const afflictionsByKey = (): Map<string, Item.Implementation> =>
  new Map(
    worldAfflictions()
      .reverse()
      .map((item) => [afflictionKey(item)!, item]),
  );

/** The parts of an Item that an import writes. */
export interface Stored {
  _id: string;
  name: string;
  img?: string | null;
  system: object;
}

export const storedOf = ({ _source: { _id, name, img, system } }: Item.Implementation): Stored => ({
  _id: _id!,
  name,
  img,
  system,
});

/** Differs once the Item is edited. */
export const fingerprint = (item: Item.Implementation): string => JSON.stringify(storedOf(item));

export const worldFingerprint = (): string => worldAfflictions().map(fingerprint).join();

const inPack = async (id: string, type: string): Promise<Items> =>
  ((await game.packs.get(id)?.getDocuments({ type } as never)) ?? []) as Items;

/** Finds a trauma by name: the world's own before the compendium's. */
export async function traumaFinder(): Promise<(name: string) => Trauma | undefined> {
  const traumas = new Map<string, Trauma>();
  for (const item of [...(await inPack("malady.traumas", "trauma")), ...game.items]) {
    const trauma = writtenAs("trauma", item);
    if (trauma) traumas.set(keyOf(item.name), trauma as Trauma);
  }
  return (name) => traumas.get(keyOf(name));
}

/** Finds an affliction of the compendium by its key. */
export async function shippedFinder(): Promise<(key: string) => Partial<Affliction> | undefined> {
  const items = await inPack("malady.afflictions", "affliction");
  const shipped = new Map(items.map((item) => [afflictionKey(item), writtenAffliction(item)]));
  return (key) => shipped.get(key);
}

export interface Shelf {
  id: string;
  label: string;
  count: number;
  items(): Items | Promise<Items>;
}

/** The world, then each folder and compendium that holds an affliction. A folder includes those inside it. */
export function shelves(): Shelf[] {
  const shelf = (kind: string, id: string, name: string, count: number, items: Shelf["items"]): Shelf => ({
    id,
    count,
    items,
    label: text(`MALADY.transfer.export.${kind}`, { name, count }),
  });
  const all = worldAfflictions();
  const filed = all.flatMap((item) => ancestry(item.folder).map(({ id }) => ({ id, item })));
  const byFolder = grouped(filed, ({ id }) => id);
  const folders = itemFolders().map(({ id, name }) => {
    const inside = byFolder.get(id)?.map(({ item }) => item) ?? [];
    return shelf("folder", id, name, inside.length, () => inside);
  });
  const packs = game.packs
    .filter(({ documentName, visible }) => documentName === "Item" && visible)
    .map(({ collection, title, index }) => {
      const count = index.filter((entry) => "type" in entry && entry.type === "affliction").length;
      return shelf("pack", collection, title, count, () => inPack(collection, "affliction"));
    });
  return [shelf("world", "world", "", all.length, () => all), ...[...folders, ...packs].filter(({ count }) => count)];
}

export const writtenOn = async (shelf: Shelf): Promise<Filed[]> =>
  (await shelf.items())
    .toSorted((one, other) => one.name.localeCompare(other.name))
    .map((item) => ({ ...writtenAffliction(item)!, folder: pathOf(item.folder) }));
