import type { GameEvent } from "../../rules/engine/events.ts";
import { grouped } from "../../rules/engine/grouped.ts";
import { isImplied, LEADS, seriesOf, WORKING } from "./kinds.ts";

/** One event, or a run of like ones told as one. */
export interface Result {
  event: GameEvent;
  run: readonly GameEvent[];
}

function merged(run: readonly GameEvent[]): GameEvent {
  const [first, last] = [run[0]!, run.at(-1)!];
  if (first === last) return last;
  const event = { ...last, roll: undefined };
  if (last.facts?.from !== undefined) event.facts = { ...last.facts, from: first.facts?.from ?? last.facts.from };
  if (!last.numbers) return event;
  const { from = 0, to, count } = last.numbers;
  event.numbers = { ...last.numbers, from: first.numbers?.from ?? from };
  if (count !== undefined) event.numbers.count = run.reduce((sum, { numbers }) => sum + Number(numbers?.count), 0);
  const change = Number(to) - Number(event.numbers.from);
  if (seriesOf(last.kind) === "course") event.kind = change > 0 ? "courseBetter" : "courseWorse";
  if (seriesOf(last.kind) === "healing" && change) event.kind = "levelFalls";
  return event;
}

function runKey({ kind, facts = {} }: GameEvent, place: number): string {
  const series = seriesOf(kind);
  const about = facts.case ?? facts.status ?? facts.cause;
  return series
    ? series + JSON.stringify(typeof about === "object" && "case" in about ? about.case.id : about)
    : `${place}`;
}

/**
 * What one unit's events come to: the gravest result first, the rest in their order, and the working left out.
 * Where events may be missing, a run cannot be added up, and its last stands for it.
 */
export function resultsOf(events: readonly GameEvent[], whole = true): Result[] {
  const telling = events.filter(({ kind }) => !WORKING.includes(kind) && !isImplied(kind));
  const places = new Map(telling.map((event, place) => [event, place]));
  const results = [...grouped(telling, (event) => runKey(event, places.get(event)!)).values()]
    .sort((one, other) => places.get(one.at(-1)!)! - places.get(other.at(-1)!)!)
    .map((run) => (whole ? run : run.slice(-1)))
    .map((run) => ({ event: merged(run), run }));
  const lead = LEADS.map((kinds) => results.findLast(({ event }) => kinds.includes(event.kind))).find(Boolean);
  if (!lead) return results;
  const next = results[results.indexOf(lead) + 1];
  const first = lead.event.kind === "onset" && next?.event.kind === "symptoms" ? [lead, next] : [lead];
  return [...first, ...results.filter((result) => !first.includes(result))];
}
