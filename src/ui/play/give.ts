import { attempt } from "../../foundry/commands.ts";
import { afflictionRef, commandFor } from "../../foundry/world/definitions.ts";
import { refusal } from "../../foundry/messages.ts";
import type { Condition } from "../../rules/afflictions/effects.ts";
import { STATUSES, type StatusId } from "../../rules/skirmish/statuses.ts";
import { changeCounters, setStatus } from "./statuses.ts";

// Giving an Item to some units. Each shows its refusal, and resolves to whether it was done.

type Actors = readonly Actor.Implementation[];

/** With no count: one counter, or the status itself if it carries none. */
export async function giveStatus(actors: Actors, status: StatusId | Condition, count?: number): Promise<boolean> {
  if (!actors.length) throw refusal("nobody");
  const plain = typeof status === "string" && !STATUSES[status].counters && count === undefined;
  return plain ? setStatus(actors, status, true) : changeCounters(actors, status, { change: count ?? 1 });
}

/** A definition becomes its command. An action or gear has none, and is not given. */
export async function giveItem(actors: Actors, item: Item.Implementation): Promise<boolean> {
  const command = commandFor(item);
  if (command && "status" in command) return giveStatus(actors, command.status as StatusId | Condition);
  return command ? attempt(actors, command) : false;
}

export const exposeTo = (actors: Actors, item: Item.Implementation): Promise<boolean> =>
  attempt(actors, { type: "expose", affliction: afflictionRef(item) });
