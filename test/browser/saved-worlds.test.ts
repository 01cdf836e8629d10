import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { FORMAT } from "../../src/rules/engine/terms.ts";
import { advance, idle } from "./helpers.ts";
import { GENERATIONS, openTable, reload } from "./table.ts";

// Each fixture is a world as a release saved it, with what that release reported of each unit. None is ever rewritten.
const FORMATS = Array.from({ length: FORMAT }, (_, index) => index + 1);
const SAVED = FORMATS.flatMap((format) => GENERATIONS.map((generation) => [format, generation]));

const fixture = (format) =>
  JSON.parse(readFileSync(new URL(`../fixtures/world-format-${format}.json`, import.meta.url), "utf8"));
const reportsOf = (gm, reports) =>
  gm.evaluate((ids) => Object.fromEntries(ids.map((id) => [id, game.system.api.inspect(id)])), Object.keys(reports));
const isBlank = (state) => Object.values({ ...state, format: 0 }).every((value) => !value || value.length === 0);
const byId = (documents) => Object.fromEntries(documents.map((one) => [one._id, one]));

test.each(SAVED)("a world of format %i opens whole on v%i, and plays on", async (format, generation) => {
  const { world, reports, places = {} } = fixture(format);
  const { gm } = await openTable({ generation });
  await idle(gm);
  await gm.evaluate((saved) => practice.load(saved), world);
  await reload(gm);
  await idle(gm);
  expect(await reportsOf(gm, reports)).toMatchObject(reports);
  for (const [id, report] of Object.entries(places))
    expect(await gm.evaluate((place) => game.system.api.places.inspect(place), id)).toEqual(report);
  for (const kind of ["Actor", "Item", "Scene", "ChatMessage"]) {
    const opened = await gm.evaluate((name) => game.collections.get(name).map((one) => one.toObject()), kind);
    expect(opened).toHaveLength(world[kind].length);
    if (format === FORMAT || kind === "Item" || kind === "ChatMessage")
      expect(byId(opened)).toMatchObject(byId(world[kind]));
  }
  await gm.locator(".malady-card").last().waitFor();

  await gm.evaluate(() => game.combats.contents[0].delete());
  await advance(gm, "60 days");
  const later = Object.values(await reportsOf(gm, reports)).filter(
    ({ paused, statuses }) => !paused && !statuses.includes("dead"),
  );
  expect(later.flatMap(({ counters }) => Object.keys(counters))).toEqual([]);
  expect(later.some(({ held }) => held === "course")).toBe(true);
});

test("migration finishes after it is cut short, leaves the blank alone, and does nothing a second time", async () => {
  const { world, reports } = fixture(1);
  const { gm, join } = await openTable({ generation: 13 });
  const stored = (page) =>
    page.evaluate(async () => {
      const { Actor, Scene } = await practice.dump();
      const unlinked = Scene.flatMap(({ tokens }) => tokens).filter(({ actorLink }) => !actorLink);
      return [...Actor, ...unlinked.map(({ name, delta }) => ({ ...delta, name: `${name}'s token` }))].flatMap(
        ({ name, system }) => (system.state.format === 1 ? name : []),
      );
    });
  const blank = world.Actor.filter(({ system }) => isBlank(system.state)).map(({ name }) => name);
  await idle(gm);
  await gm.evaluate((saved) => practice.load(saved), world);
  await gm.addInitScript(() => {
    if (sessionStorage.cut) return;
    sessionStorage.cut = true;
    const cut = () => Hooks.once("updateActor", () => void practice.drop().then(() => (globalThis.dropped = true)));
    // Before a leader is chosen, which takes a timer.
    new MutationObserver((_, self) => globalThis.Hooks && (self.disconnect(), cut())).observe(document, {
      attributeFilter: ["data-ready"],
      subtree: true,
    });
  });
  await reload(gm);
  await gm.waitForFunction(() => globalThis.dropped);
  expect((await stored(await join("player1"))).length).toBeGreaterThan(blank.length);

  await reload(gm);
  await idle(gm);
  expect([(await stored(gm)).sort(), blank.length > 0]).toEqual([blank.sort(), true]);
  expect(await reportsOf(gm, reports)).toMatchObject(reports);
  await reload(gm);
  await idle(gm);
  expect(await gm.evaluate(() => practice.writes.filter(({ kind }) => kind !== "Setting"))).toEqual([]);
});

test("an actor of format 1 that is imported later arrives whole, in today's format", async () => {
  const { world, reports } = fixture(1);
  const sick = world.Actor.find(({ system }) => system.state.cases.some(({ shown }) => shown));
  const { gm } = await openTable();
  await advance(gm, Number(world.Setting.find(({ key }) => key === "core.time").value));
  const arrivals = await gm.evaluate(async (data) => {
    const [made, blank] = await Actor.create([data, { name: "blank", type: data.type }]);
    await blank.importFromJSON(JSON.stringify(data));
    return [made, blank].map((actor) => [actor._source.system.state.format, game.system.api.inspect(actor).cases]);
  }, sick);
  const { cases } = reports[`Actor.${sick._id}`];
  expect(arrivals).toMatchObject([
    [FORMAT, cases],
    [FORMAT, cases],
  ]);
});
