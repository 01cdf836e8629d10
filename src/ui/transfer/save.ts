import { messageOf } from "../../foundry/messages.ts";
import { mustBeWritable } from "../../foundry/settings.ts";
import type { Entry } from "../../import/read.ts";
import type { Affliction } from "../../rules/afflictions/fields.ts";
import { afflictionsByKey, fingerprint, type Stored, storedOf } from "./library.ts";
import { say } from "./preview.ts";

/** What an import did, and so what takes it back. */
export interface Receipt {
  created: string[];
  /** The updated Items as they were. */
  replaced: Stored[];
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

const update = (batch: Stored[]): Promise<void> =>
  whole(batch, (updates) => Item.updateDocuments(updates as never, { diff: false }));

async function takeBack({ created, replaced }: Omit<Receipt, "left">): Promise<void> {
  const differs = (was: Stored) => {
    const item = game.items.get(was._id);
    return item && fingerprint(item) !== JSON.stringify(was);
  };
  await update(replaced.filter(differs));
  await whole(
    created.filter((id) => game.items.has(id)),
    (ids) => Item.deleteDocuments(ids),
  );
}

/** Saves every new and changed entry, in one write for each kind, or else none of them. */
export async function saveImport(entries: Entry[], folder: string): Promise<Receipt> {
  mustBeWritable();
  const known = afflictionsByKey();
  const fresh = entries
    .filter(({ changed }) => !changed)
    .map(({ written }) => ({
      ...toStore(foundry.utils.randomID(), written!),
      type: "affliction",
      folder: folder || null,
    }));
  const changed = entries.filter((entry) => entry.changed?.length);
  const done = {
    created: fresh.map(({ _id }) => _id),
    replaced: changed.map(({ key }) => structuredClone(storedOf(known.get(key)!))),
  };
  try {
    await whole(fresh, (data) => Item.createDocuments(data as never, { keepId: true }));
    await update(changed.map(({ key, written }) => toStore(known.get(key)!.id!, written!)));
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
