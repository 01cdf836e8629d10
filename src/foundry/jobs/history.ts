import type { Move } from "../../rules/engine/transaction.ts";
import { actorOf } from "../world/units.ts";
import type { CardSet } from "../chat/compose.ts";
import { same, type Write } from "./snapshot.ts";
import type { Position } from "./trackers.ts";

const MOST_CHANGES = 50;

/** Something that can be undone. */
export interface Change {
  id: string;
  writes: Map<string, Write>;
  moves: readonly Move[];
  cardSet: CardSet;
  /** The time before the advance, where the clock moved. */
  clockFrom?: number;
  turn?: { combat: string; from: Position; to: Position; restart?: boolean };
}

/** A change whose units have all been deleted is passed over. It is kept, since a deleted token can be brought back. */
export const hasUnits = ({ writes, moves }: Change): boolean =>
  [...writes.keys(), ...moves.map(({ unit }) => unit)].some(actorOf);

export class History {
  /** Oldest first. */
  readonly changes: Change[] = [];

  remember(change: Change): void {
    if (this.changes.push(change) <= MOST_CHANGES) return;
    const empty = this.changes.findIndex((other) => !hasUnits(other));
    this.changes.splice(Math.max(0, empty), 1);
  }

  /** Counts a write that told nothing, such as leaving a fight, as part of the unit's last change, so that it does not bar an undo. */
  absorb(writes: ReadonlyMap<string, Write>): void {
    for (const [id, { before, after }] of writes) {
      const last = this.changes.findLast((change) => change.writes.has(id))?.writes.get(id);
      if (last && same(last.after, before)) last.after = after;
    }
  }
}
