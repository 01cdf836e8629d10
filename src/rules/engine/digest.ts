import type { EventKind, GameEvent } from "./events.ts";

/** The most lines on one card. */
export const CARD_LINES = 120;

/** What a long digest keeps, most pressing first. */
const HEADLINES: EventKind[] = [
  "died",
  "onset",
  "inDanger",
  "heldCase",
  "held",
  "dying",
  "turnedToStone",
  "traumaGained",
];
const MOST_OF_A_KIND = 20;

export interface Digest {
  events: GameEvent[];
  /** How many events of each kind were left out. */
  rest: { kind: EventKind; count: number }[];
}

/** Keeps a card small however much has happened: deaths and onsets first, then all about `close` units, the rest counted. */
export function digest(events: readonly GameEvent[], close: (unit: string) => boolean): Digest {
  if (events.length <= CARD_LINES && !events.some(({ times }) => times)) return { events: [...events], rest: [] };
  const headlines = new Map(HEADLINES.map((kind) => [kind, { near: [] as GameEvent[], far: [] as GameEvent[] }]));
  const details: GameEvent[] = [];
  const counts = new Map<EventKind, number>();
  for (const event of events) {
    const lists = headlines.get(event.kind);
    const list = close(event.unit) ? (lists?.near ?? details) : lists?.far;
    list?.push(event);
    counts.set(event.kind, (counts.get(event.kind) ?? 0) + (event.times ?? 1));
  }
  const first = [...headlines.values()]
    .flatMap(({ near, far }) => [...near, ...far].slice(0, MOST_OF_A_KIND))
    .slice(0, CARD_LINES);
  // The latest details are the ones that say how things stand.
  const kept = [...first, ...details.slice(Math.max(0, details.length - (CARD_LINES - first.length)))];
  for (const { kind } of kept) counts.set(kind, counts.get(kind)! - 1);
  return { events: kept, rest: [...counts].filter(([, count]) => count > 0).map(([kind, count]) => ({ kind, count })) };
}
