import { describe, expect, test } from "vitest";
import { expectAccessible } from "./helpers.ts";
import { GENERATIONS, openTable } from "./table.ts";

const LONG = { timeout: 120_000 };

/** Presses the settings button, and resolves to the checks of each verdict. */
async function selfCheck(gm) {
  await gm.click("[data-panel=settings]");
  await gm.getByRole("button", { name: "Run the self-check" }).click();
  await gm.getByRole("button", { name: "Copy the report" }).waitFor(LONG);
  const named = (verdict) =>
    gm.locator(`[data-verdict=${verdict}]`).evaluateAll((rows) => rows.map((row) => row.dataset.check));
  const report = await gm.getByLabel("For a bug report").inputValue();
  return { failed: await named("failed"), skipped: await named("skipped"), report };
}

const world = (gm) => gm.evaluate(async () => (await game.system.api.idle(), practice.dump()));

describe.each(GENERATIONS)("on generation %i", (generation) => {
  test("every check passes in an empty world, which is left as it was", LONG, async () => {
    const { gm, join } = await openTable({ generation });
    await join("gm2");
    const left = () =>
      gm.evaluate(() => [
        game.time.worldTime,
        ...["actors", "items", "scenes", "combats", "messages"].map((kind) => game[kind].size),
      ]);
    const before = await left();
    const { failed, skipped, report } = await selfCheck(gm);
    expect({ failed, skipped }, report).toEqual({ failed: [], skipped: [] });
    expect(report).toContain("24 passed, 0 failed, 0 skipped");
    expect(await left()).toEqual(before);
  });
});

test(
  "in a world with actors it loads only when pressed, leaves the clock alone and changes nothing",
  LONG,
  async () => {
    const { gm } = await openTable({ world: "sample" });
    const warnings = [];
    gm.on("console", (message) => message.type() === "warning" && warnings.push(message.text()));
    const loaded = () =>
      gm.evaluate(async () => {
        const scripts = performance
          .getEntriesByType("resource")
          .filter(({ name }) => /systems\/malady\/.*\.mjs/.test(name));
        const sources = await Promise.all(scripts.map(async ({ name }) => (await fetch(name)).text()));
        return sources.some((source) => source.includes("vetoInBatch"));
      });
    await gm.evaluate(() => performance.setResourceTimingBufferSize(10_000));
    const before = await world(gm);
    expect(await loaded()).toBe(false);
    const { failed, skipped, report } = await selfCheck(gm);
    expect({ failed, skipped }, report).toEqual({ failed: [], skipped: ["timeBeforeTurn", "trueSender", "clock"] });
    expect(await loaded()).toBe(true);
    expect(await world(gm)).toEqual(before);
    expect(warnings).toEqual([]);
    await expectAccessible(gm, "#malady-self-check");
  },
);

test("each check that guards a behaviour fails when the table behaves otherwise", LONG, async () => {
  const { gm, join, errors } = await openTable();
  await join("gm2");
  await gm.evaluate(async () => (await game.system.api.idle(), practice.quirks(...practice.QUIRKS)));
  const { failed } = await selfCheck(gm);
  expect(failed).toEqual(
    expect.arrayContaining(["arraysReplaced", "optionsReachHooks", "unlinkedTokens", "timeBeforeTurn", "trueSender"]),
  );
  expect(failed).not.toContain("dice");
  // Even then, no job feeds on its own writes.
  expect(await gm.evaluate(() => practice.writes.length)).toBeLessThan(500);
  errors.splice(0);
});
