import { savedOf } from "../../foundry/store.ts";
import { definitionKey } from "../../foundry/world/definitions.ts";
import { keyAfterRenaming, keyAtCreation } from "../../foundry/world/keys.ts";
import { allActors } from "../../foundry/world/units.ts";
import { keyFor } from "../../rules/afflictions/effects.ts";
import { keyOf } from "../../rules/engine/terms.ts";
import { conditionOf, systemOf, usableOf } from "./read.ts";

const PROVISIONAL = "flags.malady.provisionalKey";

const hasKey = (item: Item.Implementation): boolean =>
  item.type === "affliction" || item.type === "medicine" || conditionOf(item) !== undefined;

/** Whether a patient has been given it, or an action, gear or a cure names it by its key. */
function isInUse(item: Item.Implementation): boolean {
  const actors = allActors();
  const states = actors.map((actor) => savedOf(actor).state);
  if (item.type === "affliction") return states.some(({ cases }) => cases.some((one) => one.item === item.uuid));
  const usables = [...game.items, ...actors.flatMap(({ items }) => items.contents)].flatMap(
    (one) => usableOf(one) ?? [],
  );
  const named =
    item.type === "medicine"
      ? [
          ...states.flatMap(({ medicines }) => medicines.map(({ medicine }) => keyFor(medicine))),
          ...usables.flatMap(({ medicines }) => medicines.map(keyFor)),
          ...game.items.map((one) => keyOf(systemOf(one, "affliction")?.cure.name ?? "")),
        ]
      : [
          ...states.flatMap(({ conditions }) => conditions.map(keyFor)),
          ...usables.flatMap(({ conditions }) => conditions.map(({ condition }) => keyFor(condition))),
          ...usables.flatMap(({ curesConditions }) => curesConditions.map(keyOf)),
        ];
  return named.includes(definitionKey(item));
}

/** Gives a copy that is about to be created a key of its own. */
export function keyNewItem(item: Item.Implementation): void {
  const { duplicateSource } = item._stats;
  // The mark of a duplicate stays on it for good, even through a compendium.
  const unkeyed = !foundry.utils.getProperty(item._source, "system.key");
  const fresh = hasKey(item) && !item.parent && keyAtCreation(item, unkeyed && Boolean(duplicateSource));
  if (fresh) item.updateSource({ "system.key": fresh.key, [PROVISIONAL]: fresh.provisional ? fresh.key : "" } as never);
}

/** Adds the key to an update that renames an Item, unless that update gives it another. */
export function keepKey(item: Item.Implementation, changes: object): void {
  const { getProperty, setProperty } = foundry.utils;
  const { name = item.name } = changes as { name?: string };
  const [stored, given] = [item._source, changes].map((data) => getProperty(data, "system.key"));
  if (name === item.name || !hasKey(item) || (given !== undefined && given !== stored)) return;
  const provisional = getProperty(item, PROVISIONAL) === definitionKey(item);
  setProperty(changes, "system.key", keyAfterRenaming(item, { name, provisional, isInUse: () => isInUse(item) }));
  if (provisional) setProperty(changes, PROVISIONAL, "");
}
