import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { FORMAT } from "../../src/rules/engine/terms.ts";
import { advance, idle } from "./helpers.ts";
import { GENERATIONS, openTable, reload } from "./table.ts";

// Each fixture is a world as a release saved it, with what that release reported of each unit. None is ever rewritten.
const FORMATS = Array.from({ length: FORMAT }, (_, index) => index + 1);
const SAVED = FORMATS.flatMap((format) => GENERATIONS.map((generation) => [format, generation]));

const byId = (documents) => Object.fromEntries(documents.map((one) => [one._id, one]));

test.each(SAVED)("a world of format %i opens whole on v%i, and plays on", async (format, generation) => {
  const { world, reports } = JSON.parse(
    readFileSync(new URL(`../fixtures/world-format-${format}.json`, import.meta.url), "utf8"),
  );
  const { gm } = await openTable({ generation });
  await gm.evaluate((saved) => practice.load(saved), world);
  await reload(gm);
  await idle(gm);
  const inspectAll = () =>
    gm.evaluate((ids) => Object.fromEntries(ids.map((id) => [id, game.system.api.inspect(id)])), Object.keys(reports));
  expect(await inspectAll()).toMatchObject(reports);
  for (const kind of ["Actor", "Item", "Scene", "ChatMessage"]) {
    const opened = await gm.evaluate((name) => game.collections.get(name).map((one) => one.toObject()), kind);
    expect(opened).toHaveLength(world[kind].length);
    if (format === FORMAT) expect(byId(opened)).toMatchObject(byId(world[kind]));
  }
  await gm.locator(".malady-card").last().waitFor();

  await gm.evaluate(() => game.combats.contents[0].delete());
  await advance(gm, "60 days");
  const later = Object.values(await inspectAll()).filter(
    ({ paused, statuses }) => !paused && !statuses.includes("dead"),
  );
  expect(later.flatMap(({ counters }) => Object.keys(counters))).toEqual([]);
  expect(later.some(({ held }) => held === "course")).toBe(true);
});
