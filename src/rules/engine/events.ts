import type english from "../../../lang/en/events.json";
import type { Roll } from "./dice.ts";
import type { Facts } from "./labels.ts";

export type EventKind = keyof typeof english.MALADY.event;

/** Something that happened. Its sentence is `MALADY.event.<kind>.text`, filled with `facts`. */
export interface GameEvent {
  kind: EventKind;
  unit: string;
  /** The world time when it was due. */
  at: number;
  facts?: Facts;
  /** Fills `MALADY.event.<kind>.numbers`. Like the roll, kept from players where the unit is the GM's. */
  numbers?: Facts;
  roll?: Roll;
  /** Who may know of it; everyone who sees the unit, if absent. */
  only?: "gm" | "owner";
  /** What a button on this line answers: a held step, an incoming hit or a case. */
  ref?: string;
  /** How many events it stands for, where it is the last of many that were alike. */
  times?: number;
}

export type EventDetails = Omit<GameEvent, "kind" | "unit" | "at">;

/** Whether it says that a step waits for an answer. */
export const isHeld = ({ kind }: GameEvent): boolean => kind === "held" || kind === "heldCase";

/** Keeps each unit's latest event of each kind and audience, which then stands for the rest. */
export function fold(events: readonly GameEvent[]): GameEvent[] {
  const latest = new Map<string, GameEvent>();
  for (const event of events.toReversed()) {
    const key = `${event.kind} ${event.only} ${event.unit}`;
    const kept = latest.get(key);
    if (kept) kept.times = (kept.times ?? 1) + (event.times ?? 1);
    else latest.set(key, { ...event });
  }
  return [...latest.values()].reverse();
}
