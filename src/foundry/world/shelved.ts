import { type Definition, definitionAt, definitions } from "./definitions.ts";

/** The definitions of one type in each compendium that this user can see. */
export async function loadShelves(type: string): Promise<{ label: string; entries: Definition[] }[]> {
  const shelves = (await definitions.inPacks(type)).filter(({ entries }) => entries.length);
  return Promise.all(
    shelves.map(async ({ label, entries }) => {
      // One request brings the whole compendium, where each entry would otherwise make its own.
      await game.packs.get(entries[0]!.uuid.split(".", 3).slice(1).join("."))?.getDocuments();
      const found = await Promise.all(entries.map(({ uuid }) => definitionAt(uuid)));
      return { label, entries: found.filter((one) => one !== undefined) };
    }),
  );
}
