import { readAffliction, withoutLeftovers } from "../../rules/afflictions/definition.ts";
import type { Condition } from "../../rules/afflictions/effects.ts";
import type { Affliction } from "../../rules/afflictions/fields.ts";
import { packId } from "../../rules/engine/pack-id.ts";
import { keyOf } from "../../rules/engine/terms.ts";
import type { Command } from "../../rules/skirmish/commands/index.ts";
import type { Usable } from "../../rules/skirmish/items.ts";
import { STATUSES } from "../../rules/skirmish/statuses.ts";
import type { ItemSystems } from "../../system/models/items.ts";

export const isItem = (value: unknown): value is Item.Implementation => value instanceof Item;

/** An Item's stored data, if it is of this type. It must not be changed. */
export const systemOf = <Type extends keyof ItemSystems>(
  item: Item.Implementation,
  type: Type,
): ItemSystems[Type] | undefined =>
  item.type === type ? (item._source.system as unknown as ItemSystems[Type]) : undefined;

const faceOf = (item: Item.Implementation): { name: string; img: string } => ({ name: item.name, img: item.img ?? "" });

/** An affliction Item as written, less what is left over from another kind. Not yet checked. */
export function writtenAffliction(item: Item.Implementation): Partial<Affliction> | undefined {
  const system = systemOf(item, "affliction");
  return system && withoutLeftovers({ ...faceOf(item), ...system });
}

/** Refuses an Item whose definition has a mistake. */
export function afflictionOf(item: Item.Implementation): Affliction | undefined {
  const written = writtenAffliction(item);
  return written && readAffliction(written);
}

export function afflictionKey(item: Item.Implementation): string | undefined {
  const system = systemOf(item, "affliction");
  return system && keyOf(system.key || item.name);
}

/** Finds an affliction by uuid, or by key: the world's own before the compendium's. */
export async function findAffliction(ref: string): Promise<Item.Implementation | undefined> {
  const isUuid = /^(Item|Actor|Scene|Compendium)\./.test(ref);
  const key = keyOf(ref);
  const own = isUuid ? undefined : game.items.find((item) => afflictionKey(item) === key);
  const uuid = isUuid ? ref : `Compendium.malady.afflictions.Item.${packId("afflictions", key)}`;
  const found = own ?? (await fromUuid(uuid).catch(() => null));
  return isItem(found) && found.type === "affliction" ? found : undefined;
}

/** The definition of a home-made condition. */
export function conditionOf(item: Item.Implementation): Condition | undefined {
  const system = systemOf(item, "condition");
  return system && !system.status
    ? { ...faceOf(item), key: system.key, description: system.description, effects: system.effects }
    : undefined;
}

export const worldConditions = (): Condition[] => game.items.contents.flatMap((item) => conditionOf(item) ?? []);

export function usableOf(item: Item.Implementation): Usable | undefined {
  const system = systemOf(item, "action") ?? systemOf(item, "gear");
  return system && { ...system, name: item.name };
}

/** An Item's uuid where the leading tab can look it up, else its definition. */
export const afflictionRef = (item: Item.Implementation): string | Partial<Affliction> =>
  item.id && !item.parent && (item.pack || game.items.has(item.id))
    ? item.uuid
    : (writtenAffliction(item) ?? item.uuid);

/** The command that giving this Item to a unit stands for. Actions and gear have none: they are owned. */
export function commandFor(item: Item.Implementation): Command | undefined {
  const injury = systemOf(item, "injury");
  const trauma = systemOf(item, "trauma");
  const status = systemOf(item, "condition")?.status;
  const condition = conditionOf(item);
  if (item.type === "affliction") return { type: "afflict", affliction: afflictionRef(item) };
  if (injury) return { type: "status", status: injury.injury, active: true };
  if (trauma) return { type: "trauma", trauma: { ...faceOf(item), ...trauma } };
  if (condition) return { type: "counters", status: condition, change: 1 };
  if (!status) return undefined;
  if (STATUSES[status].counters) return { type: "counters", status, change: 1 };
  return {
    type: "status",
    status,
    active: true,
    appendage: status === "dismemberment" ? game.i18n.localize("MALADY.someLimb") : undefined,
  };
}
