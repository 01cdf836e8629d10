import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { advance, idle, inspect, run } from "./helpers.ts";
import { createVillage, fever, placeInRow, seedDice, statesOf } from "./infirmary.ts";
import { fixDice, GENERATIONS, openTable, reload } from "./table.ts";

const plague = { ...fever, incubation: "2d4 days", duration: "3d6 days", immunizes: true };

const places = (page: Page, call: string, ...given: unknown[]) =>
  page.evaluate(({ name, rest }) => game.system.api.places[name](...rest), { name: call, rest: given });
const undo = (gm: Page) => gm.evaluate(() => game.system.api.undo());

/** The kinds of document that this tab has written since it was last asked. */
const written = async (gm: Page) => (
  await idle(gm),
  gm.evaluate(() =>
    practice.writes
      .splice(0)
      .map(({ kind }) => kind)
      .sort(),
  )
);

it.each(GENERATIONS)(
  "a year of a town and its members is one change, which Undo takes back, on v%i",
  async (generation) => {
    const { gm, join } = await openTable({ generation });
    const player = await join("player1");
    const members = await createVillage(gm, 20);
    await seedDice(gm, 20_260_101);
    const town = await places(gm, "save", { name: "Hollowmere", population: 5000, contacts: 2, members });
    await places(gm, "seed", town, plague, 20);
    const seeded = {
      living: 5000,
      dead: 0,
      diseases: { "marsh-fever": { incubating: 20, sick: 0, dead: 0, cases: 20 } },
    };
    expect(await places(gm, "inspect", town)).toEqual(seeded);
    const before = await statesOf(gm);

    await written(gm);
    await advance(gm, "1 hour");
    expect(await written(gm)).toEqual(["Setting"]);
    await advance(gm, "1 year");
    expect(await written(gm)).toEqual(["Actor", "ChatMessage", "Setting", "Setting"]);
    const { living, dead, diseases } = await places(gm, "inspect", town);
    expect([living + dead, diseases["marsh-fever"].sick]).toEqual([5000, 0]);
    expect(dead).toBeGreaterThan(1000);
    expect(Object.values(await statesOf(gm)).filter(({ cases }) => cases.length).length).toBeGreaterThan(15);
    await gm.getByText("Marsh Fever has burnt out in Hollowmere.").waitFor();
    await advance(gm, "1 year");
    expect(await written(gm)).toEqual(["Setting"]);

    await idle(player);
    expect(await player.locator("body").innerText()).not.toContain("Marsh Fever");
    await expect(places(player, "inspect", town)).rejects.toThrow("GM");
    await expect(places(player, "seed", town, plague, 1)).rejects.toThrow("GM");

    await undo(gm);
    await undo(gm);
    expect([await places(gm, "inspect", town), await statesOf(gm)]).toEqual([seeded, before]);
    for (let step = 0; step < 3; step++) await undo(gm);
    expect(await places(gm, "list")).toEqual([]);
  },
);

it("takes an affliction as an Item, a uuid or a key, strikes members, and survives a reload and a change of date", async () => {
  const { gm } = await openTable();
  const [walker] = await createVillage(gm, 1);
  const swamp = await gm.evaluate(async (member) => {
    const item = await Item.create({ name: "Bog Itch", type: "affliction", system: { duration: "3 days" } });
    const { places: api } = game.system.api;
    const hazards = [{ affliction: item, interval: "2 days" }];
    const id = await api.save({ name: "Swamp", members: [fromUuidSync(member)], population: 100, hazards });
    for (const given of [item, item.uuid, "bog-itch", "common-cold"]) await api.seed(id, given, 2);
    return id;
  }, walker);
  await expect(places(gm, "save", { id: swamp, population: 2e7 })).rejects.toThrow(/Population.*10000000/);
  await advance(gm, "1 day");
  await reload(gm);

  await gm.evaluate(() => game.time.advance(50 * 365 * 86_400));
  await gm.getByRole("button", { name: "Only the date changed" }).click();
  await idle(gm);
  expect((await places(gm, "inspect", swamp)).diseases["bog-itch"]).toMatchObject({ sick: 6, cases: 6 });
  expect((await inspect(gm, walker)).cases).toEqual({});
  await advance(gm, "1 day");
  expect((await places(gm, "inspect", swamp)).diseases["bog-itch"]).toMatchObject({ sick: 100, cases: 100 });
  expect((await inspect(gm, walker)).cases["bog-itch"]).toMatchObject({ phase: "symptomatic" });
});

it("runs an outbreak of format 1 on as a place", async () => {
  const { world } = JSON.parse(readFileSync(new URL("../fixtures/world-format-1.json", import.meta.url), "utf8"));
  const [outbreak] = JSON.parse(world.Setting.find(({ key }) => key === "malady.outbreaks").value).list;
  const { gm } = await openTable();
  await idle(gm);
  await gm.evaluate((saved) => practice.load(saved), world);
  await reload(gm);
  await idle(gm);
  expect(await places(gm, "list")).toEqual([{ id: outbreak.id, name: "The village" }]);
  const carriers = async () =>
    (await Promise.all(outbreak.members.map((id) => inspect(gm, id)))).filter(({ cases }) => cases[outbreak.key]);
  expect(await carriers()).toHaveLength(1);
  await run(gm, outbreak.members[1], { type: "pause", active: false });
  await gm.evaluate(() => void (CONFIG.Dice.randomUniform = () => 0.3));
  await advance(gm, "20 days");
  // The third is dead. Neither of the others waits for a roll.
  expect((await carriers()).map(({ held }) => held)).toEqual([null, null]);
});

it("a region's hazard has a chance and a modifier too", async () => {
  const { gm } = await openTable();
  const [walker] = await createVillage(gm, 1);
  await placeInRow(gm, [[walker, 0]]);
  // A miss, then a strike whose test passes only by the modifier, and then one that is caught.
  await fixDice(gm, "d100=41", "d100=40", "d100=49", "d100=1", "d100=51");
  await gm.evaluate(async ({ name, ...system }) => {
    const { uuid } = await Item.create({ name, type: "affliction", system });
    const behaviors = [
      { type: "exposure", system: { affliction: uuid, interval: "1 hour", chance: 40, modifier: 20 } },
    ];
    const shapes = [{ type: "rectangle", x: 0, y: 0, width: 300, height: 300 }];
    await game.scenes.active.createEmbeddedDocuments("Region", [{ name: "Bog", shapes, behaviors }]);
  }, fever);
  await idle(gm);
  await advance(gm, "1 hour");
  expect((await inspect(gm, walker)).cases).toEqual({});
  await advance(gm, "1 hour");
  expect((await inspect(gm, walker)).cases).toHaveProperty("marsh-fever");
});
