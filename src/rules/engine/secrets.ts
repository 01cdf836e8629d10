import type { GameEvent } from "./events.ts";
import { type Facts, type Label, term } from "./labels.ts";

/** How much of a unit players may know: nothing, what its token shows, or its numbers too. */
export type Sight = "hidden" | "seen" | "open";

/** A player, or with `owns` false for every unit, the whole table. */
export interface Viewer {
  sight(unit: string): Sight;
  owns(unit: string): boolean;
}

/** A label as a player may read it. */
export function redactLabel(label: Label, sight: Viewer["sight"]): Label {
  if ("case" in label && !label.case.diagnosed) return { case: { ...label.case, key: "", name: "" } };
  return "unit" in label && sight(label.unit) === "hidden" ? term("cause", "unseen") : label;
}

export const redactFacts = (facts: Facts, sight: Viewer["sight"]): Facts =>
  Object.fromEntries(
    Object.entries(facts).map(([gap, fact]) => [gap, typeof fact === "object" ? redactLabel(fact, sight) : fact]),
  );

/** An event as a player may read it, if at all. */
export function redact(event: GameEvent, viewer: Viewer): GameEvent | undefined {
  if (event.only === "gm" || (event.only === "owner" && !viewer.owns(event.unit))) return undefined;
  const sight = viewer.sight(event.unit);
  if (sight === "hidden") return undefined;
  const { numbers: _numbers, roll: _roll, ...bare } = event;
  const shown = sight === "open" ? event : bare;
  return event.facts ? { ...shown, facts: redactFacts(event.facts, (unit) => viewer.sight(unit)) } : shown;
}

export const redactAll = (events: readonly GameEvent[], viewer: Viewer): GameEvent[] =>
  events.flatMap((event) => redact(event, viewer) ?? []);
