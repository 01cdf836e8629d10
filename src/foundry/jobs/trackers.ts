import type { Fight } from "../../rules/engine/fights.ts";
import { isUnit } from "../store.ts";

export interface Position {
  round: number;
  turn: number | null;
  /** The ids of the combatants that `turn` counts along. */
  seats: readonly string[];
}

export interface Tracker extends Fight, Position {
  /** For each seat, and for the end of the round: how many places of `order` lie before it. */
  placesBefore: readonly number[];
  /** Its units that have no initiative. */
  unrolled: ReadonlySet<string>;
  /** Those of them that came in this round. */
  latecomers: readonly string[];
}

const MOST_TURNS = 1000;
const NOT_STARTED: Position = { round: 0, turn: null, seats: [] };

export function readTracker(id: string): Tracker | undefined {
  const combat = game.combats.get(id);
  if (!combat?.started) return undefined;
  const { round, turn, turns } = combat;
  const order: string[] = [];
  const unrolled = new Set<string>();
  const placesBefore = [0];
  for (const { actor, initiative } of turns) {
    if (isUnit(actor) && initiative === null) unrolled.add(actor.uuid);
    if (isUnit(actor)) order.push(actor.uuid);
    placesBefore.push(order.length);
  }
  const seats = turns.map((combatant) => combatant.id ?? "");
  return standingAt({ id, seats, order, placesBefore, unrolled, latecomers: [] }, round, turn);
}

function standingAt(
  tracker: Omit<Tracker, "round" | "turn" | "ended" | "started">,
  round: number,
  turn: number | null,
): Tracker {
  const before = (seat: number): number => tracker.placesBefore[seat] ?? tracker.order.length;
  return {
    ...tracker,
    round,
    turn,
    ended: turn === null ? 0 : before(turn),
    started: turn === null ? 0 : before(turn + 1),
  };
}

/** A tracker as it stood at each turn that it passed over on its way from a position, up to `MOST_TURNS` of the last. */
export function trackersBetween(from: Position, tracker: Tracker): Tracker[] {
  const { seats } = tracker;
  const count = (position: Position): number => position.round * seats.length + seatAmong(position, seats);
  const end = tracker.turn === null ? count(tracker) + 1 : count(tracker);
  const passed: Tracker[] = [];
  for (let turn = Math.max(Math.floor(count(from)) + 1, end - MOST_TURNS); turn < end; turn++)
    passed.push(standingAt(tracker, Math.floor(turn / seats.length), turn % seats.length));
  return passed;
}

/** Each started fight, as far as the queue has got with it. */
export class Trackers {
  readonly fights = new Map<string, Tracker>();
  /** Fights in which somebody may still be owed a turn. */
  readonly behind = new Set<string>();
  /** Fights that have begun again, with the units that have yet to be saved as knowing it. */
  readonly restarted = new Map<string, Set<string>>();
  /** How many times each tracker has been read, so that a late reading is never played before an earlier one. */
  readonly readings = new Map<string, number>();
  /** Fights whose new order waits in the queue to be read. */
  readonly reordered = new Set<string>();
  readonly #toReview: Set<string>;

  constructor(toReview: Set<string>) {
    this.#toReview = toReview;
  }

  /** Takes in a reading. The rules then look at each unit that came, went, or rolled its way into the order. */
  set(id: string, tracker: Tracker | undefined): void {
    const last = this.fights.get(id);
    const members = new Set(tracker?.order);
    const former = new Set(last?.order);
    for (const unit of [...former, ...members]) if (former.has(unit) !== members.has(unit)) this.#toReview.add(unit);
    if (!tracker) return void this.fights.delete(id);
    const late =
      last?.round === tracker.round ? [...last.latecomers, ...tracker.order.filter((unit) => !former.has(unit))] : [];
    const placed = late.filter((unit) => !tracker.unrolled.has(unit));
    for (const unit of placed) this.#toReview.add(unit);
    this.fights.set(id, { ...tracker, placed, latecomers: late.filter((unit) => tracker.unrolled.has(unit)) });
  }
}

export const positionOf = ({ round, turn, seats }: Position = NOT_STARTED): Position => ({ round, turn, seats });

export const inTurn = ({ turn, seats }: Position): string | undefined => seats[turn ?? -1];

/** Where a position's combatant sits in another order. One that has gone sits between its old neighbours. */
export function seatAmong(position: Position, seats: readonly string[]): number {
  const place = seats.indexOf(inTurn(position) ?? "");
  if (place >= 0 || position.turn === null) return place;
  const before = position.seats.slice(0, position.turn).findLast((id) => seats.includes(id));
  return seats.indexOf(before ?? "") + 0.5;
}

/** Compares by the order of `seats`, so that combatants who came or moved in between do not mislead. */
export const isAfter = (one: Position, other: Position, seats: readonly string[]): boolean =>
  (one.round - other.round || seatAmong(one, seats) - seatAmong(other, seats)) > 0;
