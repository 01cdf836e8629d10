import { currentTerm } from "./election.ts";
import { emit, gms, type Message, type Summary } from "./socket.ts";

// The history is in the leading tab's memory alone. It tells the other GM tabs what is in it, so that Undo is offered
// only where it can work.

type Published = Omit<Message & { type: "undoable" }, "type">;

let published: Published = { term: "", changes: [], running: false, barred: false };
const watchers = new Set<() => void>();

export const leaderHasPublished = (): boolean => published.term !== "" && published.term === currentTerm();

/** What can be undone now, oldest first. */
export function undoable(): Summary[] {
  if (!leaderHasPublished() || published.barred) return [];
  const last = published.changes.at(-1);
  return published.running && last?.clock
    ? published.changes.with(-1, { ...last, clock: { from: last.clock.from, to: game.time.worldTime } })
    : published.changes;
}

/** Calls back when that may have changed. Returns the way to stop. */
export function watchUndoable(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

export function hearUndoable(news: Published = published): void {
  published = news;
  for (const watcher of watchers) watcher();
}

export const repeatUndoable = (): void => emit({ ...published, type: "undoable" }, gms());

export function publishUndoable(news: Published): void {
  const last = news.changes.at(-1);
  if (news.running && last?.clock) last.clock = { from: last.clock.from, to: last.clock.from };
  if (JSON.stringify(news) === JSON.stringify(published)) return;
  hearUndoable(news);
  repeatUndoable();
}
