import { deepClone, getProperty, setProperty, type Data, type Source } from "../objects.ts";
import type { Kind } from "../protocol.ts";
import { Collection } from "./collections.ts";
import type { FoundryDocument } from "./documents/document.ts";
import { CONFIG, game } from "./globals.ts";
import type { Package } from "./packages.ts";

export interface PackData {
  name: string;
  label: string;
  type: Kind;
  system?: string;
  ownership?: Record<string, string>;
}
export type IndexEntry = Source & { name: string; uuid: string; img?: string; folder?: string | null };

/** A locked compendium. As a collection it holds the documents that have been loaded so far. */
export class Pack extends Collection<FoundryDocument> {
  readonly locked = true;
  readonly index = new Collection<IndexEntry>();
  readonly folders = new Collection<FoundryDocument>();
  readonly metadata: PackData & Data;
  readonly #sources = new Map<string, Source>();

  constructor({ kind, manifest: { id } }: Package, data: PackData, entries: Source[]) {
    super();
    this.metadata = { ...data, id: `${id}.${data.name}`, packageName: id, packageType: kind };
    for (const entry of entries) {
      if (String(entry._key).startsWith("!folders!"))
        this.folders.set(entry._id, new CONFIG.Folder.documentClass(entry, { pack: this.collection }));
      else this.#sources.set(entry._id, entry);
    }
    for (const { _id, author } of data.type === "Macro" ? this.#sources.values() : [])
      if (!author) console.error(`Macro [${_id}] in ${this.collection} failed validation: author may not be null`);
    this.#addToIndex(["name", "img", "type", "folder", "sort"]);
  }
  get collection(): string {
    return this.metadata.id as string;
  }
  get documentName(): Kind {
    return this.metadata.type;
  }
  get title(): string {
    return game.i18n.localize(this.metadata.label);
  }
  get visible(): boolean {
    return (
      game.user.isGM || ["OBSERVER", "OWNER"].includes((this.metadata.ownership ?? { PLAYER: "OBSERVER" }).PLAYER ?? "")
    );
  }
  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  #addToIndex(fields: string[]): void {
    for (const [_id, source] of this.#sources) {
      const entry = this.index.get(_id) ?? ({ _id, uuid: this.getUuid(_id) } as IndexEntry);
      for (const path of fields) setProperty(entry, path, deepClone(getProperty(source, path)));
      this.index.set(_id, entry);
    }
  }
  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<IndexEntry>> {
    this.#addToIndex([...CONFIG[this.documentName].compendiumIndexFields, ...fields]);
    return this.index;
  }
  async getDocument(id: string): Promise<FoundryDocument | undefined> {
    const source = this.#sources.get(id);
    if (source && !this.has(id))
      this.set(id, new CONFIG[this.documentName].documentClass(source, { pack: this.collection }));
    return this.get(id);
  }
  async getDocuments(query: Data = {}): Promise<unknown[]> {
    const matches = (source: Source) =>
      Object.entries(query).every(([key, wanted]) =>
        key.endsWith("__in")
          ? (wanted as unknown[]).includes(getProperty(source, key.slice(0, -4)))
          : getProperty(source, key) === wanted,
      );
    return Promise.all([...this.#sources.values()].filter(matches).map(({ _id }) => this.getDocument(_id)));
  }
}

/** A pack of Actors or Items must name one system, and loads in no other. */
export function loadPacks(owner: Package): Promise<Pack[]> {
  const { packs = [] } = owner.manifest;
  const loose = packs.find(({ type, system }) => ["Actor", "Item"].includes(type) && !system);
  if (loose) throw new Error(`The ${loose.type} compendium "${loose.name}" must declare a system`);
  const fitting = packs.filter(({ system }) => !system || system === game.system.id);
  return Promise.all(fitting.map(async (data) => new Pack(owner, data, await owner.packEntries(data.name))));
}
