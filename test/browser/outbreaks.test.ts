import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { advance, createActor, inspect, run } from "./helpers.ts";
import { createVillage, fever, openInfirmary, placeInRow, press, seedDice, statesOf, takeWrites } from "./infirmary.ts";
import { fixDice, GENERATIONS, openTable } from "./table.ts";

const plague = { ...fever, incubation: "2d4 days", duration: "3d6 days", immunizes: true };

async function spreadWindow(gm: Page) {
  const infirmary = await openInfirmary(gm);
  await press(infirmary, "Outbreaks");
  await press(infirmary, "Let it spread");
  return { infirmary, spread: gm.locator("#malady-spread") };
}

it("runs a village of 500 through a 90-day epidemic in one advance, and one undo restores it", async () => {
  const { gm } = await openTable();
  const [carrier] = await createVillage(gm, 500);
  await seedDice(gm, 20_260_101);
  await run(gm, carrier, { type: "afflict", affliction: plague });
  const { infirmary, spread } = await spreadWindow(gm);
  await spread.getByText("Members: 500. Carriers among them: 1.").waitFor();
  await spread.getByLabel("Contacts a day").fill("2");
  await press(spread, "Start the outbreak");
  await infirmary.getByText("Members: 500 · Carriers: 1 · Contacts a day: 2 · Ends in 90 days").waitFor();
  const before = await statesOf(gm);
  await takeWrites(gm);

  await infirmary.getByLabel("Time to advance by").fill("90 days");
  await press(infirmary, "Advance");
  await infirmary.getByText("The clock moved on by 90 days.").waitFor();
  const { actors, audiences } = await takeWrites(gm);
  const after = await statesOf(gm);
  const changed = Object.keys(after).filter((name) => JSON.stringify(after[name]) !== JSON.stringify(before[name]));
  expect(changed.length).toBeGreaterThan(250);
  expect(changed.length).toBeLessThan(500);
  expect(actors.map((batch) => [batch.length, new Set(batch).size])).toEqual([[changed.length, changed.length]]);
  expect(audiences).toEqual(["gms"]);
  expect(changed.filter((name) => after[name].heldStep)).toEqual([]);

  const phases = changed.map((name) => after[name].cases[0].phase);
  const counts = ["incubating", "symptomatic", "recovered", "fatal"].map((phase) =>
    String(phases.filter((one) => one === phase).length),
  );
  await expect.poll(() => infirmary.locator(".m-stages dd").allTextContents()).toEqual(counts);
  await infirmary.getByRole("img", { name: /Cases of Marsh Fever from 90 days ago until now/ }).waitFor();
  const chartRows = infirmary.locator(".m-chart tbody tr");
  expect(await chartRows.first().locator("th, td").allTextContents()).toEqual(["90 days ago", "1", "0", "0", "0"]);
  expect(await chartRows.last().locator("th, td").allTextContents()).toEqual(["now", ...counts]);

  const lines = infirmary.locator(".m-chain li");
  const takers = changed.filter((name) => after[name].cases[0].source === carrier);
  expect(await lines.first().textContent()).toMatch(
    new RegExp(`Villager 0.*cases that followed: ${changed.length - 1}`, "s"),
  );
  expect((await infirmary.locator(".m-chain [aria-level='2'] .m-link").allTextContents()).sort()).toEqual(
    takers.sort(),
  );
  await press(infirmary, "Expand all");
  await press(infirmary, "Show more");
  await expect.poll(() => lines.count()).toBe(200);
  await press(infirmary, "Those who caught it from Villager 0");
  await expect.poll(() => lines.count()).toBe(1);

  await press(infirmary, "Undo");
  await infirmary.getByText("Undone: The clock's move of 90 days.").waitFor();
  expect(await statesOf(gm)).toEqual(before);
  expect(await gm.evaluate(() => game.time.worldTime)).toBe(0);
  await expect.poll(() => infirmary.locator(".m-stages dd").allTextContents()).toEqual(["1", "0", "0", "0"]);
}, 120_000);

it("makes individuals of templates only when asked, refuses bad numbers, and stops an outbreak", async () => {
  const { gm } = await openTable();
  const [carrier] = await createVillage(gm, 30, false);
  await seedDice(gm, 77);
  await run(gm, carrier, { type: "afflict", affliction: { ...fever, healingRate: null } });
  const { infirmary, spread } = await spreadWindow(gm);
  const sick = async () => Object.values(await statesOf(gm)).filter(({ cases }) => cases.length).length;
  await spread.getByText("Left out as templates: 30.").waitFor();
  expect(await spread.getByRole("button", { name: "Start the outbreak" }).isDisabled()).toBe(true);
  await press(spread, "Make them individuals");

  await spread.getByLabel("Contacts a day").fill("0");
  await press(spread, "Start the outbreak");
  expect(await gm.evaluate(() => game.settings.get("malady", "outbreaks").list)).toEqual([]);
  await spread.getByLabel("Contacts a day").fill("5");
  await press(spread, "Start the outbreak");
  await spread.waitFor({ state: "detached" });
  await advance(gm, "1 day");
  const caught = await sick();
  expect(caught).toBeGreaterThan(1);

  await press(infirmary, "Stop");
  await infirmary.locator(".m-spreading").waitFor({ state: "detached" });
  await advance(gm, "10 days");
  expect(await sick()).toBe(caught);
});

it.each(GENERATIONS)("suggests exposures by distance or by group, and imposes none, on v%i", async (generation) => {
  const { gm } = await openTable({ generation });
  const [ada, bo, away] = await Promise.all(
    ["Ada", "Bo", "Away"].map((name) => createActor(gm, name, { owner: "player1" })),
  );
  const rat = await createActor(gm, "Rat", { type: "npc" });
  const [, , near, immune, far] = await placeInRow(gm, [
    [ada, 0],
    [bo, 2],
    [rat, 1, "Near"],
    [rat, 2, "Hardy"],
    [rat, 5, "Far"],
  ]);
  await run(gm, ada, { type: "afflict", affliction: { ...fever, transmission: "proximity" } });
  await run(gm, immune, { type: "immunity", key: "marsh-fever", active: true });
  await takeWrites(gm);

  const infirmary = await openInfirmary(gm, ada);
  await press(infirmary, "Who was exposed?");
  const asked = gm.locator("#malady-exposure");
  const offered = () =>
    expect.poll(() =>
      asked
        .locator("li label")
        .evaluateAll((all) =>
          all.map((label) => `${label.control.checked ? "+" : "-"}${label.querySelector("strong").textContent}`),
        ),
    );
  await offered().toEqual(["+Near", "+Bo", "-Hardy"]);
  await asked.getByText("1 square · 70% to catch it").waitFor();
  await asked.getByLabel("Group").selectOption("The party");
  await offered().toEqual(["+Bo", "+Away"]);
  await asked.getByLabel("Group").selectOption("Nearby on the scene");
  await asked.getByLabel("Within this many squares").fill("4");
  await gm.evaluate((id) => fromUuidSync(id).token.update({ x: 400 }), far);
  await asked.getByLabel(/^Far/).uncheck();
  await offered().toEqual(["+Near", "+Bo", "-Hardy", "-Far"]);
  expect((await takeWrites(gm)).actors).toEqual([]);

  await fixDice(gm, "d100=99");
  await press(asked, "Expose 2");
  await asked.waitFor({ state: "detached" });
  expect(await inspect(gm, near)).toMatchObject({ cases: { "marsh-fever": { source: ada } } });
  expect(await inspect(gm, bo)).toMatchObject({ held: "contagion" });
  for (const id of [far, away]) expect(await inspect(gm, id)).toMatchObject({ held: null, cases: {} });
  await press(infirmary, "Undo");
  await expect.poll(async () => [(await inspect(gm, near)).cases, (await inspect(gm, bo)).held]).toEqual([{}, null]);
});
