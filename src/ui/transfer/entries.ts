// An entry is what the sidebar lists and a folder holds: the definition itself, or the journal entry that it is a page of.
import { type Definition, definitions } from "../../foundry/world/definitions.ts";

export interface Listed {
  readonly id: string;
  readonly name: string;
  readonly folder: Folder.Implementation | null;
  readonly pages?: { size: number };
}

type Batch = (batch: object[] | string[], options?: object) => Promise<unknown[] | undefined>;
type DocumentClass = Record<"createDocuments" | "updateDocuments" | "deleteDocuments", Batch>;

export const classNamed = (name: string): DocumentClass =>
  CONFIG[name as "Item"].documentClass as unknown as DocumentClass;

export const entryOf = (definition: Definition): Listed => (definition.parent ?? definition) as unknown as Listed;

export const worldEntries = (): { contents: Listed[]; get(id: string): Listed | undefined } =>
  (definitions.entryType === "Item" ? game.items : game.journal) as never;
