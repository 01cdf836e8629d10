import { conditionOf } from "../../foundry/world/definitions.ts";
import type { Choice } from "./forms.ts";

/** The Items of one place that can be picked, as uuid and name. */
export interface Shelf {
  label: string;
  choices: readonly Choice[];
}

type Entry = { uuid: string; name: string; type: string; system?: { status?: string } };

const shelf = (label: string, entries: Pick<Entry, "uuid" | "name">[]): Shelf => ({
  label,
  choices: entries.map(({ uuid, name }): Choice => [uuid, name]).sort(([, one], [, other]) => one.localeCompare(other)),
});

/** What this user can see of a type of Item, in the world and in each compendium. Conditions are the home-made ones. */
export async function shelvesOf(type: "affliction" | "condition" | "trauma"): Promise<Shelf[]> {
  const own = game.items.filter(
    (item) => item.type === type && item.visible && (type !== "condition" || !!conditionOf(item)),
  );
  const packs = game.packs.filter((pack) => pack.documentName === "Item" && pack.visible);
  const packed = packs.map(async (pack) => {
    const ofType = (): Entry[] => (pack.index.contents as unknown as Entry[]).filter((entry) => entry.type === type);
    if (type === "condition" && ofType().some(({ system }) => system?.status === undefined))
      await pack.getIndex({ fields: ["system.status"] } as never);
    return shelf(
      pack.title,
      ofType().filter(({ system }) => !system?.status),
    );
  });
  const shelves = [shelf(game.i18n.localize("MALADY.item.thisWorld"), own), ...(await Promise.all(packed))];
  return shelves.filter(({ choices }) => choices.length);
}
