// The checks that need every entry of a file.
import { chainProblem, readAffliction } from "../rules/afflictions/definition.ts";
import type { Affliction } from "../rules/afflictions/fields.ts";
import { keyOf } from "../rules/engine/terms.ts";
import { placeOf } from "./cells.ts";
import type { Entry, Options } from "./entries.ts";
import type { Place } from "./mistakes.ts";
import type { Row } from "./rows.ts";

export function refuseDoubledKeys(entries: Entry[], rows: Row[]): void {
  const firsts = new Map<string, Place>();
  for (const [index, entry] of entries.entries()) {
    const first = firsts.get(entry.key);
    if (entry.key && !first) firsts.set(entry.key, entry.place);
    if (!first) continue;
    const row = rows[index]!;
    const field = row.cells.some((cell) => cell.field === "key" && cell.value) ? "key" : "name";
    const facts = { value: entry.key, first: first.row ?? first.entry ?? 0 };
    entry.mistakes.push({ ...placeOf(row, [field]), fault: first.row ? "doubledKey" : "doubledEntry", facts });
    delete entry.written;
  }
}

/** Finds an affliction by its key: in the file, or else in the world or the compendium. */
export function linkFinder(entries: Entry[], { existing, shipped }: Options) {
  const inFile = new Map(entries.map(({ key, written }) => [key, written]));
  const links = new Map<string, Affliction | undefined>();
  return (key: string): Affliction | undefined => {
    if (!links.has(key)) {
      const written = inFile.has(key) ? (inFile.get(key) ?? {}) : (existing?.(key) ?? shipped?.(key));
      links.set(key, written && linkOf(key, written));
    }
    return links.get(key);
  };
}

/** Each `becomes` must name an affliction that can be found, and a loop must let time pass. */
export function refuseBrokenChains(entries: Entry[], rows: Row[], options: Options): void {
  if (!entries.some(({ written }) => written?.becomes)) return;
  const find = linkFinder(entries, options);
  for (const [index, entry] of entries.entries()) {
    const problem = entry.written?.becomes ? chainProblem(find(entry.key)!, find) : undefined;
    if (!problem) continue;
    const place = placeOf(rows[index]!, ["becomes"]);
    const missing = problem.reason === "unknownAffliction";
    // A gap further down the chain is reported where it is.
    if (missing && find(keyOf(entry.written!.becomes))) continue;
    entry.mistakes.push(missing ? { ...place, fault: "becomesNothing", facts: problem.facts } : { ...place, problem });
    delete entry.written;
  }
}

/** One with a mistake of its own still exists, and ends its chain. */
function linkOf(key: string, written: Partial<Affliction>): Affliction {
  try {
    return readAffliction({ ...written, key });
  } catch {
    return readAffliction({ name: key });
  }
}
