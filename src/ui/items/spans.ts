import { ruleSettings } from "../../foundry/settings.ts";
import { longestOf, secondsIn, shortestOf, smallestUnitOf, typicalOf } from "../../rules/engine/duration.ts";
import type { Facts } from "../../rules/engine/labels.ts";
import { text } from "../text.ts";

/** A sentence of the timeline. */
export const say = (key: string, facts: Facts = {}): string => text(`MALADY.item.timeline.${key}`, facts);

/** The shortest, longest and middle length of a duration, in seconds, and its range in words. */
export function spanOf(written: string) {
  const { calendar } = ruleSettings();
  const [least, most] = [shortestOf(written, calendar), longestOf(written, calendar)];
  const unit = smallestUnitOf(written);
  const [from, to] = [least, most].map((seconds) => +(seconds / secondsIn(unit, calendar)).toFixed(2)) as [
    number,
    number,
  ];
  const longest = text(`MALADY.timeUnit.${unit}.${to === 1 ? "one" : "other"}`, { count: to });
  const words = from === to ? longest : say("range", { from, to: longest });
  return { least, most, middle: typicalOf(written, calendar), words };
}
export type Span = ReturnType<typeof spanOf>;
