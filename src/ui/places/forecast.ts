import { logUnexpected, messageOf } from "../../foundry/messages.ts";
import { openPlaces } from "../../foundry/places/job.ts";
import { storedPlaces } from "../../foundry/places/stored.ts";
import { ruleSettings } from "../../foundry/settings.ts";
import { sleep } from "../../foundry/sync/election.ts";
import { rulesTime } from "../../foundry/world/dates.ts";
import {
  cityAsCounts,
  type Forecast,
  forecastOf,
  playAhead,
  type Range,
  type Run,
} from "../../rules/afflictions/places/forecast.ts";
import { chartHtml } from "../chart.ts";
import { figure } from "../figure.ts";
import { words } from "./pane.ts";
import { dayText } from "./toll.ts";

const RUNS = 30;
/** How long it waits for the GM to stop typing, and how long it works before it lets the page answer. */
const TYPING_MS = 200;
const SLICE_MS = 25;

const between = ({ low, high }: Range): string =>
  low === high ? figure(low) : words("forecast.range", { low: figure(low), high: figure(high) });

function peakText({ peakDay, mostSick }: Forecast, days: number): string {
  if (!mostSick.high) return words("forecast.nobodySick");
  if (!peakDay.high) return words("forecast.past");
  return peakDay.low >= days ? words("forecast.rising") : words("forecast.inDays", { days: between(peakDay) });
}

function viewOf(without: Forecast, taken: Forecast, days: number) {
  const series = [
    { label: words("forecast.without"), tone: "bad" as const, forecast: without },
    { label: words("forecast.with"), tone: "good" as const, forecast: taken },
  ];
  const lastSick = Math.max(...series.map(({ forecast }) => forecast.sick.findLastIndex(Boolean)));
  const shown = Math.min(days, lastSick + 3) + 1;
  const top = Math.max(...without.sick, ...taken.sick);
  return {
    rows: series.map(({ label, tone, forecast }) => ({
      label,
      tone,
      deaths: between(forecast.deaths),
      mostSick: between(forecast.mostSick),
      peak: peakText(forecast, days),
    })),
    chart:
      top > 0 &&
      chartHtml({
        summary: words("forecast.summary"),
        times: Array.from({ length: shown }, (_, day) => day),
        series: series.map(({ label, tone, forecast }) => ({ label, tone, values: forecast.sick.slice(0, shown) })),
        top,
        timeText: dayText,
        valueText: figure,
      }),
  };
}

type Answer = Partial<ReturnType<typeof viewOf>> & { problem?: string; working?: boolean };

/** A city's forecast with and without some commands. It is worked out a slice at a time, and a new question ends the last. */
export class Forecaster {
  readonly #done: () => void;
  #question: unknown[] = [];
  #answer: Answer = {};

  constructor(done: () => void) {
    this.#done = done;
  }

  answerTo(place: string, commands: readonly unknown[], days: number): Answer {
    const today = Math.floor(rulesTime() / ruleSettings().calendar.day);
    const question = [storedPlaces(), today, JSON.stringify([place, commands, days])];
    if (question.every((part, index) => part === this.#question[index])) return this.#answer;
    this.#question = question;
    void this.#work(place, commands, days, () => this.#question === question)
      .catch((error: unknown): Answer => (logUnexpected(error), { problem: messageOf(error) }))
      .then((answer) => {
        if (!answer || this.#question !== question) return;
        this.#answer = answer;
        this.#done();
      });
    return (this.#answer = { working: true });
  }

  async #work(place: string, commands: readonly unknown[], days: number, wanted: () => boolean) {
    await sleep(TYPING_MS);
    if (!wanted()) return undefined;
    const world = { ...(await openPlaces(undefined, rulesTime(), commands)), settings: ruleSettings() };
    const city = cityAsCounts(storedPlaces(), place, world);
    const [without, taken]: [Run[], Run[]] = [[], []];
    let since = performance.now();
    for (let luck = 0; luck < RUNS; luck++) {
      taken.push(playAhead(city, world, commands, days, luck));
      without.push(playAhead(city, world, [], days, luck));
      if (performance.now() - since < SLICE_MS) continue;
      await sleep(0);
      if (!wanted()) return undefined;
      since = performance.now();
    }
    return viewOf(forecastOf(without), forecastOf(taken), days);
  }
}
