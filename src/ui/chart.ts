import { rulesTime } from "../foundry/world/dates.ts";
import { RECOVERED_RATE } from "../rules/afflictions/reaction.ts";
import type { Case } from "../rules/afflictions/state.ts";
import { text, when } from "./text.ts";

/** Each tone has its own colour and its own dashes. */
export type Tone = "bad" | "good" | "warn" | "secret" | "accent";

/** Lines that hold each value until the next time. */
export interface Chart {
  /** What it shows, in a sentence. */
  summary: string;
  /** Rising. */
  times: readonly number[];
  series: readonly { label: string; tone: Tone; values: readonly number[] }[];
  /** The value at the top of the plot. */
  top: number;
  timeText(time: number): string;
  valueText(value: number): string;
  /** Points of the first series to flag, by index. */
  marks?: { label: string; at: readonly number[] };
}

const MOST_ROWS = 16;
/** The last value runs on for this share of the width, or it would be only a point. */
const TAIL = 0.04;

const safe = (plain: string): string => foundry.utils.escapeHTML(plain);

/** The same numbers as a table: evenly spread rows, and every marked one. */
function tableOf(chart: Chart): string {
  const { times, series, marks } = chart;
  const stride = Math.ceil(times.length / MOST_ROWS);
  const rows = times.flatMap((time, index) => {
    const marked = marks?.at.includes(index);
    if (index % stride && index < times.length - 1 && !marked) return [];
    const heading = chart.timeText(time) + (marked ? ` (${marks?.label})` : "");
    const cells = series.map(({ values }) => `<td>${safe(chart.valueText(values[index] ?? 0))}</td>`);
    return `<tr><th scope="row">${safe(heading)}</th>${cells.join("")}</tr>`;
  });
  const headings = [text("MALADY.chart.when"), ...series.map(({ label }) => label)];
  return `<details><summary>${safe(text("MALADY.chart.asTable"))}</summary><table>
    <thead><tr>${headings.map((heading) => `<th scope="col">${safe(heading)}</th>`).join("")}</tr></thead>
    <tbody>${rows.join("")}</tbody></table></details>`;
}

/** A chart with its legend and its table, as HTML in which all text is escaped. It fills the width that it is given. */
export function chartHtml(chart: Chart): string {
  const { times, series, top, marks } = chart;
  const [first = 0, last = first] = [times[0], times.at(-1)];
  const x = (index: number) => (((times[index]! - first) / (last - first || 1)) * 100 * (1 - TAIL)).toFixed(2);
  const y = (value = 0) => (100 - (value / (top || 1)) * 100).toFixed(2);

  const lines = series.map(({ tone, values }) => {
    const path = `M0 ${y(values[0])}${times.map((_, index) => `H${x(index)}V${y(values[index])}`).join("")}H100`;
    return `<g class="m-tone-${tone}"><path class="m-area" d="${path}V100H0Z"/><path d="${path}"/></g>`;
  });
  const flags = (marks?.at ?? []).map(
    (index) => `<b class="m-mark" style="left:${x(index)}%;top:${y(series[0]?.values[index])}%">✚</b>`,
  );
  const keys = series.map(
    ({ tone, label }) =>
      `<span><svg class="m-tone-${tone}" viewBox="0 0 24 6" aria-hidden="true"><path d="M0 3H24"/></svg>${safe(label)}</span>`,
  );
  if (marks?.at.length) keys.push(`<span><b aria-hidden="true">✚</b>${safe(marks.label)}</span>`);
  const ends = (...labels: string[]) => [...new Set(labels)].map((label) => `<span>${safe(label)}</span>`).join("");

  return `<div class="m-chart"><div class="m-axes" role="img" aria-label="${safe(chart.summary)}">
    <div class="m-scale">${ends(chart.valueText(top), chart.valueText(0))}</div>
    <div class="m-plot"><svg viewBox="0 0 100 100" preserveAspectRatio="none">${lines.join("")}</svg>${flags.join("")}</div>
    <div class="m-span">${ends(chart.timeText(first), chart.timeText(last))}</div>
    </div><div class="m-legend">${keys.join("")}${tableOf(chart)}</div></div>`;
}

/** A case's Healing Rate so far, with its treatments marked. Blank until there are two points to join. */
export function rateChart({ history }: Pick<Case, "history">, now = rulesTime()): string {
  if (history.length < 2) return "";
  const values = history.map(({ rate }) => rate);
  return chartHtml({
    summary: text("MALADY.chart.rates", { rates: values.join(", ") }),
    times: history.map(({ at }) => at),
    series: [{ label: text("MALADY.chart.rate"), tone: "accent", values }],
    top: RECOVERED_RATE,
    timeText: (time) => when(time, now),
    valueText: String,
    marks: { label: text("MALADY.chart.treated"), at: history.flatMap(({ treated }, index) => (treated ? index : [])) },
  });
}
