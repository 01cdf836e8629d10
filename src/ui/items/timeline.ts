import { ruleSettings } from "../../foundry/settings.ts";
import { spreadsByExposure } from "../../rules/afflictions/definition.ts";
import type { Effect } from "../../rules/afflictions/effects.ts";
import type { Affliction } from "../../rules/afflictions/fields.ts";
import { poisonTarget } from "../../rules/afflictions/poison.ts";
import { longestOf, periodOf, secondsIn, shortestOf, smallestUnitOf, typicalOf } from "../../rules/engine/duration.ts";
import type { Facts } from "../../rules/engine/labels.ts";
import { effectText, lengthOf, listText, text } from "../text.ts";

interface Stage {
  phase: "dormant" | "incubating" | "symptomatic" | "cured" | "death";
  title: string;
  length?: string;
  contagious?: boolean;
  lines: string[];
}

/** More tests than this would be drawn as one smear. */
const MOST_TICKS = 40;

const say = (key: string, facts: Facts = {}): string => text(`MALADY.item.timeline.${key}`, facts);

const listed = (key: string, names: string[]): string[] => (names.length ? [say(key, { list: listText(names) })] : []);
const effects = (key: string, list: Effect[]): string[] => listed(key, list.map(effectText));

/** The shortest, longest and middle length of a duration, in seconds, and its range in words. */
function spanOf(written: string) {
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
type Span = ReturnType<typeof spanOf>;

function courseLines({ healingRate, level, period, healingPeriod }: Affliction, illness?: Span): string[] {
  if (!healingRate) return [say("noTests")];
  const { calendar } = ruleSettings();
  const beat = periodOf(period, calendar);
  const lines = [say("courseTests", { period: lengthOf(beat), rate: healingRate })];
  if (illness) {
    const [from = 0, to = 0] = [illness.least, illness.most].map((seconds) => Math.floor(seconds / beat));
    lines.push(to ? say("testCount", { count: from === to ? to : say("range", { from, to }) }) : say("overFirst"));
  }
  if (level) lines.push(say("healingTests", { period: lengthOf(periodOf(healingPeriod, calendar)), level }));
  return lines;
}

function stagesOf(affliction: Affliction, incubation: Span, illness?: Span): Stage[] {
  const { kind, dormant, outcome, traumas, immunizes, contagiousWhile, power, onset, onWound } = affliction;
  const stage = (phase: "dormant" | "incubating" | "symptomatic", length: string, lines: string[] = []): Stage => ({
    phase,
    title: text(`MALADY.phase.${phase}`),
    contagious: spreadsByExposure(affliction) && contagiousWhile.includes(phase),
    length,
    lines,
  });
  const tests =
    kind === "course"
      ? courseLines(affliction, illness)
      : [say(kind, { target: poisonTarget(power) }), ...effects("onWound", onWound)];
  const open = say(kind === "course" ? "noEnd" : "untilResisted");
  const stages = [
    ...(dormant ? [stage("dormant", say("untilWoken"))] : []),
    ...(incubation.most ? [stage("incubating", incubation.words)] : []),
    stage("symptomatic", illness?.words ?? open, [...effects("onset", onset), ...tests]),
  ];
  const names = traumas.map(({ name }) => name);
  if (illness)
    stages.push({ phase: outcome, title: text(`MALADY.outcome.${outcome}`), lines: listed("leaves", names) });
  else if (kind === "course") stages.at(-1)!.lines.push(...listed("neverLeaves", names));
  if (immunizes) stages.at(-1)!.lines.push(say("immune"));
  return stages;
}

/** The stages of a checked definition in words, and a typical case drawn to scale. */
export function timelineOf(affliction: Affliction): object {
  const incubation = spanOf(affliction.incubation);
  const illness = affliction.duration ? spanOf(affliction.duration) : undefined;
  const beat = affliction.healingRate ? periodOf(affliction.period, ruleSettings().calendar) : Infinity;
  // A case with no end is drawn for a few tests, or else for as long again.
  const shown = illness?.middle ?? (Number.isFinite(beat) ? 6.5 * beat : incubation.middle || 1);
  const tests = Math.floor(shown / beat);
  const after = (seconds: number) => (seconds ? say("after", { length: lengthOf(seconds) }) : say("atOnce"));
  const onset = after(incubation.middle);
  return {
    stages: stagesOf(affliction, incubation, illness),
    incubating: incubation.middle && Math.max(1, Math.round((100 * incubation.middle) / (incubation.middle + shown))),
    ticks: Array.from({ length: tests > MOST_TICKS ? 0 : tests }, (_, at) =>
      ((100 * (at + 1) * beat) / shown).toFixed(1),
    ),
    end: illness ? affliction.outcome : "open",
    typical: illness
      ? say("typical", { onset, outcome: after(incubation.middle + shown) })
      : say("typicalOpen", { onset }),
  };
}
