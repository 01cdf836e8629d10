import { expect, test } from "vitest";
import { CARD_LINES, digest } from "../../src/rules/engine/digest.ts";
import { fold } from "../../src/rules/engine/events.ts";
import { aWorld, DAY } from "./world.ts";
import { afflict, ague, EVERY, given } from "./samples.ts";

const many = (count, kind, unit = "far") => Array.from({ length: count }, (_, at) => ({ kind, unit, at }));
const close = (unit) => unit === "near";

test("a short list is told whole and in order", () => {
  const events = [...many(CARD_LINES - 1, "mends"), ...many(1, "died")];
  expect(digest(events, close)).toEqual({ events, rest: [] });
});

test("a long one puts deaths first, keeps onsets and what is close, and counts the rest", () => {
  const { events, rest } = digest(
    [...many(500, "mends"), ...many(1, "healed", "near"), ...many(2, "onset", "other"), ...many(1, "died")],
    close,
  );
  expect(events.map(({ kind }) => kind)).toEqual(["died", "healed", "onset", "onset"]);
  expect(rest).toEqual([{ kind: "mends", count: 500 }]);
});

test("a close unit's death is not crowded out, and its latest details are the ones kept", () => {
  const { events, rest } = digest(
    [
      ...Array.from({ length: 300 }, (_, at) => ({ kind: "died", unit: `far${at}`, at })),
      ...many(1, "died", "near"),
      ...many(300, "mends", "near"),
    ],
    close,
  );
  expect(events).toHaveLength(CARD_LINES);
  expect([events[0].unit, events.findLast(({ unit }) => unit === "near")?.at]).toEqual(["near", 299]);
  expect(rest.reduce((sum, { count }) => sum + count, events.length)).toBe(601);
});

test.each([25, 200])("of %i patients, each death has its cause and each named onset its ending", (count) => {
  const ids = Array.from({ length: count }, (_, place) => (place ? `far${place}` : "near"));
  const world = aWorld(Object.fromEntries(ids.map((id) => [id, EVERY])), 1);
  world.run(ids, afflict(ague, { incubation: "1 day", duration: "10 days" }));
  const all = world.advance(30 * DAY);
  const { events } = digest(all, close);
  const who = (list, ...kinds) => list.filter(({ kind }) => kinds.includes(kind)).map(({ unit }) => unit);
  const dead = who(events, "died");
  expect(dead.length).toBeGreaterThan(5);
  expect(who(events, "succumbed")).toEqual(dead);
  expect(who(events, "succumbed", "recovered", "ranItsCourse")).toEqual(expect.arrayContaining(who(events, "onset")));
  expect([...new Set(events.map(({ unit }) => unit))].slice(0, dead.length).sort()).toEqual(dead.toSorted());
  expect(who(events, "onset").length > 1).toBe(dead.length === who(all, "died").length);
});

test("folding keeps the latest of a kind, apart for each audience", () => {
  const secret = { kind: "mends", unit: "far", at: 9, only: "gm" };
  expect(fold([...fold(many(3, "mends")), secret, ...many(2, "mends")])).toEqual([
    secret,
    { kind: "mends", unit: "far", at: 1, times: 5 },
  ]);
});

test("an advance of any length keeps its events bounded, and their counts right", () => {
  const world = given(EVERY, afflict(ague, { level: 5, period: "1 year", healingPeriod: "1 round" }));
  world.run("b", afflict(ague, { level: 5, period: "1 year", healingPeriod: "1 round" }));
  world.edit("b", { stats: EVERY });
  world.die = () => 99;
  const events = world.advance(6 * 55_000);
  expect(events.length).toBeLessThan(20_000);
  expect(digest(events, close).rest).toEqual([{ kind: "levelStays", count: 110_000 }]);
});
