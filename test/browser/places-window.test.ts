import type { Locator, Page } from "playwright-core";
import { expect, it } from "vitest";
import { createActor, expectAccessible, idle, inspect } from "./helpers.ts";
import { createVillage, openInfirmary, press, seedDice } from "./infirmary.ts";
import { openTable } from "./table.ts";

const WINDOW = "#malady-places";

async function openPlaces(gm: Page): Promise<Locator> {
  await gm.setViewportSize({ width: 1280, height: 720 });
  const infirmary = await openInfirmary(gm);
  await press(infirmary, "Places");
  await gm.locator(WINDOW).getByRole("heading", { name: "A journey" }).waitFor();
  await gm.evaluate(() => foundry.applications.instances.get("malady-infirmary").close());
  return gm.locator(WINDOW);
}

const cellsOf = (row: Locator) => row.locator("td").evaluateAll((all) => all.map((cell) => cell.innerText.trim()));

it("shows each traveller's chances in a ready place, with and without a protection, and then runs the journey", async () => {
  const { gm } = await openTable();
  const [ada, bo] = [
    await createActor(gm, "Ada", { owner: "player1" }),
    await createActor(gm, "Bo", { owner: "player1" }),
  ];
  await gm.evaluate(() => {
    const effects = [{ aid: "exposure", change: 30, against: ["vector"] }];
    return Item.create({ name: "Fly Ointment", type: "medicine", system: { effects } });
  });
  const places = await openPlaces(gm);
  await expectAccessible(gm, WINDOW);
  for (const name of ["Long voyage", "Siege", "Sewer", "Desert", "Winter march", "Fever swamp"]) {
    await press(places, "New place");
    await places.locator(".m-ready").getByRole("button", { name }).click();
    await places.getByRole("heading", { name }).waitFor();
  }

  const row = places.getByRole("row", { name: "Ada" });
  // Seven strikes at 10%, each caught by 70 in a hundred, or by 40 with the ointment.
  await expect.poll(async () => (await cellsOf(row))[0]).toBe("40%");
  await places.getByLabel("Protection").selectOption("Fly Ointment");
  await expect.poll(async () => (await cellsOf(row)).slice(0, 2)).toEqual(["25% from 40%", "18%"]);
  await expectAccessible(gm, WINDOW);
  await places.getByLabel("Days").fill("");
  await places.getByRole("alert").getByText("Days").waitFor();
  await places.getByLabel("Days").fill("3");
  await places.getByLabel("Bo", { exact: true }).uncheck();

  await press(places, "Set up");
  await places.getByLabel("Chance of hazard 1").fill("100");
  await press(places, "Add a hazard");
  await press(places, "Save");
  await gm.getByText("Hazards 5, Affliction: This is needed.").waitFor();
  await expectAccessible(gm, WINDOW);
  await press(places, "Remove hazard 5");
  await press(places, "Save");
  await places.getByText("Saved.").waitFor();
  await press(places, "Journey");
  await places.getByRole("button", { name: "Set out" }).dblclick();
  await places.getByText("They spent 3 days in Fever swamp.").waitFor();
  expect(await gm.evaluate(() => game.time.worldTime)).toBe(3 * 86_400);
  expect([(await inspect(gm, ada)).held, (await inspect(gm, bo)).held]).toEqual(["contagion", null]);
  expect(await gm.evaluate((id) => fromUuidSync(id)._source.system.state, ada)).toMatchObject({ timesExposed: 1 });
});

it("runs a city's plague: districts, a forecast, a measure on the chart, tracing, and a handout of only what is ticked", async () => {
  const { gm, join } = await openTable();
  const player = await join("player1");
  // A tab in the background draws once a second, and each click waits for that.
  await gm.bringToFront();
  await createVillage(gm, 12);
  await seedDice(gm, 1665);
  const places = await openPlaces(gm);
  for (const [index, [name, population]] of [
    ["<i>Docks</i>", "8,000"],
    ["Old Town", "20000"],
    ["The Hill", "3000"],
  ].entries()) {
    await places.getByLabel(`Name of district ${index + 1}`).fill(name);
    await places.getByLabel(`Population of district ${index + 1}`).fill(population);
  }
  await press(places, "Make the city");
  await places.getByText("Townsfolk: 8,000").waitFor();
  await press(places, "Set up");
  await places.getByLabel("Group").selectOption("Folder: <i>Hollowmere</i>");
  await press(places, "Add the group");
  await press(places, "Save");
  await places.getByText("Members: 12").waitFor();
  await press(places, "Sickness");
  await places.locator("[name=affliction]").selectOption("Black Plague");
  await press(places, "Seed it");
  await places.getByText("Running", { exact: true }).first().waitFor();
  await press(places, "+30 days");
  await places.getByText("The clock moved on by 30 days.").waitFor();

  await press(places, "Measures");
  await places.getByLabel("Share isolated").fill("90");
  const deaths = async (label: string) =>
    Number((await cellsOf(places.getByRole("row", { name: label })))[0].split(" ")[0].replace(",", ""));
  await places.locator(".m-forecast[aria-busy=false] table").first().waitFor();
  await expect.poll(async () => (await deaths("With it")) / (await deaths("Without it"))).toBeLessThan(0.7);
  await expectAccessible(gm, WINDOW);
  await press(places, "Take the measure");
  await places.getByText("Every district: 90% of the sick are isolated.").waitFor();
  await press(places, "+7 days");
  await places.getByText("The clock moved on by 7 days.").waitFor();
  expect(await places.locator(".m-mark").count()).toBe(1);
  await expectAccessible(gm, WINDOW);

  await press(places, "Handout");
  await places.getByLabel("A bill of the week's dead").uncheck();
  await places.getByLabel("The chart of the sick").check();
  await expectAccessible(gm, WINDOW);
  await press(places, "Post to chat");
  const handout = player.locator(".malady-handout");
  await handout.getByText("The sick of").waitFor();
  expect(await handout.innerText()).not.toMatch(/Black Plague|isolated|The dead of/);
  await places.getByLabel("A bill of the week's dead").check();
  await places.getByLabel("Give the disease its true name").check();
  await press(places, "Save as a journal entry");
  await places.getByText("every player can read it").waitFor();
  const page = await gm.evaluate(() => game.journal.contents[0].pages.contents[0].text.content);
  expect(page).toMatch(/The dead of Black Plague.*&lt;i&gt;Docks/);
  await idle(player);
  expect(await player.locator("body").innerText()).not.toContain("Black Plague");

  await press(places, "Sickness");
  await gm.evaluate(() => game.system.api.advance("1 year"));
  await places.getByText("Burnt out").first().waitFor();
  await places.getByRole("heading", { name: "Who gave it to whom" }).scrollIntoViewIfNeeded();
  await places.locator(".m-chain li").first().getByText("from <i>Docks</i>").waitFor();
});

it("runs a town with a host's actor in it, and a ready place, in the add-on", async () => {
  const { gm } = await openTable({ host: "dnd5e" });
  await seedDice(gm, 1348);
  const { town, caught } = await gm.evaluate(async () => {
    const { api } = game.modules.get("malady-afflictions");
    const miller = await Actor.create({ name: "Miller", type: "npc", prototypeToken: { actorLink: true } });
    const id = await api.places.save({ name: "Town", population: 2000, contacts: 5, members: [miller] });
    await api.places.seed(id, "black-plague", 10);
    await api.advance("90 days");
    await api.open("places");
    return { town: api.places.inspect(id), caught: Object.keys(api.inspect(miller).cases) };
  });
  expect([town.living + town.dead, town.dead > 500, caught]).toEqual([2000, true, ["black-plague"]]);
  const places = gm.locator(WINDOW);
  await places.getByText("Burnt out").waitFor();
  await press(places, "New place");
  await places.getByRole("button", { name: "Fever swamp" }).click();
  await places.getByRole("heading", { name: "Fever swamp" }).waitFor();
});
