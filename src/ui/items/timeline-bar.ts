import { ruleSettings } from "../../foundry/settings.ts";
import type { Affliction } from "../../rules/afflictions/fields.ts";
import { periodOf } from "../../rules/engine/duration.ts";
import { ROUND } from "../../rules/engine/terms.ts";
import { lengthOf } from "../text.ts";
import { say, spanOf } from "./spans.ts";
import { stageName, stageText } from "./stages.ts";

// One case drawn to scale: a typical one, or for stages one that only worsens.

interface Stretch {
  phase: "incubating" | "symptomatic" | "dormant";
  seconds: number;
  number?: number;
  hint?: string;
  /** Where each Course Test falls, in percent. */
  ticks?: string[];
  /** It has no set end. */
  open?: boolean;
}

interface Bout {
  stretches: Stretch[];
  end?: "cured" | "death";
}

/** More tests than this would be drawn as one smear. */
const MOST_TICKS = 40;

const middleOf = (written: string): number => (written ? spanOf(written).middle : Infinity);
const totalOf = (stretches: Stretch[]): number => stretches.reduce((sum, { seconds }) => sum + seconds, 0);

function plainBout({ duration, outcome, healingRate, period }: Affliction, incubation: number): Bout {
  const beat = healingRate ? periodOf(period, ruleSettings().calendar) : Infinity;
  // A case with no end is drawn for a few tests, or else for as long again.
  const seconds = duration ? middleOf(duration) : healingRate ? 6.5 * beat : incubation || 1;
  const tests = Math.floor(seconds / beat);
  const ticks = Array.from({ length: tests > MOST_TICKS ? 0 : tests }, (_, at) =>
    ((100 * (at + 1) * beat) / seconds).toFixed(1),
  );
  return {
    stretches: [{ phase: "symptomatic", seconds, ticks, open: !duration }],
    end: duration ? outcome : undefined,
  };
}

/** Each stage once, up to one that kills or stays, or to the outcome. */
function stagedBout({ stages, duration, outcome }: Affliction, incubation: number): Bout {
  const stretches: Stretch[] = [];
  const limit = middleOf(duration);
  for (const [index, stage] of stages.entries()) {
    if (stage.dies) return { stretches, end: "death" };
    const passed = totalOf(stretches);
    const length = Math.max(ROUND, middleOf(stage.length));
    const stays = !stage.length || index === stages.length - 1;
    const open = stays && !duration;
    const drawn = stage.length ? length : passed / (index || 1) || incubation || 1;
    const seconds = open ? drawn : Math.min(stays ? Infinity : length, limit - passed);
    const hint = say("stageHint", { name: stageName(index), does: stageText(stage) });
    stretches.push({ phase: "symptomatic", seconds, number: index + 1, hint, open });
    if (stays || passed + seconds >= limit) break;
  }
  return { stretches, end: duration ? outcome : undefined };
}

/** The quiet between two bouts, and the start of the next (10.4). */
function relapseAfter({ relapse }: Affliction, { stretches, end }: Bout): Stretch[] {
  if (!relapse.after || end === "death") return [];
  const bout = totalOf(stretches);
  const quiet = Math.max(ruleSettings().calendar.day, middleOf(relapse.after) - bout);
  return [
    { phase: "dormant", seconds: quiet },
    { phase: "symptomatic", seconds: bout, open: true },
  ];
}

const after = (seconds: number): string => (seconds ? say("after", { length: lengthOf(seconds) }) : say("atOnce"));

function captionOf({ kind }: Affliction, incubation: number, { stretches, end }: Bout): string {
  const [onset, ending] = [after(incubation), after(incubation + totalOf(stretches))];
  if (kind !== "staged") return say(end ? "typical" : "typicalOpen", { onset, ending });
  const last = after(incubation + totalOf(stretches.slice(0, -1)));
  const key = end ?? (stretches.length > 1 ? "open" : "stays");
  return say(`worsening.${key}`, { onset, ending, last, number: stretches.length });
}

export function barOf(affliction: Affliction): object {
  const incubation = middleOf(affliction.incubation);
  const bout = (affliction.kind === "staged" ? stagedBout : plainBout)(affliction, incubation);
  const first: Stretch[] = incubation
    ? [{ phase: "incubating", seconds: incubation }, ...bout.stretches]
    : bout.stretches;
  const again = relapseAfter(affliction, bout);
  const total = totalOf([...first, ...again]);
  const drawn = (stretch: Stretch) => ({
    ...stretch,
    share: Math.max(1, Math.round((100 * stretch.seconds) / (total || 1))),
  });
  return {
    parts: [...first.map(drawn), ...(bout.end ? [{ end: bout.end }] : []), ...again.map(drawn)],
    caption: captionOf(affliction, incubation, bout),
  };
}
