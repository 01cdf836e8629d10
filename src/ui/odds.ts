import { pathTo } from "../foundry/package.ts";
import { ruleSettings } from "../foundry/settings.ts";
import type { Affliction } from "../rules/afflictions/fields.ts";
import type { Patient } from "../rules/afflictions/patient.ts";
import {
  AVERAGE_SCORES,
  bonusChances,
  caseOdds,
  type Prognosis,
  prognosisOf,
  type Scores,
  type Severity,
  severityOf,
} from "../rules/afflictions/prognosis/index.ts";
import type { Case } from "../rules/afflictions/state.ts";
import { chartHtml } from "./chart.ts";
import { lengthOf, percent, signed, text, when } from "./text.ts";

/** Takes an `OddsView` as its context. Give it `brief=true` to fold all but the figure away. */
export const ODDS_TEMPLATE = pathTo("templates/parts/odds.hbs");

/** Odds in words. They are the GM's secret. */
export interface OddsView {
  severity: Severity;
  severityWord: string;
  death: string;
  /** Recovery, lasting trauma, and when. */
  lines: string[];
  /** What a physician would change. */
  help: string[];
  leavesOut: string;
  /** HTML. */
  chart: string;
}

/** The Course Bonuses shown where no physician is named. */
const SAMPLE_BONUSES = [1, 3, 5];

export const severityWord = (severity: Severity): string => text(`MALADY.odds.severity.${severity}`);

function curveChart({ curve, death, thrownOff, ranItsCourse }: Prognosis): string {
  if (curve.length < 2) return "";
  return chartHtml({
    summary: text("MALADY.odds.summary", {
      death: percent(death),
      recovery: percent(thrownOff + ranItsCourse),
      length: lengthOf(curve.at(-1)!.at),
    }),
    times: curve.map(({ at }) => at),
    series: [
      { label: text("MALADY.odds.dead"), tone: "bad", values: curve.map((point) => point.death) },
      { label: text("MALADY.odds.recovered"), tone: "good", values: curve.map((point) => point.recovered) },
    ],
    top: 1,
    timeText: (time) => when(time, 0),
    valueText: percent,
  });
}

export function oddsView(odds: Prognosis, leavesOut = "", help: string[] = []): OddsView {
  const { death, thrownOff, ranItsCourse, trauma, medianSeconds } = odds;
  const severity = severityOf(odds);
  const chances = { thrownOff, ranItsCourse, trauma };
  const lines = Object.entries(chances)
    .filter(([, chance]) => chance > 1e-9)
    .map(([end, chance]) => text(`MALADY.odds.end.${end}`, { chance: percent(chance) }));
  if (medianSeconds === null) lines.push(text(trauma ? "MALADY.odds.lingers" : "MALADY.odds.endless"));
  else if (medianSeconds >= 1) lines.push(text("MALADY.odds.median", { length: lengthOf(medianSeconds) }));
  const words = { severityWord: severityWord(severity), death: percent(death), chart: curveChart(odds) };
  return { severity, ...words, lines, help, leavesOut };
}

/** A physician by name and unmodified skill. */
export interface Physician {
  name: string;
  skill: number;
}

/** What treatment would do to the chance of death. `deathAt` gives that chance under a Course Bonus. */
function treatment(
  { kind, healingRate }: Affliction,
  standing: number,
  deathAt: (bonus: number) => number,
  physician?: Physician,
): string[] {
  if (deathAt(standing) < 1e-9) return [];
  if (kind !== "course" || healingRate === null) return [text("MALADY.odds.onlyRemedy")];
  if (physician) {
    // A patient declines a bonus that is no better than the standing one.
    const death = bonusChances(physician.skill).reduce(
      (sum, { bonus, chance }) => sum + chance * deathAt(Math.max(bonus, standing)),
      0,
    );
    return [text("MALADY.odds.withPhysician", { name: physician.name, chance: percent(death) })];
  }
  const better = SAMPLE_BONUSES.filter((bonus) => bonus > standing).map((bonus) =>
    text("MALADY.odds.atBonus", { bonus: signed(bonus), chance: percent(deathAt(bonus)) }),
  );
  return better.length ? [text("MALADY.odds.withBonus", { chances: better.join(", ") })] : [];
}

/** A fresh case of a checked definition. */
export function definitionOddsView(affliction: Affliction, host: Scores = AVERAGE_SCORES): OddsView {
  const at = (courseBonus: number) => prognosisOf(affliction, { ...host, courseBonus }, ruleSettings());
  const standing = host.courseBonus ?? 0;
  const help = treatment(affliction, standing, (bonus) => at(bonus).death);
  return oddsView(at(standing), text("MALADY.odds.leavesOut.fresh"), help);
}

/** A running case as it stands. */
export function caseOddsView(unit: Patient, illness: Case, physician?: Physician): OddsView {
  const at = (bonus: number) => caseOdds(unit, illness, game.time.worldTime, ruleSettings(), bonus);
  const help = treatment(illness.affliction, illness.courseBonus, (bonus) => at(bonus).death, physician);
  const kind = illness.phase === "dormant" ? "dormant" : illness.affliction.kind === "course" ? "course" : "poison";
  return oddsView(at(illness.courseBonus), text(`MALADY.odds.leavesOut.${kind}`), help);
}
