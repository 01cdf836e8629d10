import { keyOf } from "../../rules/engine/terms.ts";
import { type Definition, definitionKey, definitions } from "./definitions.ts";

// A definition keeps its key when it is renamed, and a copy gets a new one. A blank key is made from the name, so
// it is written down at the first rename. A new definition or a copy has only a provisional key until then.

/** The world's other definitions of its type. One in a compendium has no rivals. */
const rivalsOf = (definition: Definition): Definition[] =>
  definition.pack ? [] : definitions.inWorld(definitions.typeOf(definition)).filter((other) => other !== definition);

/** The world's other definition that has this key, and so counts as the same one. */
export const holderOfKey = (definition: Definition, key: string): Definition | undefined =>
  rivalsOf(definition).find((other) => definitionKey(other) === key);

function freeKey(definition: Definition, name: string): string {
  const taken = new Set(rivalsOf(definition).map(definitionKey));
  let key = keyOf(name);
  for (let number = 2; taken.has(key); number++) key = `${keyOf(name)}-${number}`;
  return key;
}

/** "Affliction", "New Affliction (2)" and the like. */
function isPlaceholder(definition: Definition, name: string): boolean {
  const labels = [definitions.typeLabel(definitions.typeOf(definition)), "Item"];
  const names = labels.flatMap((type) => [type, `New ${type}`, game.i18n.format("DOCUMENT.New", { type })]);
  return names.includes(name.replace(/ \(\d+\)$/, ""));
}

/** The key that a definition about to be created must take, if it is a copy or its own is taken. */
export function keyAtCreation(
  definition: Definition,
  duplicate: boolean,
): { key: string; provisional: boolean } | undefined {
  const original = holderOfKey(definition, definitionKey(definition));
  if (!original && !duplicate) return undefined;
  const provisional = !original || definition.name.includes(original.name);
  return { key: freeKey(definition, definition.name), provisional };
}

export interface Renaming {
  name: string;
  /** Whether its key was only provisional. */
  provisional: boolean;
  /** Whether anything has been given it under that key. */
  isInUse(): boolean;
}

/** The key that a definition has after it is renamed. */
export function keyAfterRenaming(definition: Definition, renaming: Renaming): string {
  const unnamed = !definitions.read(definition).key && isPlaceholder(definition, definition.name);
  const changes = (unnamed || renaming.provisional) && keyOf(renaming.name) && !renaming.isInUse();
  return changes ? freeKey(definition, renaming.name) : definitionKey(definition);
}
