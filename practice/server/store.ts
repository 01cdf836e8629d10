import { clear, delMany, entries, setMany } from "idb-keyval";
import type { Source } from "../objects.ts";
import { TIME_ID, WORLD_KINDS, type Kind, type WorldDump, type WorldInfo } from "../protocol.ts";

const collections = new Map(WORLD_KINDS.map((kind) => [kind, new Map<string, Source>()]));
const unsaved = new Set<string>();
let saving: Promise<void> | undefined;
export let info: WorldInfo | undefined;

export const documentsOf = (kind: Kind): Map<string, Source> => collections.get(kind)!;
export const dump = (): WorldDump =>
  Object.fromEntries(WORLD_KINDS.map((kind) => [kind, [...documentsOf(kind).values()]]));

export function emptyWorld(): WorldDump {
  const user = (name: string, role: number) => ({ _id: name.padEnd(16, "0"), name, role });
  return { User: [user("gm", 4), user("gm2", 4), user("player1", 1), user("player2", 1)] };
}

export async function replace(world: WorldDump, next: WorldInfo): Promise<void> {
  await saving;
  await clear();
  info = next;
  touch("info");
  for (const kind of WORLD_KINDS) documentsOf(kind).clear();
  const { Setting = [] } = world;
  const whole = { ...world, Setting: [{ _id: TIME_ID, key: "core.time", value: "0" }, ...Setting] };
  for (const kind of WORLD_KINDS) {
    for (const source of whole[kind] ?? []) {
      documentsOf(kind).set(source._id, source);
      touch(`${kind}.${source._id}`);
    }
  }
}

/** Saves a document soon, so that the world outlives the worker when its last tab reloads. */
export function touch(key: string): void {
  unsaved.add(key);
  saving ??= Promise.resolve().then(save);
}

async function save(): Promise<void> {
  while (unsaved.size) {
    const rows = [...unsaved].map((key): [string, string | undefined] => {
      const [kind, id] = key.split(".") as [Kind, string];
      return [key, JSON.stringify(key === "info" ? info : documentsOf(kind).get(id))];
    });
    unsaved.clear();
    const gone = rows.filter(([, text]) => !text).map(([key]) => key);
    await Promise.all([setMany(rows.filter(([, text]) => text)), gone.length && delMany(gone)]);
  }
  saving = undefined;
}

export async function restore(): Promise<void> {
  for (const [key, text] of await entries<string, string>()) {
    const [kind, id] = key.split(".") as [Kind, string];
    if (key === "info") info = JSON.parse(text) as WorldInfo;
    else documentsOf(kind).set(id, JSON.parse(text) as Source);
  }
}
