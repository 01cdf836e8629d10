import type { Numbers } from "../body/state.ts";
import { flagsOf } from "../flags.ts";
import { ACTIVE_EFFECTS } from "../hosts/active-effects.ts";
import type { EffectFormat, GameActor } from "../hosts/adapter.ts";
import { adapter } from "../hosts/registry.ts";

export const effectFormat = (): EffectFormat => adapter.effects ?? ACTIVE_EFFECTS;

/** The add-on's own effects on an actor. */
export function shownOn(actor: GameActor): { id: string; active: boolean; numbers: Numbers }[] {
  const all: { id: string | null; active?: boolean }[] =
    effectFormat().documentName === "Item" ? actor.items.contents : actor.effects.contents;
  return all.flatMap((effect) => {
    // In a list, so that an update replaces them whole.
    const stored = flagsOf(effect)?.numbers;
    if (!Array.isArray(stored)) return [];
    const numbers = Object.entries(Object(stored[0]) as object).filter(([, value]) => Number.isFinite(value));
    return { id: effect.id!, active: effect.active !== false, numbers: Object.fromEntries(numbers) };
  });
}
