import { savedOf } from "../../foundry/store.ts";
import { unitOf } from "../../foundry/world/units.ts";
import { isStatus, STATUSES, type StatusId } from "../../rules/skirmish/statuses.ts";
import { countOf, isSet } from "../../rules/skirmish/unit.ts";
import { iconsOf } from "../icons.ts";
import { changeCounters, setStatus } from "../play/statuses.ts";
import { homeMade } from "./palette.ts";

// What a press on a status icon does.

/** A number is a count that was typed. */
export type Gesture = "add" | "remove" | "lasting" | number;

/** The first is the unit whose HUD it is. Its state decides which way a toggle goes, and the others follow. */
export type Actors = readonly [Actor.Implementation, ...Actor.Implementation[]];

const isLit = (actor: Actor.Implementation, id: string): boolean =>
  iconsOf(unitOf(actor)).some((icon) => icon.id === id);

/** Whether another module's effect gives the status. */
const isStored = (actor: Actor.Implementation, id: string): boolean =>
  actor.effects.some(({ statuses }) => statuses.has(id));

async function set(actors: readonly Actor.Implementation[], id: StatusId, active: boolean): Promise<void> {
  if (actors.length) await setStatus(actors, id, active);
}

async function lift(actors: Actors, id: StatusId): Promise<void> {
  for (const actor of actors) if (isStored(actor, id)) await actor.toggleStatusEffect(id, { active: false });
  await set(
    actors.filter((actor) => isLit(actor, id)),
    id,
    false,
  );
}

async function toggle(actors: Actors, id: StatusId, gesture: Gesture): Promise<void> {
  const lacks = (actor: Actor.Implementation): boolean => id === "dismemberment" || !isLit(actor, id);
  const gives = typeof gesture === "number" ? gesture > 0 : gesture !== "remove" && lacks(actors[0]);
  return gives ? set(actors.filter(lacks), id, true) : lift(actors, id);
}

export async function answer(actors: Actors, id: string, gesture: Gesture): Promise<unknown> {
  if (isStatus(id) && !STATUSES[id].counters) return toggle(actors, id, gesture);
  if (gesture === "lasting" && isStatus(id) && STATUSES[id].lasting) {
    const lasts = (actor: Actor.Implementation): boolean => isSet(savedOf(actor).state, id);
    return set(
      actors.filter((actor) => lasts(actor) === lasts(actors[0])),
      id,
      !lasts(actors[0]),
    );
  }
  const status = (!isStatus(id) && homeMade(actors[0]).get(id)) || id;
  if (gesture === "add" || gesture === "lasting") return changeCounters(actors, status, { change: 1 });
  const unchanged = gesture === "remove" ? 0 : gesture;
  const changing = actors.filter((actor) => countOf(savedOf(actor).state, id) !== unchanged);
  if (changing.length)
    return changeCounters(changing, status, gesture === "remove" ? { change: -1 } : { set: gesture });
  return gesture === "remove" && isStatus(id) && lift(actors, id);
}
