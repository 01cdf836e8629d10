import { cpSync } from "node:fs";
import { join } from "node:path";
import { compilePack, extractPack } from "@foundryvtt/foundryvtt-cli";
import { inTempFolder, type Texts, write } from "../files.ts";
import type { Manifest } from "../build/manifest.ts";
import { type PackEntry, packEntries, type PackSource } from "./documents.ts";

const withEmbedded = (entries: PackEntry[]): PackEntry[] =>
  entries.flatMap((entry) => [entry, ...(entry.items ?? []), ...(entry.pages ?? [])]);

function readPack(pack: string): Promise<PackEntry[]> {
  return inTempFolder(async (folder) => {
    const stored: PackEntry[] = [];
    await extractPack(pack, folder, {
      transformEntry(entry) {
        stored.push(entry);
        return false;
      },
    });
    return stored;
  });
}

/** Compiles a LevelDB pack and returns what it then holds, since the official CLI skips bad entries in silence. */
export function compile(entries: PackEntry[], pack: string): Promise<PackEntry[]> {
  return inTempFolder(async (folder) => {
    for (const [index, entry] of entries.entries()) write(join(folder, `${index}.json`), JSON.stringify(entry));
    const database = join(folder, "database");
    await compilePack(folder, database);
    // LevelDB's text log holds times and paths of the machine that built it.
    cpSync(database, pack, { recursive: true, filter: (path) => !/[\\/](LOG(\.old)?|LOCK)$/.test(path) });

    // Opening a database rewrites it, so a copy is read.
    const copy = join(folder, "copy");
    cpSync(pack, copy, { recursive: true });
    return readPack(copy);
  });
}

function lostDocuments(pack: string, entries: PackEntry[], stored: PackEntry[]): string[] {
  const kept = new Set(withEmbedded(stored).map(({ _key }) => _key));
  return withEmbedded(entries)
    .filter(({ _key }) => !kept.has(_key))
    .map(({ name }) => `Pack ${pack} lost "${String(name)}".`);
}

/** Compiles a package's packs into its build in `out`, with a copy of each as JSON for the practice table. */
export async function buildPacks(
  owner: Manifest,
  sourcesOf: (pack: string) => PackSource[],
  out: string,
): Promise<{ packs: Texts; problems: string[] }> {
  const [packs, problems]: [Texts, string[]] = [{}, []];
  for (const pack of owner.packs) {
    const entries = packEntries(pack, sourcesOf(pack.name));
    const stored = await compile(entries, join(out, owner.id, pack.path));
    problems.push(...lostDocuments(pack.name, entries, stored));
    write(join(out, `practice/packs/${owner.id}.${pack.name}.json`), (packs[pack.path] = JSON.stringify(stored)));
  }
  return { packs, problems };
}
