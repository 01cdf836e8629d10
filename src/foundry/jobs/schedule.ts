import { quietSpan } from "../../rules/engine/pace.ts";
import { bondsOf } from "../../rules/skirmish/consequences.ts";
import type { Settings } from "../../rules/engine/transaction.ts";
import { unitOf } from "../world/units.ts";

// The leading tab's index of when each unit next needs the clock.

const spans = new Map<string, { from: number; until: number }>();
const captives = new Map<string, Set<string>>();
const ranks = new Map<string, number>();

export const heldCharacters = new Set<string>();

/** Units that changed outside the rules, or whose last write failed. */
export const toReview = new Set<string>();

// No unit needs anything between these two times. They may be narrower than need be, until the next scan.
let from = -Infinity;
let until = Infinity;

export const isQuiet = (now: number): boolean => now < until && now >= from && toReview.size === 0;

export function index(actor: Actor.Implementation, settings: Settings): void {
  const unit = unitOf(actor);
  if (!ranks.has(unit.id)) ranks.set(unit.id, ranks.size);
  if (unit.type === "character" && unit.state.heldStep) heldCharacters.add(unit.id);
  else heldCharacters.delete(unit.id);
  const span = quietSpan(unit, settings);
  if (span.from === -Infinity && span.until === Infinity) spans.delete(unit.id);
  else spans.set(unit.id, span);
  from = Math.max(from, span.from);
  until = Math.min(until, span.until);
  for (const { source } of bondsOf(unit.state)) captives.set(source, (captives.get(source) ?? new Set()).add(unit.id));
}

export const forget = (id: string): void => void (spans.delete(id), heldCharacters.delete(id));

/** May name a unit that has since been freed; the rules check. */
export const captivesOf = (id: string): Iterable<string> => captives.get(id) ?? [];

/** The order in which units were first indexed, which is the world's own. */
export const rankOf = (id: string): number => ranks.get(id) ?? ranks.size;

/** Takes out the units that need the rules now. Whoever takes them indexes them again. */
export function takeDue(now: number): Set<string> {
  const due = new Set(toReview);
  toReview.clear();
  if (isQuiet(now)) return due;
  from = -Infinity;
  until = Infinity;
  for (const [id, span] of spans) {
    if (now >= span.until || now < span.from) {
      due.add(id);
      spans.delete(id);
    } else {
      from = Math.max(from, span.from);
      until = Math.min(until, span.until);
    }
  }
  return due;
}

export function clearSchedule(): void {
  for (const kept of [spans, captives, ranks, heldCharacters, toReview]) kept.clear();
  from = -Infinity;
  until = Infinity;
}
