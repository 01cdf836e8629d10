import { playTime } from "../../rules/engine/play.ts";
import { sleep, whileBusy } from "../sync/election.ts";
import { commit, newCardSet, reindex } from "./commit.ts";
import type { Change } from "./history.ts";
import { inTurn, isAfter, positionOf, readTracker } from "./trackers.ts";
import { rewind } from "./undo.ts";
import { openWorld } from "./rules-world.ts";
import type { Term, TimeJob } from "./term.ts";

/** How long a round's worth of time waits for the turn change that it may belong to. */
const TURN_FOLLOWS_MS = 250;

/** A job of this many units can keep the tab from answering a ping. */
export const MANY_UNITS = 500;

/** Follows a tracker to its new position. Resolves to the turn change that is now to be played, if one is. */
async function follow(term: Term, { combat, tracker, back }: NonNullable<TimeJob["turn"]>): Promise<Change["turn"]> {
  const from = positionOf(term.trackers.fights.get(combat));
  const to = positionOf(tracker);
  term.trackers.set(combat, tracker);
  // A new order with the same combatant in turn is no move.
  if (from.round === to.round && inTurn(from) === inTurn(to)) return undefined;
  if (tracker) term.trackers.behind.add(combat);
  if (!back) {
    if (!tracker) return undefined;
    if (from.round > 1 && to.round === 1 && !to.turn) return { combat, from, to, restart: true };
    if (isAfter(to, from, to.seats)) return { combat, from, to };
    // A new order can hand the turn to an earlier combatant, and that takes nothing back.
    if (from.seats.join() !== to.seats.join()) return undefined;
  }
  // Next Round is one change, so a step back into it takes it all back and plays the first part again.
  const start = await rewind(term, combat, to);
  return start && isAfter(to, start, to.seats) ? { combat, from: start, to } : undefined;
}

export async function runTimeJob(term: Term, job: TimeJob): Promise<void> {
  const turn = job.turn && (await follow(term, job.turn));
  if (turn?.restart) term.trackers.restarted.set(turn.combat, new Set(term.trackers.fights.get(turn.combat)?.order));
  const now = Math.min(job.now, game.time.worldTime);
  const due = term.schedule.takeDue(now);
  const moved = new Set(term.trackers.behind);
  term.trackers.behind.clear();
  if (!due.size && !moved.size) return;

  const play = async (): Promise<string[]> => {
    const world = await openWorld(term, now);
    const combat = job.turn?.combat ?? "";
    const elapsed = Math.max(0, now - (job.from ?? now));
    const result = playTime(world, {
      units: due,
      fights: [...term.trackers.fights.values()],
      moved,
      restarted: term.trackers.restarted,
      // Not for a round or a running clock, which would ask every few seconds.
      waiting: elapsed >= world.settings.calendar.minute && !job.turn ? [...term.schedule.heldCharacters] : [],
    });
    const changed = new Set([...result.units.map(({ id }) => id), ...result.faults.map(({ unit }) => unit)]);
    const unchanged = [...due].filter((id) => !changed.has(id));
    reindex(term, unchanged);

    const ended = job.turn !== undefined && !job.turn.tracker;
    const round = moved.has(combat) ? (term.trackers.fights.get(combat)?.round ?? 0) : 0;
    const cardSet = newCardSet(ended ? "fightEnd" : round ? "turn" : elapsed ? "clock" : "command", elapsed, round);
    const undoable = turn !== undefined || result.events.some(({ kind }) => kind !== "inDanger");
    const { failed } = await commit(term, result, {
      cardSet,
      undoable,
      turn,
      clockFrom: elapsed ? job.from : undefined,
    });
    term.faults.unsaved(failed);
    return failed;
  };
  // Whatever goes wrong, what was not saved is the next job's.
  let left: Iterable<string> | undefined;
  try {
    left = await (due.size >= MANY_UNITS ? whileBusy(play) : play());
  } finally {
    const again = [...(left ?? due)];
    for (const unit of again) term.schedule.toReview.add(unit);
    for (const [combat, units] of left ? term.trackers.restarted : []) {
      const unsaved = again.filter((unit) => units.has(unit));
      if (unsaved.length) term.trackers.restarted.set(combat, new Set(unsaved));
      else term.trackers.restarted.delete(combat);
    }
    if (!left || again.length) for (const id of moved) term.trackers.behind.add(id);
  }
}

export function clockMoved(term: Term, now: number, from: number): void {
  if (term.schedule.isQuiet(now) && term.queue.isEmpty) return;
  const job: TimeJob = { now, from };
  let claimed: Promise<void> | undefined;
  // Foundry moves the clock just before the tracker, and the two make one card and one undo.
  if (term.trackers.fights.size && (Math.abs(now - from) === CONFIG.time.roundTime || CONFIG.time.turnTime > 0)) {
    claimed = Promise.race([new Promise<void>((claim) => (term.unclaimed = { job, claim })), sleep(TURN_FOLLOWS_MS)]);
  }
  term.inBackground(async () => {
    await claimed;
    if (term.unclaimed?.job === job) term.unclaimed = undefined;
    await runTimeJob(term, job);
  });
}

export function trackerMoved(term: Term, combat: string, { seconds = 0, back = false, deleted = false } = {}): void {
  const turn = { combat, tracker: deleted ? undefined : readTracker(combat), back };
  const now = game.time.worldTime;
  term.trackers.readings.set(combat, (term.trackers.readings.get(combat) ?? 0) + 1);
  const waiting = term.unclaimed;
  term.unclaimed = undefined;
  waiting?.claim();
  if (waiting && seconds && waiting.job.now === now) waiting.job.turn = turn;
  else term.inBackground(() => runTimeJob(term, { now, from: now - seconds, turn }));
}

/** Combatants came, went or changed places. Core sorts them only after its hooks, so they are read a moment later. */
export function orderChanged(term: Term, combat: string): void {
  if (term.trackers.reordered.has(combat)) return;
  term.trackers.reordered.add(combat);
  const reading = term.trackers.readings.get(combat);
  const now = game.time.worldTime;
  term.inBackground(async () => {
    await sleep(0);
    term.trackers.reordered.delete(combat);
    if (term.trackers.readings.get(combat) === reading)
      await runTimeJob(term, { now, turn: { combat, tracker: readTracker(combat), back: false } });
    else orderChanged(term, combat);
  });
}

/** Has the rules look at units that changed behind their back, in one job however many there are. */
export function reviewSoon(term: Term, ids: Iterable<string>): void {
  for (const id of ids) term.schedule.toReview.add(id);
  if (term.reviewQueued || !term.schedule.toReview.size) return;
  term.reviewQueued = true;
  const now = game.time.worldTime;
  term.inBackground(() => {
    term.reviewQueued = false;
    return runTimeJob(term, { now });
  });
}
