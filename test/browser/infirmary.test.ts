import { describe, expect, it } from "vitest";
import { advance, createActor, expectAccessible, inspect, run } from "./helpers.ts";
import { createVillage, fever, namesIn, openInfirmary, placeInRow, press, seedDice, WINDOW } from "./infirmary.ts";
import { GENERATIONS, openTable } from "./table.ts";

const afflict = (rest = {}) => ({ type: "afflict", affliction: { ...fever, ...rest } });

describe("the Infirmary", () => {
  it.each(GENERATIONS)("opens from the directory and by its keys, for a GM alone, on v%i", async (generation) => {
    const { gm, join } = await openTable({ generation });
    await gm.getByText("Actors", { exact: true }).click();
    await createActor(gm, "Ada");
    await press(gm.locator("#actors"), "Infirmary");
    await gm.getByText("Nobody is sick, poisoned or wounded").waitFor();
    await gm.locator(`${WINDOW} [data-action=close]`).click();
    await gm.waitForSelector(WINDOW, { state: "detached" });
    await gm.keyboard.press("Shift+I");
    await gm.waitForSelector(WINDOW);
    expect(await gm.locator(".malady-open-infirmary").count()).toBe(1);

    const player = await join("player1");
    await player.keyboard.press("Shift+I");
    await expect(player.evaluate(() => game.system.api.open("infirmary"))).rejects.toThrow("Only a GM");
    expect(await player.locator(`${WINDOW}, .malady-open-infirmary`).count()).toBe(0);
  });

  it("lists all who ail by danger, unlinked tokens too, and searches, filters and follows the world", async () => {
    const { gm } = await openTable();
    const [mild, grave, dying, carrier, well] = await Promise.all(
      ["Mila", "Émile", "Dirk", "Cara", "Wes"].map((name) => createActor(gm, name)),
    );
    const rat = await createActor(gm, "Rat", { type: "npc" });
    await run(gm, rat, afflict({ name: "Rat Bane", subtype: "poison", healingRate: 3 }));
    const [token] = await placeInRow(gm, [[rat, 0, "Big Rat"]]);
    await run(gm, mild, afflict({ healingRate: 5 }));
    await run(gm, grave, afflict({ healingRate: 2 }));
    await run(gm, carrier, afflict({ name: "Pox", dormant: true }));
    await run(gm, dying, { type: "wound", count: 8 });
    const infirmary = await openInfirmary(gm);
    const listed = () => expect.poll(() => namesIn(infirmary));
    await listed().toEqual(["Dirk", "Émile", "Big Rat", "Mila", "Cara"]);

    const { death } = await gm.evaluate((given) => game.system.api.prognosis(given), { ...fever, healingRate: 2 });
    const row = await infirmary.getByRole("row", { name: /Émile/ }).textContent();
    for (const words of [
      "HR 2",
      "Next test in 1d",
      "Ends in 12d, if they live",
      `${Math.round(death * 100)}%`,
      "Untreated",
    ])
      expect(row).toContain(words);
    expect(await infirmary.getByRole("row", { name: /Dirk/ }).textContent()).toContain("4 turns");

    await infirmary.getByRole("searchbox").pressSequentially("marsh emil");
    await listed().toEqual(["Émile"]);
    await press(infirmary, "Poisoned 0");
    await press(infirmary, "Clear the filters");
    await listed().toHaveLength(5);
    expect(await infirmary.getByRole("searchbox").inputValue()).toBe("");
    await infirmary.getByLabel("Kind of actor").selectOption("NPCs");
    await listed().toEqual(["Big Rat"]);
    await infirmary.getByLabel("Kind of actor").selectOption("Everyone");
    await infirmary.getByLabel("Affliction", { exact: true }).selectOption("Marsh Fever");
    await listed().toEqual(["Émile", "Mila"]);

    await run(gm, well, afflict({ healingRate: 1 }));
    await run(gm, grave, { type: "remedy", case: "marsh-fever", strength: "magic" });
    await listed().toEqual(["Wes", "Mila"]);
    await press(infirmary, "Recovered 1");
    await listed().toEqual(["Émile"]);
    await infirmary.getByLabel("Affliction", { exact: true }).selectOption("Any affliction");
    await press(infirmary, "All 5");
    await infirmary.getByRole("searchbox").fill("emile");
    await listed().toEqual(["Émile"]);
    await infirmary.getByRole("searchbox").clear();
    await gm.evaluate(
      async ([gone, copy, renamed]) => {
        await fromUuidSync(gone).delete();
        await fromUuidSync(copy).token.update({ name: "King Rat" });
        await fromUuidSync(renamed).update({ name: "Westley" });
      },
      [dying, token, well],
    );
    await listed().toEqual(["Westley", "King Rat", "Mila", "Cara"]);
    await gm.evaluate((copy) => fromUuidSync(copy).token.delete(), token);
    await listed().toEqual(["Westley", "Rat", "Mila", "Cara"]);
    expect(await infirmary.getByRole("row", { name: /Rat Bane/ }).textContent()).toContain("Template");
  });

  it("advances by an amount, or until something happens to a character", async () => {
    const { gm } = await openTable();
    const ada = await createActor(gm, "Ada");
    const [villager] = await createVillage(gm, 1);
    await run(gm, ada, afflict({ incubation: "50 hours" }));
    await run(gm, villager, afflict({ incubation: "30 hours", healingRate: null }));
    const infirmary = await openInfirmary(gm);
    const hours = () => expect.poll(() => gm.evaluate(() => game.time.worldTime / 3600));
    const amount = infirmary.getByLabel("Time to advance by");

    await amount.fill("soon");
    await amount.press("Enter");
    await gm.locator("#notifications").getByText('"soon" is not a length of time').waitFor();
    await amount.fill("1 day and 2 hours");
    await press(infirmary, "Advance");
    await hours().toBe(26);
    await infirmary.getByText("Next: Ada, Onset, in 1 day.").waitFor();
    await press(infirmary, "Until something happens");
    await hours().toBe(50);
    await press(infirmary, "Until something happens");
    await hours().toBe(74);
    await infirmary.getByText("Ada has a roll waiting.").waitFor();
    expect(await inspect(gm, ada)).toMatchObject({ held: "course" });
    await press(infirmary, "Undo");
    await hours().toBe(50);
  });

  it("draws a few rows of 2,000, keeps its place and the focus as they change, and tells what a digest only counted", async () => {
    const { gm } = await openTable();
    const villagers = await createVillage(gm, 2000);
    await run(gm, villagers, afflict());
    await seedDice(gm, 5);
    const infirmary = await openInfirmary(gm);
    await infirmary.getByText("For all 2000").waitFor();
    expect((await namesIn(infirmary)).length).toBeLessThan(40);

    const list = infirmary.getByRole("table");
    for (const row of [9, 700, 706, 690]) {
      await list.evaluate((element, top) => element.scrollTo(0, top), row * 52);
      await infirmary.getByLabel(`Select Villager ${row + 12}`, { exact: true }).waitFor({ state: "attached" });
      await expect.poll(async () => (await namesIn(infirmary))[4]).toBe(`Villager ${row}`);
      const names = await namesIn(infirmary);
      expect(names).toEqual(names.map((_, index) => `Villager ${row - 4 + index}`));
      const [inSight, frame] = [await list.locator(".m-who").nth(4).boundingBox(), await list.boundingBox()];
      expect(Math.abs(inSight.y - frame.y - 32)).toBeLessThan(10);
    }
    await list.evaluate((element) => element.scrollTo(0, element.scrollHeight));
    const last = infirmary.getByLabel("Select Villager 1999");
    await last.check();
    const top = await list.evaluate(({ scrollTop }) => scrollTop);
    await run(gm, villagers[1998], { type: "adjust", case: "marsh-fever", healingRate: 5 });
    await expect.poll(async () => (await namesIn(infirmary)).slice(-2)).toEqual(["Villager 1999", "Villager 1998"]);
    expect(await list.evaluate(({ scrollTop }) => scrollTop)).toBe(top);
    expect(await last.evaluate((box) => [box.checked, box === document.activeElement])).toEqual([true, true]);

    await gm.locator(`${WINDOW} [data-action=close]`).click();
    await advance(gm, "1 day");
    await press(gm.locator("#chat"), "See everyone in the Infirmary");
    await infirmary.getByRole("searchbox").fill("villager 1234");
    await press(infirmary, /^Villager 1234/);
    await infirmary
      .locator(".m-lately")
      .getByText(/Rolled \d+, needing 40/)
      .waitFor();
  }, 120_000);

  it("answers for one patient from its detail", async () => {
    const { gm } = await openTable();
    const [ada, bo] = [await createActor(gm, "Ada"), await createActor(gm, "Bo")];
    await run(gm, [ada, bo], afflict());
    await run(gm, ada, afflict({ name: "Pox", dormant: true }));
    await advance(gm, "1 day");
    const detail = (await openInfirmary(gm, ada)).getByRole("region", { name: "Ada" });
    await press(detail, "Skip");
    await expect.poll(async () => (await inspect(gm, ada)).held).toBeNull();
    await press(detail, "Wake");
    await expect.poll(() => detail.getByRole("button", { name: "Reveal" }).count()).toBe(2);
    await press(detail.locator(".m-ailment", { hasText: "Pox" }), "Reveal");
    await expect
      .poll(async () => (await inspect(gm, ada)).cases)
      .toMatchObject({ pox: { diagnosed: true }, "marsh-fever": { diagnosed: false } });
    expect(await inspect(gm, bo)).toMatchObject({ held: "course" });
    await press(detail, "Close the patient's detail");
    await expect.poll(() => gm.evaluate(() => document.activeElement.value)).toBe(ada);
  });

  it.each(["light", "dark"] as const)(
    "keeps HTML in names as text, and is accessible, in the %s theme",
    async (theme) => {
      const { gm } = await openTable({ theme });
      const infirmary = await openInfirmary(gm);
      const check = async (selector = WINDOW) => {
        await expectAccessible(gm, selector);
        expect(await gm.locator(`${selector} :is(u, [data-tooltip])`).count()).toBe(0);
      };
      await check();

      const name = `<u>Ada</u> "{name}" & 'co'`;
      const ada = await createActor(gm, name, { system: { physician: 60 } });
      const [bo, cy] = await createVillage(gm, 2);
      const disease = { name: `<u>Pox</u>"`, alias: "<u>Spots</u>", symptoms: "<u>Itch</u>", outcome: "death" };
      await run(gm, ada, afflict(disease));
      await run(gm, ada, { type: "damage", amount: 5, damageType: "sharp" });
      await advance(gm, "1 day");
      await run(gm, bo, { ...afflict({ ...disease, incubation: "2 days" }), source: ada });
      await run(gm, cy, { type: "wound", count: 7 });
      await infirmary.getByLabel(`Select ${name}`).check();
      await expect.poll(() => namesIn(infirmary)).toHaveLength(3);
      expect(await namesIn(infirmary)).toContain(name);
      await check();
      await infirmary.locator(".m-who", { hasText: name }).click();
      await infirmary.getByRole("heading", { name: disease.name }).waitFor();
      await check();

      await press(infirmary, "Who was exposed?");
      await gm.locator("#malady-exposure").getByLabel("Group").selectOption("Folder: <i>Hollowmere</i>");
      await gm.getByText("has it already").waitFor();
      await check("#malady-exposure");
      await gm.locator("#malady-exposure [data-action=close]").click();
    },
  );
});
