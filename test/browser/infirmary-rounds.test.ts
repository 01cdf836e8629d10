import type { Locator, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest";
import { advance, createActor, expectAccessible, inspect, run } from "./helpers.ts";
import { createVillage, fever, openInfirmary, press, statesOf, takeWrites } from "./infirmary.ts";
import { fixDice, GENERATIONS, openSharedTable, openTable, type Table } from "./table.ts";

const DAY = 86_400;
const says = (infirmary: Locator, words: string) => infirmary.getByRole("status").getByText(words).waitFor();
/** A marginal failure and then a marginal success, so that a case stays where it is. */
const steady = (pairs: number) => Array.from({ length: pairs }, () => ["d100=99", "d100=1"]).flat();

it.each(GENERATIONS)("takes five sick characters through ten days in two clicks, on v%i", async (generation) => {
  const { gm, join } = await openTable({ generation });
  const party = await Promise.all(
    ["A", "B", "C", "D", "E"].map((name, place) => createActor(gm, name, { owner: `player${1 + (place % 2)}` })),
  );
  await run(gm, party, { type: "afflict", affliction: fever });
  const player = await join("player1");
  const infirmary = await openInfirmary(gm);
  await takeWrites(gm);

  await press(infirmary, "+10 days");
  await says(infirmary, "The clock moved on by 10 days.");
  const prompted = await takeWrites(gm);
  expect(prompted.actors.map((batch) => batch.toSorted())).toEqual([party.toSorted()]);
  expect(prompted.audiences).toEqual(["gms", "player", "player"]);

  await fixDice(gm, ...steady(25));
  await press(infirmary, "Roll all");
  await says(infirmary, "Rolled all that was due for 5 of 5.");
  const rolled = await takeWrites(gm);
  expect(rolled.actors.map((batch) => batch.toSorted())).toEqual([party.toSorted()]);
  expect(rolled.audiences).toEqual(["everyone", "gms"]);
  for (const { cases, heldStep } of Object.values(await statesOf(gm)))
    expect([heldStep, cases[0].history.length, cases[0].testAt]).toEqual(["", 11, 11 * DAY]);
  await player.locator("#chat").getByText("Gains ground against a chill").last().waitFor({ state: "attached" });
  expect(await player.locator("#chat").textContent()).not.toContain(fever.name);
});

describe("a round", () => {
  let table: Table;
  let gm: Page;
  let infirmary: Locator;
  let ada: string, bo: string, carrier: string, villager: string;
  let before: object;

  // Ada and Bo are three days behind with two tests a day, the villager is up to date, and one more is incubating.
  beforeAll(async () => {
    ({ gm } = table = await openSharedTable());
    [ada, bo] = [await createActor(gm, "Ada", { owner: "player1" }), await createActor(gm, "Bo")];
    [villager, carrier] = await createVillage(gm, 2);
    await createActor(gm, "Quack", { system: { physician: 20 } });
    await createActor(gm, "Leech", { system: { physician: 80 } });
    const late = await createActor(gm, "Late", { system: { physician: 90 } });
    await run(gm, late, { type: "status", status: "dead", active: true });
    await run(gm, [ada, bo], { type: "afflict", affliction: { ...fever, period: "12 hours" } });
    await advance(gm, "3 days");
    await run(gm, villager, { type: "afflict", affliction: { ...fever, name: "Pox", remedy: "mundane" } });
    await run(gm, carrier, { type: "afflict", affliction: { ...fever, incubation: "9 days" } });
    infirmary = await openInfirmary(gm);
    before = await statesOf(gm);
    await takeWrites(gm);
  });
  afterAll(() => table.close());
  afterEach(async () => expect(await statesOf(gm)).toEqual(before));

  /** Checks that it was one batch for these units, hands their states over, and takes it back with one Undo. */
  async function once(words: string, units: string[]) {
    await says(infirmary, words);
    expect((await takeWrites(gm)).actors.map((batch) => batch.toSorted())).toEqual([units.toSorted()]);
    const states = await statesOf(gm);
    await press(infirmary, "Undo");
    await says(infirmary, "Undone:");
    await takeWrites(gm);
    return states;
  }
  const dialog = () => gm.locator(".malady-ask");

  it.each([
    ["Roll next", ["d100=99", "d100=99"], 1],
    ["Roll a day", steady(2), 1.5],
    ["Roll all", steady(6), 3.5],
    ["Skip", [], 3.5],
  ])("of %s answers those who have a check due", async (button, dice, nextTest) => {
    await fixDice(gm, ...dice);
    await press(infirmary, button);
    const { Ada, Bo } = await once("2 of 4. The rest were passed over: no check is due.", [ada, bo]);
    for (const { cases } of [Ada, Bo])
      expect([cases[0].testAt / DAY, cases[0].history.length]).toEqual([nextTest, 1 + dice.length / 2]);
  });

  it("of Treat proposes to characters, and NPCs accept at once", async () => {
    await fixDice(gm, "d100=11", "d100=11", "d100=11");
    await press(infirmary, "Treat");
    await dialog().waitFor();
    expect(await dialog().locator("option").allTextContents()).toEqual(["Leech (80)", "Quack (20)"]);
    await expectAccessible(gm, ".malady-ask");
    await press(dialog(), "Treat");
    await infirmary.getByText("+4 proposed").first().waitFor();
    const states = await once("Examined 3 of 4.", [ada, bo, villager]);
    expect(states.Ada.cases[0]).toMatchObject({ proposedBonus: 4, courseBonus: 0 });
    expect(states["Villager 0"].cases[0]).toMatchObject({ proposedBonus: null, courseBonus: 4 });
  });

  it("of Remedy ends what it is strong enough for, and nothing if dismissed", async () => {
    await press(infirmary, "Remedy");
    await dialog().getByLabel("Strength of the remedy").press("Escape");
    await dialog().waitFor({ state: "detached" });
    await press(infirmary, "Remedy");
    await dialog().getByLabel("Strength of the remedy").selectOption("Mundane: works for 1 of 4");
    await expectAccessible(gm, ".malady-ask");
    await press(dialog(), "Give it");
    expect((await once("Remedied 1 of 4.", [villager]))["Villager 0"].cases[0].phase).toBe("recovered");
  });

  it("of Reveal keeps an incubating case secret", async () => {
    await press(infirmary, "Reveal");
    expect((await once("Revealed for 3 of 4.", [ada, bo, villager])).Ada.cases[0].diagnosed).toBe(true);
  });

  it("of Pause stops every clock, and one of Resume starts them", async () => {
    await press(infirmary, "Pause");
    await says(infirmary, "Paused 4 of 4.");
    await takeWrites(gm);
    await press(infirmary, "Resume");
    expect((await once("Resumed 4 of 4.", [ada, bo, villager, carrier])).Ada.paused).toBe(false);
    expect(await inspect(gm, carrier)).toMatchObject({ paused: true });
    await gm.evaluate(() => game.system.api.undo());
    await takeWrites(gm);
  });

  it("is for the rows selected, and for nobody while those are out of the list", async () => {
    const boxes = infirmary.locator("[data-action=tick]");
    await boxes.nth(0).click();
    await boxes.nth(2).click({ modifiers: ["Shift"] });
    await infirmary.getByText("For 3 selected").waitFor();
    await press(infirmary, "Clear selection");
    await infirmary.getByText("For all 4").waitFor();
    await infirmary.getByLabel("Select Bo").check();
    await press(infirmary, "Skip");
    await once("Skipped for 1 of 1.", [bo]);

    await infirmary.getByRole("searchbox").fill("ada");
    await infirmary.getByText("For 0 selected").waitFor();
    await infirmary.getByRole("button", { name: "Skip" }).click({ force: true });
    await says(infirmary, "No patient is listed and selected.");
    await infirmary.getByLabel("Select all listed").click();
    await press(infirmary, "Skip");
    await once("Skipped for 1 of 1.", [ada]);
  });
});

it("warns before a skip brings death", async () => {
  const { gm } = await openTable();
  const ada = await createActor(gm, "Ada", { system: { pace: "ask" } });
  await run(gm, ada, { type: "afflict", affliction: { ...fever, outcome: "death" } });
  await advance(gm, "20 days");
  const infirmary = await openInfirmary(gm);
  await press(infirmary, "Skip");
  await press(gm.locator(".malady-ask"), "Postpone");
  await says(infirmary, "Skipped for 1 of 1.");
  expect(await inspect(gm, ada)).toMatchObject({ held: null, cases: { "marsh-fever": { outcomeAt: 27 * DAY } } });
});
