import { keyFor, type Condition } from "../../rules/afflictions/effects.ts";
import type { Usable } from "../../rules/skirmish/items.ts";
import type { StatusId } from "../../rules/skirmish/statuses.ts";
import type { ItemSystems } from "../models/items.ts";

export const isItem = (value: unknown): value is Item.Implementation => value instanceof Item;

/** An Item's stored data, if it is of this type. It must not be changed. */
export const systemOf = <Type extends keyof ItemSystems>(
  item: Item.Implementation,
  type: Type,
): ItemSystems[Type] | undefined =>
  item.type === type ? (item._source.system as unknown as ItemSystems[Type]) : undefined;

/** The definition of a home-made condition. */
export function conditionOf(item: Item.Implementation): Condition | undefined {
  const system = systemOf(item, "condition");
  if (!system || system.status) return undefined;
  const { key, description, effects } = system;
  return { name: item.name, img: item.img ?? "", key, description, effects };
}

/** What a condition or an injury stands for. */
export const statusOf = (item: Item.Implementation): StatusId | Condition | undefined =>
  systemOf(item, "condition")?.status || (systemOf(item, "injury")?.injury ?? conditionOf(item));

export const worldConditions = (): Condition[] => game.items.contents.flatMap((item) => conditionOf(item) ?? []);

export const worldCondition = (key: string): Condition | undefined =>
  worldConditions().find((condition) => keyFor(condition) === key);

export function usableOf(item: Item.Implementation): Usable | undefined {
  const system = systemOf(item, "action") ?? systemOf(item, "gear");
  return system && { ...system, name: item.name };
}
