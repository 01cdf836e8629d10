import { ruleSettings } from "../foundry/settings.ts";
import { rulesTime } from "../foundry/world/dates.ts";
import { text, when } from "./text.ts";

const padded = (count: number): string => String(Math.floor(count)).padStart(2, "0");

/** A moment in the world's calendar: "4 March 1203, 18:30", or `dayOnly` "4 March 1203". Blank if the calendar cannot say. */
export function dateOf(at: number, dayOnly = false): string {
  const { calendar } = game.time;
  // A calendar module may leave out any part of Foundry's own.
  const parts = calendar?.timeToComponents?.(at);
  if (!parts || ![parts.year, parts.hour, parts.minute].every(Number.isFinite)) return "";
  const year = String(parts.year + (calendar.years?.yearZero ?? 0));
  const month = calendar.months?.values?.[parts.month]?.name;
  // A small number would not be taken for a year.
  const form = Number(year) < 100 ? "earlyDate" : "date";
  const date = month
    ? text(`MALADY.calendar.${form}`, { day: parts.dayOfMonth + 1, month: game.i18n.localize(month), year })
    : text("MALADY.calendar.dayOfYear", { day: parts.day + 1, year });
  return dayOnly
    ? date
    : text("MALADY.calendar.time", { date, hour: padded(parts.hour), minute: padded(parts.minute) });
}

/** A date, with the relative time beside it: "4 March 1203, 18:30 (in 2 days)". */
export function dateAndWhen(at: number, now = rulesTime(), brief = false): string {
  const [date, relative] = [dateOf(at), when(at, now, brief)];
  // A date has no seconds, so it says nothing of the next round.
  const soon = at > now && at - now < ruleSettings().calendar.minute;
  return date && !soon ? text("MALADY.calendar.beside", { date, when: relative }) : relative;
}
