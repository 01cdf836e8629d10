import { ruleSettings } from "../../foundry/settings.ts";
import { storedOutbreaks } from "../../foundry/world/outbreaks.ts";
import type { RosterEntry } from "../../foundry/world/roster.ts";
import { spreadsByExposure } from "../../rules/afflictions/definition.ts";
import {
  type Bout,
  boutsOf,
  type Chain,
  chainsOf,
  epidemicCurve,
  type Stage,
  STAGES,
} from "../../rules/afflictions/reach.ts";
import type { Affliction } from "../../rules/afflictions/fields.ts";
import { runningCase } from "../../rules/afflictions/state.ts";
import { chartHtml, type Tone } from "../chart.ts";
import { joined, text, when } from "../text.ts";
import { sourceText } from "./detail.ts";

const TONES: Record<Stage, Tone> = { incubating: "secret", sick: "warn", recovered: "good", dead: "bad" };
const PAGE = 100;
/** Up to this many cases, every branch starts open. */
const SMALL_TREE = 40;
const MOST_INDENTS = 12;

const stageName = (stage: Stage): string => text(`MALADY.infirmary.stage.${stage}`);

function curveOf(bouts: readonly Bout[], name: string): string {
  const { times, counts } = epidemicCurve(bouts, game.time.worldTime, ruleSettings().calendar.day);
  if (times.length < 2) return "";
  const most = Math.max(...counts.sick);
  const facts = { name, most, peak: when(times[counts.sick.indexOf(most)]!), since: when(times[0]!) };
  return chartHtml({
    summary: text(most ? "MALADY.infirmary.disease.summary" : "MALADY.infirmary.disease.summaryQuiet", facts),
    times,
    series: STAGES.map((stage) => ({ label: stageName(stage), tone: TONES[stage], values: counts[stage] })),
    top: Math.max(...Object.values(counts).flat()),
    timeText: (time) => when(time),
    valueText: String,
  });
}

/** Each contagious disease that anyone has had, and the one that the GM is looking at. */
export class Diseases {
  key = "";
  /** The branches that the GM has opened or closed, by their case. */
  readonly #unfolded = new Map<string, boolean>();
  #unfoldAll?: boolean;
  #limit = PAGE;

  show(key: string): void {
    this.key = key;
    this.#limit = PAGE;
    this.unfoldAll(undefined);
  }

  unfold = (id: string, open: boolean): void => void this.#unfolded.set(id, open);
  showMore = (): void => void (this.#limit += PAGE);

  unfoldAll(open: boolean | undefined): void {
    this.#unfolded.clear();
    this.#unfoldAll = open;
  }

  /** Who gave it to whom, as the lines of an outline. */
  #outline(bouts: readonly Bout[], names: ReadonlyMap<string, string>) {
    const lines = [];
    const waiting = chainsOf(bouts)
      .toSorted((one, other) => other.descendants - one.descendants)
      .map((chain): [Chain, number] => [chain, 0])
      .reverse();
    while (waiting.length && lines.length < this.#limit) {
      const [{ bout, passedTo, descendants }, depth] = waiting.pop()!;
      const open = this.#unfolded.get(bout.id) ?? this.#unfoldAll ?? (!depth || bouts.length <= SMALL_TREE);
      if (open) for (const chain of passedTo.toReversed()) waiting.push([chain, depth + 1]);
      lines.push({
        ...bout,
        name: names.get(bout.unit),
        stage: stageName(bout.stage),
        tone: TONES[bout.stage],
        level: depth + 1,
        indent: Math.min(depth, MOST_INDENTS),
        branches: passedTo.length > 0,
        open,
        facts: joined(
          // The outline shows the giver, as far as it indents.
          (!depth || depth > MOST_INDENTS) && sourceText(bout.source),
          when(bout.contractedAt),
          passedTo.length && text("MALADY.infirmary.disease.passedTo", { count: passedTo.length, all: descendants }),
        ),
      });
    }
    return { lines, more: waiting.length > 0, branches: lines.some(({ branches }) => branches) };
  }

  context(roster: readonly RosterEntry[]) {
    const known = new Map<string, { affliction: Affliction; cases: number }>();
    for (const { affliction } of roster.flatMap(({ unit }) => unit.state.cases)) {
      if (spreadsByExposure(affliction))
        known.set(affliction.key, { affliction, cases: (known.get(affliction.key)?.cases ?? 0) + 1 });
    }
    const all = [...known.values()].sort((one, other) => one.affliction.name.localeCompare(other.affliction.name));
    const affliction = (known.get(this.key) ?? all[0])?.affliction;
    if (!affliction) return {};
    const { key, name } = affliction;
    this.key = key;
    const bouts = roster.flatMap(({ unit }) => boutsOf(unit, key));
    const spreading = new Set(
      roster.flatMap(({ id, unit, ailments }) =>
        ailments.length && !unit.still && typeof runningCase(unit.state, key)?.spreadAt === "number" ? id : [],
      ),
    );
    return {
      list: all.map((one) => ({ ...one.affliction, cases: one.cases, pressed: one.affliction === affliction })),
      key,
      name,
      about: joined(
        text(`MALADY.transmission.${affliction.transmission}`),
        text("MALADY.infirmary.disease.index", { index: affliction.contagionIndex ?? 0 }),
      ),
      stages: STAGES.map((stage) => ({
        id: stage,
        label: stageName(stage),
        tone: TONES[stage],
        count: bouts.filter((bout) => bout.stage === stage && bout.until === Infinity).length,
      })),
      chart: curveOf(bouts, name),
      outbreaks: storedOutbreaks()
        .filter((one) => one.key === key && one.endsAt > game.time.worldTime)
        .map(({ id, name: group, members, contacts, endsAt }) => ({
          id,
          group,
          facts: text("MALADY.infirmary.disease.outbreak", {
            members: members.length,
            carriers: members.filter((member) => spreading.has(member)).length,
            contacts,
            ends: when(endsAt),
          }),
        })),
      ...this.#outline(bouts, new Map(roster.map((patient) => [patient.id, patient.name]))),
    };
  }
}
