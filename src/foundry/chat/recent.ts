import type { GameEvent } from "../../rules/engine/events.ts";
import { ownTerm } from "../jobs/term.ts";
import { storedDates } from "../world/dates.ts";
import { cardOf } from "./stored-card.ts";

/** What the GMs' cards tell of a unit, newest first. The leader also remembers what a long card only counted. */
export function recentEvents(unit: string): GameEvent[] {
  const cardSets = ownTerm()?.history.changes.map(({ cardSet }) => cardSet) ?? [];
  const remembered = new Map(
    cardSets.flatMap(({ messages, lines }) => [...messages.values()].map((id) => [id, lines])),
  );
  const { shift } = storedDates();
  return game.messages.contents
    .toSorted((one, other) => one.timestamp - other.timestamp)
    .flatMap((message) => {
      const card = cardOf(message);
      if (!card || card.repeated) return [];
      const whole = remembered.get(message.id);
      const since = whole ? 0 : shift - card.shift;
      return (whole ?? card.lines)
        .filter((line) => line.unit === unit && !line.undone)
        .map((line) => ({ ...line, at: line.at + since }))
        .sort((one, other) => one.at - other.at);
    })
    .reverse();
}

/** Calls back when a card is posted, rewritten or deleted. Returns the way to stop. */
export function watchCards(watcher: () => void): () => void {
  const heard = (message: ChatMessage.Implementation): void => cardOf(message) && watcher();
  const hooks = ["createChatMessage", "updateChatMessage", "deleteChatMessage"] as const;
  const ids = hooks.map((hook) => [hook, Hooks.on(hook, heard)] as const);
  return () => ids.forEach(([hook, id]) => Hooks.off(hook, id));
}
