import { messageOf } from "../../foundry/messages.ts";
import { mustBeWritable } from "../../foundry/settings.ts";
import type { Entry } from "../../import/read.ts";
import type { Affliction } from "../../rules/afflictions/fields.ts";
import { deleteEmpty, FolderPlan } from "./folders.ts";
import { afflictionsByKey, fingerprint, type Stored, storedOf } from "./library.ts";
import { say } from "./preview.ts";

/** `folder` is there only for an Item that the import moves. */
type Update = Stored & { folder?: string | null };

/** What an import did, and so what takes it back. */
export interface Receipt {
  created: string[];
  /** The updated Items as they were. */
  replaced: Update[];
  /** The folders that it made, outermost first. */
  folders: string[][];
  /** The fingerprint that it left on each Item, by id. */
  left: Map<string, string>;
}

const toStore = (_id: string, { name, img, ...system }: Affliction): Stored => ({
  _id,
  name,
  system,
  ...(img && { img }),
});

/** Foundry drops a vetoed or invalid entry from a batch, and saves the rest. */
async function whole<Each>(batch: Each[], write: (batch: Each[]) => Promise<unknown[] | undefined>): Promise<void> {
  // Foundry may change what it is given.
  if (batch.length && (await write(structuredClone(batch)))?.length !== batch.length) throw new Error(say("notSaved"));
}

const update = (batch: Update[]): Promise<void> =>
  whole(batch, (updates) => Item.updateDocuments(updates as never, { diff: false }));

async function takeBack({ created, replaced, folders }: Omit<Receipt, "left">): Promise<void> {
  const differs = ({ folder, ...was }: Update) => {
    const item = game.items.get(was._id);
    return item && (folder !== undefined || fingerprint(item) !== JSON.stringify(was));
  };
  await update(replaced.filter(differs));
  await whole(
    created.filter((id) => game.items.has(id)),
    (ids) => Item.deleteDocuments(ids),
  );
  await deleteEmpty(folders);
}

/** Saves every new and changed entry, in one write for each kind, or else none of them. */
export async function saveImport(entries: Entry[], root: string): Promise<Receipt> {
  mustBeWritable();
  const known = afflictionsByKey();
  const plan = new FolderPlan(game.folders.get(root));
  const fresh = entries
    .filter(({ changed }) => !changed)
    .map(({ written, folder }) => ({
      ...toStore(foundry.utils.randomID(), written!),
      type: "affliction",
      folder: plan.idAt(folder),
    }));
  const changes = entries
    .filter(({ changed }) => changed?.length)
    .map(({ key, written, folder, changed }) => {
      const [item, moves] = [known.get(key)!, changed!.includes("folder")];
      return {
        was: { ...structuredClone(storedOf(item)), ...(moves && { folder: item.folder?.id ?? null }) },
        is: { ...toStore(item.id!, written!), ...(moves && { folder: plan.idAt(folder) }) },
      };
    });
  const done = {
    created: fresh.map(({ _id }) => _id),
    replaced: changes.map(({ was }) => was),
    folders: plan.levels.map((level) => level.map(({ _id }) => _id)),
  };
  try {
    for (const level of plan.levels) await whole(level, (data) => Folder.createDocuments(data, { keepId: true }));
    await whole(fresh, (data) => Item.createDocuments(data as never, { keepId: true }));
    await update(changes.map(({ is }) => is));
  } catch (error) {
    const ending = await takeBack(done).then(
      () => "rolledBack",
      () => "partly",
    );
    throw new Error(say(ending, { cause: messageOf(error).replace(/\.?$/, ".") }), { cause: error });
  }
  const items = [...done.created, ...done.replaced.map(({ _id }) => _id)].flatMap((id) => game.items.get(id) ?? []);
  return { ...done, left: new Map(items.map((item) => [item.id, fingerprint(item)])) };
}

/** Refuses where an Item has been edited since, as that edit would be lost. */
export async function undoImport(receipt: Receipt): Promise<void> {
  for (const [id, print] of receipt.left) {
    const item = game.items.get(id);
    if (item && fingerprint(item) !== print) throw new Error(say("editedSince", { name: item.name }));
  }
  await takeBack(receipt);
}
