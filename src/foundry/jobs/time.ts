import { playTime } from "../../rules/engine/play.ts";
import { sleep, whileBusy } from "../sync/election.ts";
import { stateIn } from "../store.ts";
import { actorOf } from "../world/units.ts";
import { commit, newCardSet, reindex } from "./commit.ts";
import { reportUnsaved } from "./faults.ts";
import type { Change } from "./history.ts";
import { inBackground, queueIsEmpty } from "./queue.ts";
import { isQuiet, takeDue, toReview, heldCharacters } from "./schedule.ts";
import { inTurn, isAfter, positionOf, readTracker, setTracker, type Tracker, trackers } from "./trackers.ts";
import { rewind } from "./undo.ts";
import { openWorld } from "./rules-world.ts";

/** How long a round's worth of time waits for the turn change that it may belong to. */
const TURN_FOLLOWS_MS = 250;

/** A job of this many units can keep the tab from answering a ping. */
export const MANY_UNITS = 500;

/** Time passing: a move of the clock, of a tracker, or of both at once. Positions are noted as they happen, so that quick clicks each count. */
interface TimeJob {
  now: number;
  from?: number;
  turn?: { combat: string; tracker: Tracker | undefined; back: boolean };
}

/** Fights in which somebody may still be owed a turn. */
export const behind = new Set<string>();

/** Fights that have begun again, with the units that have yet to be saved as knowing it. */
const restarted = new Map<string, Set<string>>();

/** Follows a tracker to its new position. Resolves to the turn change that is now to be played, if one is. */
async function follow({ combat, tracker, back }: NonNullable<TimeJob["turn"]>): Promise<Change["turn"]> {
  const from = positionOf(trackers.get(combat));
  const to = positionOf(tracker);
  setTracker(combat, tracker);
  // A new order with the same combatant in turn is no move.
  if (from.round === to.round && inTurn(from) === inTurn(to)) return undefined;
  if (tracker) behind.add(combat);
  if (!back) {
    if (!tracker) return undefined;
    if (from.round > 1 && to.round === 1 && !to.turn) return { combat, from, to, restart: true };
    if (isAfter(to, from, to.seats)) return { combat, from, to };
    // A new order can hand the turn to an earlier combatant, and that takes nothing back.
    if (from.seats.join() !== to.seats.join()) return undefined;
  }
  // Next Round is one change, so a step back into it takes it all back and plays the first part again.
  const start = await rewind(combat, to);
  return start && isAfter(to, start, to.seats) ? { combat, from: start, to } : undefined;
}

/** An unlinked token that came with its scene, or was unlinked later, still reads its template's state. */
function lacksOwnState(id: string): boolean {
  const token = id.startsWith("Scene.") ? actorOf(id)?.token : undefined;
  return Boolean(token && !stateIn(token._source.delta));
}

export async function runTimeJob(job: TimeJob): Promise<void> {
  const turn = job.turn && (await follow(job.turn));
  if (turn?.restart) restarted.set(turn.combat, new Set(trackers.get(turn.combat)?.order));
  const now = Math.min(job.now, game.time.worldTime);
  const due = takeDue(now);
  const moved = new Set(behind);
  behind.clear();
  if (!due.size && !moved.size) return;

  const play = async (): Promise<string[]> => {
    const world = await openWorld(now);
    const combat = job.turn?.combat ?? "";
    const elapsed = Math.max(0, now - (job.from ?? now));
    const result = playTime(world, {
      units: due,
      fights: [...trackers.values()],
      moved,
      restarted,
      // Not for a round or a running clock, which would ask every few seconds.
      waiting: elapsed >= world.settings.calendar.minute && !job.turn ? [...heldCharacters] : [],
    });
    const changed = new Set([...result.units.map(({ id }) => id), ...result.faults.map(({ unit }) => unit)]);
    const unchanged = [...due].filter((id) => !changed.has(id));
    for (const id of unchanged.filter(lacksOwnState))
      result.units.push(structuredClone({ ...world.unit(id)!, stats: undefined as never }));
    reindex(unchanged);

    const ended = job.turn !== undefined && !job.turn.tracker;
    const round = moved.has(combat) ? (trackers.get(combat)?.round ?? 0) : 0;
    const cardSet = newCardSet(ended ? "fightEnd" : round ? "turn" : elapsed ? "clock" : "command", elapsed, round);
    const undoable = turn !== undefined || result.events.some(({ kind }) => kind !== "inDanger");
    const { failed } = await commit(result, { cardSet, undoable, turn, clockFrom: elapsed ? job.from : undefined });
    failed.forEach(reportUnsaved);
    return failed;
  };
  // Whatever goes wrong, what was not saved is the next job's.
  let left: Iterable<string> | undefined;
  try {
    left = await (due.size >= MANY_UNITS ? whileBusy(play) : play());
  } finally {
    const again = [...(left ?? due)];
    for (const unit of again) toReview.add(unit);
    for (const [combat, units] of left ? restarted : []) {
      const unsaved = again.filter((unit) => units.has(unit));
      if (unsaved.length) restarted.set(combat, new Set(unsaved));
      else restarted.delete(combat);
    }
    if (!left || again.length) for (const id of moved) behind.add(id);
  }
}

/** A move of the clock that a turn change may yet claim. */
let unclaimed: { job: TimeJob; claim: () => void } | undefined;

export function clockMoved(now: number, from: number): void {
  if (isQuiet(now) && queueIsEmpty()) return;
  const job: TimeJob = { now, from };
  let claimed: Promise<void> | undefined;
  // Foundry moves the clock just before the tracker, and the two make one card and one undo.
  if (trackers.size && (Math.abs(now - from) === CONFIG.time.roundTime || CONFIG.time.turnTime > 0)) {
    claimed = Promise.race([new Promise<void>((claim) => (unclaimed = { job, claim })), sleep(TURN_FOLLOWS_MS)]);
  }
  inBackground(async () => {
    await claimed;
    if (unclaimed?.job === job) unclaimed = undefined;
    await runTimeJob(job);
  });
}

/** How many times each tracker has been read, so that a late reading is never played before an earlier one. */
const readings = new Map<string, number>();

export function trackerMoved(combat: string, { seconds = 0, back = false, deleted = false } = {}): void {
  const turn = { combat, tracker: deleted ? undefined : readTracker(combat), back };
  const now = game.time.worldTime;
  readings.set(combat, (readings.get(combat) ?? 0) + 1);
  const waiting = unclaimed;
  unclaimed = undefined;
  waiting?.claim();
  if (waiting && seconds && waiting.job.now === now) waiting.job.turn = turn;
  else inBackground(() => runTimeJob({ now, from: now - seconds, turn }));
}

const reordered = new Set<string>();

/** Combatants came, went or changed places. Core sorts them only after its hooks, so they are read a moment later. */
export function orderChanged(combat: string): void {
  if (reordered.has(combat)) return;
  reordered.add(combat);
  const reading = readings.get(combat);
  const now = game.time.worldTime;
  inBackground(async () => {
    await sleep(0);
    reordered.delete(combat);
    if (readings.get(combat) === reading)
      await runTimeJob({ now, turn: { combat, tracker: readTracker(combat), back: false } });
    else orderChanged(combat);
  });
}

let reviewQueued = false;

/** Has the rules look at units that changed behind their back, in one job however many there are. */
export function reviewSoon(ids: Iterable<string>): void {
  for (const id of ids) toReview.add(id);
  if (reviewQueued || !toReview.size) return;
  reviewQueued = true;
  const now = game.time.worldTime;
  inBackground(() => {
    reviewQueued = false;
    return runTimeJob({ now });
  });
}

/** Jobs of an earlier term never run, so nothing may wait for one. */
export function forgetTimeJobs(): void {
  reordered.clear();
  restarted.clear();
  reviewQueued = false;
  unclaimed = undefined;
}
