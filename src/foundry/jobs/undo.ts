import { refuse } from "../../rules/engine/refusal.ts";
import { savedOf } from "../store.ts";
import { actorOf } from "../world/units.ts";
import { Failure, notify, refusal } from "../messages.ts";
import { composeCards, type CardSet } from "../chat/compose.ts";
import { amend, inChat } from "../chat/post.ts";
import { reindex } from "./commit.ts";
import { type Change, hasUnits } from "./history.ts";
import { revertLateWrites } from "./late-writes.ts";
import { moveTokensBack } from "./moves.ts";
import { save } from "./save.ts";
import { restore, same, snapshot } from "./snapshot.ts";
import { isAfter, type Position, readTracker, seatAmong } from "./trackers.ts";
import type { Term } from "./term.ts";

/** The units of a change that still exist, parted by whether anything has happened to them since. */
function survivors({ writes }: Change): { unchanged: string[]; changed: string[] } {
  const parts = { unchanged: [] as string[], changed: [] as string[] };
  for (const [id, { after }] of writes) {
    const actor = actorOf(id);
    if (actor) parts[same(snapshot(savedOf(actor)), after) ? "unchanged" : "changed"].push(id);
  }
  return parts;
}

/** A change's story, once these of its units have been put back. */
function struck({ id, cardSet, writes }: Change, units: ReadonlySet<string>, whole: boolean): CardSet {
  const stands = (unit: string): boolean => writes.has(unit) && !units.has(unit);
  return {
    ...cardSet,
    lines: cardSet.lines.map((line) => (line.change === id && !stands(line.unit) ? { ...line, undone: true } : line)),
    changes: cardSet.changes.filter((other) => !whole || other !== id),
  };
}

/** Puts units back as they were, and strikes their lines from the cards. Resolves to those that could not be saved. */
async function putBack(term: Term, change: Change, ids: readonly string[], request?: string): Promise<string[]> {
  const units = ids.map((id) => {
    const write = change.writes.get(id)!;
    const saved = restore(write.before);
    // A unit still stands in the region that it entered, and would be struck again at once.
    if (change.clockFrom === undefined) saved.state.hazards = restore(write.after).state.hazards;
    return { id, ...saved };
  });
  const hoped = composeCards(struck(change, new Set(ids), true)).filter(inChat);
  const writes = await save(term, units, {
    ...term.newReceipt(units.length, request),
    change: change.id,
    cards: hoped,
  });
  reindex(term, writes.keys());
  for (const { id, state } of units) {
    const fights = [...term.trackers.fights.values()].filter(({ order }) => order.includes(id));
    if (state.fights.length !== fights.length || state.fights.some((mark) => !term.trackers.fights.has(mark.id)))
      term.schedule.toReview.add(id);
  }

  const failed = ids.filter((id) => !writes.has(id));
  Object.assign(change.cardSet, struck(change, new Set(writes.keys()), !failed.length));
  for (const id of writes.keys()) change.writes.delete(id);
  if (!failed.length) term.history.changes.splice(term.history.changes.indexOf(change), 1);
  await amend(failed.length ? composeCards(change.cardSet) : hoped).catch(notify);
  return failed;
}

/** A fight's turn changes that lead past a position, latest first, as far back as the fight's last beginning. */
function turnsPast(term: Term, combat: string, position: Position): Change[] {
  const past: Change[] = [];
  for (const change of term.history.changes.toReversed()) {
    const { turn } = change;
    if (turn?.combat !== combat) continue;
    if (turn.restart || !isAfter(turn.to, position, position.seats)) break;
    past.push(change);
    if (!turn.from.round) break;
  }
  return past;
}

async function takeBackTurns(term: Term, changes: readonly Change[]): Promise<void> {
  for (const change of changes) term.faults.unsaved(await putBack(term, change, survivors(change).unchanged));
}

/**
 * Previous Turn: restores each unit that is unchanged since the turns now taken back. Any other keeps its state.
 * Resolves to where the earliest of those turns set out from.
 */
export async function rewind(term: Term, combat: string, to: Position): Promise<Position | undefined> {
  await revertLateWrites(term);
  const changes = turnsPast(term, combat, to);
  await takeBackTurns(term, changes);
  return changes.at(-1)?.turn?.from;
}

/** Gives the turn back to the combatant who had it, wherever it now sits. */
async function stepBack(term: Term, { combat, from }: NonNullable<Change["turn"]>): Promise<void> {
  const seats = readTracker(combat)?.seats;
  if (!seats) return;
  const turn = from.turn === null ? null : Math.max(0, Math.floor(seatAmong(from, seats)));
  await game.combats.get(combat)?.update({ round: from.round, turn }, { turnEvents: false, direction: -1 } as object);
  term.trackers.set(combat, readTracker(combat));
}

/** Takes back a change with its turn, its advance and its moves, unless one of its units has changed since. */
export async function undoChange(term: Term, id: string | undefined, request: string): Promise<void> {
  await revertLateWrites(term);
  const change = term.history.changes.findLast((other) => (!id || other.id === id) && hasUnits(other));
  if (!change) refuse(id ? "cannotUndo" : "nothingToUndo");
  const { unchanged, changed } = survivors(change);
  if (changed[0]) refuse("changedSince", { unit: { unit: changed[0] } });

  // The tracker cannot step back over later turns and leave them standing.
  const { turn } = change;
  const later = term.history.changes
    .slice(term.history.changes.indexOf(change) + 1)
    .filter((other) => turn && term.trackers.fights.has(turn.combat) && other.turn?.combat === turn.combat);
  const clockFrom = [change, ...later].find((one) => one.clockFrom !== undefined)?.clockFrom;

  // The clock and the tracker go first: setting those back repeats nothing, should the rest not follow.
  if (clockFrom !== undefined && clockFrom < game.time.worldTime)
    await game.time.advance(clockFrom - game.time.worldTime);
  term.mustLead();
  if (turn) await stepBack(term, turn);
  await takeBackTurns(term, later.toReversed());
  const [failed] = await putBack(term, change, unchanged, request);
  if (failed) throw new Failure(refusal("notSaved", { unit: { unit: failed } }).message);
  await moveTokensBack(change.moves, term.newReceipt(unchanged.length, request));
}
