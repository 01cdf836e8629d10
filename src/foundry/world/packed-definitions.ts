import { type Definition, definitionPacks, definitions } from "./definitions.ts";

/** The definitions of one type in each compendium that this user can see. */
export const loadPackedSets = (type: string): Promise<{ label: string; entries: Definition[] }[]> =>
  Promise.all(
    definitionPacks().map(async (pack) => ({ label: pack.title, entries: await definitions.inPack(pack, type) })),
  );
