import { expect, test } from "vitest";
import { readAffliction } from "../../src/rules/afflictions/definition.ts";
import { EARTH, rollDuration } from "../../src/rules/engine/duration.ts";
import { problemOf, spores } from "./samples.ts";
import { DAY, HOUR, MINUTE } from "./world.ts";

test("a name alone is a definition", () => {
  expect(readAffliction({ name: " Widow’s Fièvre! " })).toMatchObject({
    key: "widows-fievre",
    kind: "course",
    subtype: "disease",
    transmission: "none",
    contagiousWhile: ["symptomatic"],
    incubation: "0",
    duration: "",
    period: "1 day",
    healingRate: null,
    remedy: "magic",
    outcome: "cured",
  });
});

test("defaults follow other fields", () => {
  expect(readAffliction({ name: "It", period: "2 hours" }).healingPeriod).toBe("2 hours");
  expect(readAffliction(spores)).toMatchObject({ subtype: "poison", remedy: "mundane" });
});

test("a null field is an absent one, at any depth", () => {
  const traumas = (rest) => [
    { name: "Scar", ...rest, effects: [{ status: "blind", ...(rest && { counters: null }) }] },
  ];
  const nulls = { alias: null, subtype: null, period: null, onset: null, dormant: null, outcome: null };
  expect(readAffliction({ name: "It", ...nulls, traumas: traumas({ category: null }) })).toEqual(
    readAffliction({ name: "It", traumas: traumas(undefined) }),
  );
});

test.each([
  [{ name: " " }, "name", "missing"],
  [{ name: "?!" }, "key", "noKey"],
  [{ colour: "red" }, "", "unknownField"],
  [{ healingRate: 6 }, "healingRate", "tooBig"],
  [{ contagionIndex: 0 }, "contagionIndex", "tooSmall"],
  [{ level: 2 }, "level", "levelWithoutRate"],
  [{ subtype: "maladiction", transmission: "contact" }, "transmission", "maladictionTransmission"],
  [{ power: 2 }, "power", "poisonOnly"],
  [{ kind: "poison", healingRate: 3 }, "healingRate", "courseOnly"],
  [{ period: "1d4 days" }, "period", "periodWithDice"],
  [{ healingPeriod: "5 seconds" }, "healingPeriod", "periodTooShort"],
  [{ incubation: 3 }, "incubation", "noTimeUnit"],
  [{ duration: "3 m" }, "duration", "minutesOrMonths"],
  [{ duration: "1,000 days" }, "duration", "ambiguousNumber"],
  [{ duration: "1.000 days" }, "duration", "ambiguousNumber"],
  [{ duration: "-2 days" }, "duration", "notDuration"],
  [{ onset: [{ status: "blind", ban: "act" }] }, "onset.0", "notOneEffect"],
  [{ onset: [{ status: "prone", counters: 1 }] }, "onset.0.counters", "effectCounters"],
  [{ onset: [{ status: "dead" }] }, "onset.0.status", "notOneOf"],
])("%j is refused at %j as %s", (fields, path, reason) => {
  const problem = problemOf(() => readAffliction({ name: "It", ...fields }));
  expect([problem?.path.join("."), problem?.reason]).toEqual([path, reason]);
});

test.each([
  ["1 round", 6],
  ["90 min", 90 * MINUTE],
  ["1,5 h", 1.5 * HOUR],
  ["1D6+1 Hours", 3 * HOUR],
  ["2 weeks", 14 * DAY],
  ["1d4-3 days", 0],
  ["instant", 0],
])("with each die showing 2, %s is %i seconds", (text, seconds) =>
  expect(rollDuration(() => 2, text, EARTH)).toBe(seconds),
);

test("6.8 a week is seven of the calendar's days", () => {
  expect(rollDuration(() => 1, "1 week", { ...EARTH, day: 100 })).toBe(700);
});
