import { Effect } from "../rules/afflictions/effects.ts";
import { GRANTABLE } from "../rules/afflictions/terms.ts";
import { isOneOf } from "../rules/engine/terms.ts";
import type { State, Stats, Unit } from "../rules/skirmish/unit.ts";
import { systemOf } from "../system/items/read.ts";

// Where a unit's state is kept and how its numbers are read. Another game system would replace only this file.

/** What the rules write. */
export interface Saved {
  state: State;
  stamina: number;
}

type Source = { system: { state: State; stamina: { value: number } } };

/** Modules can add types of Actor, and those are left alone. */
export const isUnit = (actor: unknown): actor is Actor.Implementation =>
  actor instanceof Actor && (actor.type === "character" || actor.type === "npc");

/** The stored values themselves, which must not be changed. */
export function savedOf(actor: Actor.Implementation): Saved {
  const { state, stamina } = (actor._source as unknown as Source).system;
  return { state, stamina: stamina.value };
}

/** The state in an Actor's plain data, or in an unlinked token's delta. */
export const stateIn = (data: unknown): State | undefined =>
  (data as Partial<Source> | null | undefined)?.system?.state;

/** The Actor update that saves a state. Stamina is left alone unless given. */
export const updateFor = ({ state, stamina }: { state: State; stamina?: number }): object => ({
  system: stamina === undefined ? { state } : { state, stamina: { value: stamina } },
});

function gearOf(actor: Actor.Implementation): Unit["gear"] {
  const gear: Unit["gear"][number][] = [];
  for (const item of actor.items) {
    const system = systemOf(item, "gear");
    if (system) gear.push({ ...system, name: item.name });
  }
  // Another module's stored status effect holds for as long as it lasts, just as gear does.
  for (const { active, statuses, name } of actor.effects) {
    const effects = [...statuses]
      .filter((id) => active && isOneOf(GRANTABLE, id))
      .map((status) => Effect.parse({ status }));
    if (effects.length) gear.push({ name, effects, equipped: true, magical: false, prosthetic: "" });
  }
  return gear;
}

/** A unit without its surroundings, which cannot be read while data is being prepared. */
export const bareUnit = (actor: Actor.Implementation): Unit => ({
  id: actor.uuid,
  type: actor.type === "npc" ? "npc" : "character",
  stats: actor.system as unknown as Stats,
  ...savedOf(actor),
  gear: gearOf(actor),
  areas: [],
  hazards: [],
  still: false,
});
