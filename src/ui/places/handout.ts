import { publicMode } from "../../foundry/compat.ts";
import { livingIn } from "../../rules/afflictions/places/counts.ts";
import { refuse } from "../../rules/engine/refusal.ts";
import { figure } from "../figure.ts";
import { Pane, type Shown, words } from "./pane.ts";
import { diseasesOf } from "./sickness.ts";
import { dayText, Toll } from "./toll.ts";

// A handout is plain HTML with bars made of letters, since Foundry cleans what chat messages and journals store.
// It never counts the incubating, and names a disease only if the GM says so.

const WEEK = 7;
const TREND_DAYS = 3;
const MOST_BARS = 12;
const BAR_LENGTH = 12;

const safe = (plain: string): string => foundry.utils.escapeHTML(plain);
const row = (tag: "td" | "th", cells: readonly string[]): string =>
  `<tr>${cells.map((cell) => `<${tag}>${safe(cell)}</${tag}>`).join("")}</tr>`;
const table = (headings: readonly string[], rows: readonly string[]): string =>
  `<table><thead>${row("th", headings)}</thead><tbody>${rows.join("")}</tbody></table>`;
const heading = (plain: string): string => `<p><strong>${safe(plain)}</strong></p>`;

const deadThisWeek = (toll: Toll, day = toll.today): number =>
  Math.max(0, toll.on(day).dead - toll.on(day - WEEK).dead);

function billOf(toll: Toll, key: string, name: string): string {
  const { places, today } = toll;
  const line = (label: string, own: Toll) => row("td", [label, figure(deadThisWeek(own)), figure(own.on(today).dead)]);
  const rows = places.map((place) => line(place.name, new Toll([place], key, today)));
  if (places.length > 1) rows.push(line(words("handout.total"), toll));
  const headings = ["where", "thisWeek", "inAll"].map((id) => words(`handout.${id}`));
  return heading(words("handout.billOf", { name })) + table(headings, rows);
}

function chartOf(toll: Toll, name: string, marked: boolean): string {
  const { today, peak } = toll;
  const measures = marked ? toll.measures : [];
  const days = toll.daysWith([peak.day, ...measures.map(({ day }) => day)], MOST_BARS - 2);
  // An earlier row would date the first secret case.
  const shown = days.slice(days.findIndex((day) => toll.on(day).sick > 0));
  const rows = shown.flatMap((day) => {
    const { sick } = toll.on(day);
    const bar = "█".repeat(Math.ceil((BAR_LENGTH * sick) / (peak.sick || 1)));
    const notes = measures.filter((one) => one.day === day);
    return [
      row("td", [dayText(day - today), bar, figure(sick)]),
      ...notes.map(({ text }) => `<tr><td colspan="3"><em>✚ ${safe(text)}</em></td></tr>`),
    ];
  });
  const head = `<thead><tr><th>${safe(words("handout.when"))}</th><th colspan="2">${safe(words("count.sick"))}</th></tr></thead>`;
  return `${heading(words("handout.chartOf", { name }))}<table>${head}<tbody>${rows.join("")}</tbody></table>`;
}

/** What people would say of it, with no numbers. */
function rumourOf(toll: Toll, key: string, name: string): string {
  const { places, today } = toll;
  const [now, before] = [toll.on(today), toll.on(today - TREND_DAYS)];
  if (!now.sick) return words(toll.peak.sick ? "rumour.over" : "rumour.nothing", { name, place: places[0]!.name });
  const sickIn = places.map((place) => new Toll([place], key, today).on(today).sick);
  const worst = places[sickIn.indexOf(Math.max(...sickIn))]!;
  const share = Math.max(...sickIn) / (livingIn(worst) + worst.members.length || 1);
  const dead = deadThisWeek(toll);
  return [
    words(`rumour.${share < 0.01 ? "few" : share < 0.1 ? "many" : "everywhere"}`, { name, place: worst.name }),
    words(`rumour.${now.sick > 1.2 * before.sick ? "rising" : now.sick < 0.8 * before.sick ? "falling" : "steady"}`),
    words(`rumour.${!dead ? "noDeaths" : dead < 20 ? "someDeaths" : "manyDeaths"}`),
  ].join(" ");
}

/** Something to show the players, with only what the GM ticks. */
export class Handout extends Pane {
  /** `words` are the GM's own for the rumour, once there are any. */
  protected readonly typed: Record<"bill" | "chart" | "marked" | "rumour" | "named" | "whole", boolean> & {
    words?: string;
  } = {
    bill: true,
    chart: false,
    marked: false,
    rumour: true,
    named: false,
    whole: true,
  };

  #written({ city, place, disease: key, state }: Shown) {
    const { bill, chart, marked, rumour, named, whole } = this.typed;
    const affliction = diseasesOf(city).find((one) => one.key === key);
    const places = whole ? city : [place];
    const toll = new Toll(places, key, state.day);
    const name = (named ? affliction?.name : affliction?.alias) || words("handout.unnamed");
    const said = this.typed.words ?? rumourOf(toll, key, name);
    const parts = [
      rumour && said.trim() && `<blockquote>${safe(said.trim()).replaceAll("\n", "<br>")}</blockquote>`,
      bill && billOf(toll, key, name),
      chart && chartOf(toll, name, marked),
    ].filter(Boolean);
    const title = places.length > 1 ? words("handout.cityNews") : words("handout.news", { place: place.name });
    return { title, said, content: parts.length ? `<div class="malady-handout">${parts.join("")}</div>` : "" };
  }

  #toShare(shown: Shown) {
    const written = this.#written(shown);
    return written.content ? written : refuse("nothingTicked");
  }

  readonly presses: Pane["presses"] = {
    suggest: () => delete this.typed.words,
    post: async (shown) => {
      const { title, content } = this.#toShare(shown);
      await ChatMessage.createDocuments([{ content, speaker: { alias: title } }], publicMode());
      return words("handout.posted");
    },
    journal: async (shown) => {
      const { title: name, content } = this.#toShare(shown);
      const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
      await JournalEntry.create({ name, ownership, pages: [{ name, type: "text", text: { content } }] });
      return words("handout.journaled", { name });
    },
  };

  context(shown: Shown): object {
    return { ...this.typed, ...this.#written(shown), inCity: shown.city.length > 1, ownWords: "words" in this.typed };
  }
}
