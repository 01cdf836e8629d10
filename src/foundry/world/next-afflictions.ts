import type { Affliction } from "../../rules/afflictions/fields.ts";
import { afflictionOf, type Definition, definitionAt, definitionKey, definitions } from "./definitions.ts";

// Odds are worked out with no wait, so they count what an affliction becomes only where that is already to hand.

/** The compendium's afflictions that were asked for. Undefined while one loads, or if it is not there. */
const shipped = new Map<string, Definition | undefined>();
/** Kept for one burst of reading, in which a whole town can ask for the same. */
const answers = new Map<string, Affliction | undefined>();
const watchers = new Set<() => void>();

/** Calls back when odds that left one out can now count it. Returns the way to stop. */
export function watchNextAfflictions(loaded: () => void): () => void {
  watchers.add(loaded);
  return () => watchers.delete(loaded);
}

async function load(key: string): Promise<void> {
  shipped.set(key, undefined);
  const definition = await definitionAt(definitions.shippedUuid("affliction", key));
  if (!definition) return;
  shipped.set(key, definition);
  answers.clear();
  for (const loaded of watchers) loaded();
}

function lookUp(key: string): Affliction | undefined {
  const definition = definitions.inWorld("affliction").find((own) => definitionKey(own) === key) ?? shipped.get(key);
  if (!definition && !shipped.has(key)) load(key).catch(console.warn);
  try {
    return definition && afflictionOf(definition);
  } catch {
    // Its own sheet names the mistake.
    return undefined;
  }
}

/** The world's affliction with this key, or else the compendium's once that has loaded. */
export function nextAffliction(key: string): Affliction | undefined {
  if (!answers.size) queueMicrotask(() => answers.clear());
  if (!answers.has(key)) answers.set(key, lookUp(key));
  return answers.get(key);
}
