import { ALWAYS_SHOW_ICON } from "../../foundry/compat.ts";
import type { Icon } from "../../foundry/icons.ts";
import { bareUnit, isUnit } from "../../foundry/store.ts";
import { unitOf } from "../../foundry/world/units.ts";
import { packId } from "../../rules/engine/pack-id.ts";
import { tokenIcons } from "../icons.ts";

// A unit's icons are effects that are never saved, so nothing has to be kept in step with its state.

export type Effects = ActiveEffect.Implementation[];

// An actor is prepared before its own fields exist, so this cannot be one of them.
const cache = new WeakMap<object, { key: string; icons: Icon[]; effects: Effects }>();

function effectFor(actor: Actor.Implementation, { id, name, img }: Icon): ActiveEffect.Implementation {
  const flags = id === "dead" ? { core: { overlay: true } } : {};
  const data = { _id: packId("icons", id), name, img, statuses: [id], flags };
  const effect = new ActiveEffect.implementation({ ...data, ...ALWAYS_SHOW_ICON }, { parent: actor });
  // Other modules lift a status by deleting its effect, of which the server knows nothing.
  const lift = async () => ((await actor.toggleStatusEffect(id, { active: false })) === false ? effect : undefined);
  return Object.defineProperty(effect, "delete", { value: lift });
}

export function iconEffects(actor: Actor.Implementation): Effects {
  if (!isUnit(actor)) return [];
  const icons = tokenIcons(game.ready ? unitOf(actor) : bareUnit(actor));
  const key = icons.map(({ name, count, img }) => name + count + img).join();
  const cached = cache.get(actor);
  if (cached?.key === key) return cached.effects;
  const effects = icons.map((icon) => effectFor(actor, icon));
  cache.set(actor, { key, icons, effects });
  return effects;
}

/** The stored effects, and an icon for each status that they do not show already. */
export function withIcons(actor: Actor.Implementation, stored: Effects): Effects {
  const isNeeded = (_: unknown, index: number): boolean => {
    const { id, count } = cache.get(actor)!.icons[index]!;
    return count > 0 || !stored.some(({ statuses }) => statuses.has(id));
  };
  return [...stored, ...iconEffects(actor).filter(isNeeded)];
}
