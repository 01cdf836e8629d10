import { currentTerm } from "./election.ts";
import { emit, gms, type Message, type Summary } from "./socket.ts";

// The history is in the leading tab's memory alone. It tells the other GM tabs what is in it, so that Undo is offered
// only where it can work.

type Told = Omit<Message & { type: "undoable" }, "type">;

let told: Told = { term: "", changes: [], running: false, barred: false };
const watchers = new Set<() => void>();

export const leaderHasTold = (): boolean => told.term !== "" && told.term === currentTerm();

/** What can be undone now, oldest first. */
export function undoable(): Summary[] {
  if (!leaderHasTold() || told.barred) return [];
  const last = told.changes.at(-1);
  return told.running && last?.clock
    ? told.changes.with(-1, { ...last, clock: { from: last.clock.from, to: game.time.worldTime } })
    : told.changes;
}

/** Calls back when that may have changed. Returns the way to stop. */
export function watchUndoable(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

export function hearUndoable(news: Told = told): void {
  told = news;
  for (const watcher of watchers) watcher();
}

export const repeatUndoable = (): void => emit({ ...told, type: "undoable" }, gms());

export function tellUndoable(news: Told): void {
  const last = news.changes.at(-1);
  if (news.running && last?.clock) last.clock = { from: last.clock.from, to: last.clock.from };
  if (JSON.stringify(news) === JSON.stringify(told)) return;
  hearUndoable(news);
  repeatUndoable();
}
