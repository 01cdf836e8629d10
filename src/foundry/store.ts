import { Effect } from "../rules/afflictions/effects.ts";
import { GRANTABLE } from "../rules/afflictions/terms.ts";
import { isOneOf } from "../rules/engine/terms.ts";
import { makeUnit } from "../rules/skirmish/body.ts";
import { State, type Stats, type Unit } from "../rules/skirmish/unit.ts";
import { systemOf } from "../system/items/read.ts";
import { isFormat1 } from "./state/format-1.ts";
import { StateFormat } from "./state/format.ts";
import { type Data, isData } from "./state/shape.ts";

// Where a unit's state is kept, and how its numbers are read.

/** What the rules write. */
export interface Saved {
  state: State;
  stamina: number;
}

type Source = { system: { stamina: { value: number } } };

export const stateFormat = new StateFormat<State>(State);
export const STATE_PATH = "system.state";
const NOTHING: Data = {};

/** Modules can add types of Actor, and those are left alone. */
export const isUnit = (actor: unknown): actor is Actor.Implementation =>
  actor instanceof Actor && (actor.type === "character" || actor.type === "npc");

/** The packed state in an Actor's plain data, an update or an unlinked token's delta. */
export function packedIn(data: unknown): Data | undefined {
  const packed = (data as { system?: { state?: unknown } } | null | undefined)?.system?.state;
  return isData(packed) ? packed : undefined;
}

/** An unlinked token shows its template's data wherever it has none of its own, but never shares its state. */
export function packedOf(actor: Actor.Implementation): Data {
  const packed = packedIn(actor._source);
  return packed && (!actor.token || packed.token === true || isFormat1(packed)) ? packed : NOTHING;
}

/** Whether it is an unlinked token whose first write must hold every key. */
export const lacksOwnState = (actor: Actor.Implementation): boolean =>
  Boolean(actor.token) && (packedOf(actor).token !== true || isFormat1(packedOf(actor)));

/** Whether an Actor's data holds something in an earlier format. A blank state can wait for its first write. */
export function isOutdated(data: unknown): boolean {
  const packed = packedIn(data);
  return packed !== undefined && isFormat1(packed) && !stateFormat.isBlank(packed);
}

/** What is stored, to be read only. */
export const savedOf = (actor: Actor.Implementation): Saved => ({
  state: stateFormat.read(packedOf(actor)),
  stamina: (actor._source as unknown as Source).system.stamina.value,
});

export const holding = (packed: Data): { system: Data } => ({ system: { state: packed } });

/** The Actor update that saves what differs. */
export function updateFor(actor: Actor.Implementation, saved: Partial<Saved>, receipt = ""): object {
  const before = savedOf(actor);
  const { state = before.state, stamina = before.stamina } = saved;
  const marks = { token: Boolean(actor.token), receipt };
  const { system } = holding(
    lacksOwnState(actor) ? stateFormat.whole(state, marks) : stateFormat.changes(state, marks, packedOf(actor)),
  );
  return { system: stamina === before.stamina ? system : { ...system, stamina: { value: stamina } } };
}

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
export const bareUnit = (actor: Actor.Implementation): Unit =>
  makeUnit({
    id: actor.uuid,
    type: actor.type === "npc" ? "npc" : "character",
    stats: actor.system as unknown as Stats,
    ...savedOf(actor),
    gear: gearOf(actor),
  });
