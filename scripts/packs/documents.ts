import { packId } from "../../src/rules/engine/pack-id.ts";
import { manifest } from "../build/manifest.ts";

/** A document as its author writes it. Other fields pass to Foundry unchanged. */
export interface PackSource {
  /** Unique in its pack; an owned item's, among its siblings. The id is made from it, so it outlives a change of name. */
  key: string;
  name: string;
  type?: string;
  /** The name of a folder in the pack. */
  folder?: string;
  items?: PackSource[];
  pages?: PackSource[];
  [field: string]: unknown;
}

export interface PackEntry {
  _id: string;
  _key: string;
  items?: PackEntry[];
  pages?: PackEntry[];
  [field: string]: unknown;
}

const COLLECTIONS: Record<string, string> = {
  Item: "items",
  Actor: "actors",
  Macro: "macros",
  JournalEntry: "journal",
};
const SUBTYPES: Record<string, object> = { items: manifest.documentTypes.Item, actors: manifest.documentTypes.Actor };

// Foundry refuses a stamp newer than itself, and takes a document with none for pre-v10 data.
const stampFor = (systemId?: string) => ({
  coreVersion: manifest.compatibility.minimum,
  ...(systemId && { systemId, systemVersion: manifest.version }),
});

/** What Foundry stores for a pack's sources: their folders, then the documents, with ids, database keys and stamps. */
export function packEntries(pack: { name: string; type: string; system?: string }, sources: PackSource[]): PackEntry[] {
  const _stats = stampFor(pack.system);
  const taken = new Map<string, string>();

  function identify(key: string, collections: string[], parentIds: string[], index: number) {
    const _id = packId(pack.name, key);
    if (taken.has(_id)) throw new Error(`Pack ${pack.name}: "${key}" has the same id as "${taken.get(_id)}".`);
    taken.set(_id, key);
    const _key = `!${collections.join(".")}!${[...parentIds, _id].join(".")}`;
    return { _id, _key, sort: (index + 1) * 100_000, _stats };
  }

  function entries(list: PackSource[], collections: string[], parent?: { key: string; _id: string }): PackEntry[] {
    const subtypes = SUBTYPES[collections.at(-1) ?? ""];
    return list.map(({ key, folder, items, pages, ...fields }, index) => {
      if (!key || !fields.name) throw new Error(`Pack ${pack.name}: "${key || fields.name}" needs a key and a name.`);
      if (subtypes && !Object.hasOwn(subtypes, fields.type ?? "")) {
        throw new Error(
          `Pack ${pack.name}: "${key}" has the type "${fields.type}", which system.json does not declare.`,
        );
      }
      // A link names a page by its key alone, while many actors own an item of the same key.
      const fullKey = parent && collections.at(-1) !== "pages" ? `${parent.key}/${key}` : key;
      const identity = identify(fullKey, collections, parent ? [parent._id] : [], index);
      const self = { key, _id: identity._id };
      return {
        flags: {},
        ...(subtypes && { effects: [] }),
        ...identity,
        ...fields,
        ...(!parent && { folder: folder ? packId(pack.name, `folder:${folder}`) : null }),
        ...(items && { items: entries(items, [...collections, "items"], self) }),
        ...(pages && { pages: entries(pages, [...collections, "pages"], self) }),
      };
    });
  }

  const collection = COLLECTIONS[pack.type];
  if (!collection) throw new Error(`Pack ${pack.name}: the build cannot compile ${pack.type} documents.`);
  const folders = [...new Set(sources.flatMap(({ folder }) => folder ?? []))].map((name, index) => ({
    ...identify(`folder:${name}`, ["folders"], [], index),
    name,
    type: pack.type,
    folder: null,
    sorting: "a",
    color: null,
    flags: {},
  }));
  return [...folders, ...entries(sources, [collection])];
}
