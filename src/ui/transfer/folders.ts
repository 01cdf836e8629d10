import { definitions } from "../../foundry/world/definitions.ts";
import { DEEPEST_FOLDER, writeFolder } from "../../import/folders.ts";
import { worldEntries } from "./entries.ts";

type Nested = Folder.Implementation | null | undefined;

export const ancestry = (folder: Nested): Folder.Implementation[] =>
  folder ? [...ancestry(folder.folder), folder] : [];

export const pathOf = (folder: Nested): string[] => ancestry(folder).map(({ name }) => name);

/** The folders of the directory that lists definitions, each named by its path. */
export const entryFolders = (): { id: string; name: string }[] =>
  game.folders
    .filter(({ type }) => type === definitions.entryType)
    .map((folder) => ({ id: folder.id, name: writeFolder(pathOf(folder)) }))
    .sort((one, other) => one.name.localeCompare(other.name));

interface NewFolder {
  _id: string;
  name: string;
  type: typeof definitions.entryType;
  folder: string | null;
}

/** Finds the folder at each path, and lists those that must be made first. */
export class FolderPlan {
  /** The folders to make, outermost first: one batch for each depth. */
  readonly levels: NewFolder[][] = Array.from({ length: DEEPEST_FOLDER }, () => []);
  readonly #ids = new Map(entryFolders().map(({ id, name }) => [name, id]));
  readonly #root: Nested;

  constructor(root: Nested) {
    this.#root = root;
  }

  /** A path that would be too deep ends in the deepest folder that there can be. */
  idAt(path: string[]): string | null {
    const [above, own] = [pathOf(this.#root), this.#root?.id ?? null];
    // A folder's own export starts with its path already.
    const names = above.every((name, depth) => path[depth] === name) ? path : [...above, ...path];
    return names.slice(0, DEEPEST_FOLDER).reduce<string | null>((folder, name, depth) => {
      if (depth < above.length) return own;
      const key = writeFolder(names.slice(0, depth + 1));
      if (!this.#ids.has(key)) {
        this.#ids.set(key, foundry.utils.randomID());
        this.levels[depth]!.push({ _id: this.#ids.get(key)!, name, type: definitions.entryType, folder });
      }
      return this.#ids.get(key)!;
    }, null);
  }
}

/** Deletes those of some folders that hold nothing, innermost first. */
export async function deleteEmpty(levels: string[][]): Promise<void> {
  for (const level of levels.toReversed()) {
    const used = new Set([...worldEntries().contents, ...game.folders].map(({ folder }) => folder?.id));
    const empty = level.filter((id) => game.folders.has(id) && !used.has(id));
    if (empty.length) await Folder.deleteDocuments(empty);
  }
}
