import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { button, expectText, lastCard } from "../board.ts";
import { fixDice, GENERATIONS } from "../table.ts";
import { advance, give, openAddon, staged, undo } from "./addon.ts";

const heddaOn = (page: Page) =>
  page.evaluate(() => ({ hp: named("Hedda").system.hp.value, statuses: [...named("Hedda").statuses] }));

test.each(GENERATIONS)(
  "on v%i an unknown game runs unmapped, and its set-up previews each choice",
  async (generation) => {
    const table = await openAddon({ host: "plain", generation });
    const [gm, player] = [table.gm, await table.join("player1")];
    await expectText(gm.locator("#notifications"), /Set up this game/);
    expect(await player.locator("#notifications").innerText()).toBe("");
    const effects = [{ status: "blind" }, { status: "prone" }];
    await give(gm, "Hedda", staged("Rot", [{ harm: [{ dice: 3 }], effects }]));
    await expectText(lastCard(player), /To apply by hand.*Prone.*Apply the damage by hand/);
    expect(await heddaOn(gm)).toEqual({ hp: 18, statuses: expect.arrayContaining(["blind"]) });

    await gm.evaluate(() => api.open("setup"));
    const setup = gm.locator("#malady-setup");
    await expectText(setup, /Hedda has 18 of 18/);
    await setup.getByLabel("Show the results for").selectOption({ label: "Corin" });
    await setup.locator("[name=path][data-of=vigor]").selectOption("hp.max");
    await expectText(setup, /Corin has 12, and saves at \+1/);
    await setup.getByLabel("Endurance is written as").selectOption("die");
    await expectText(setup, /Corin has 16, and saves at \+3/);
    await setup.getByText("Statuses").click();
    await setup.locator("[data-of=prone]").selectOption("sleep");
    await setup.locator("[data-of=blind]").selectOption("");
    await button(setup, "Save").click();
    await expect.poll(async () => (await heddaOn(player)).statuses).toContain("sleep");
    expect((await heddaOn(gm)).statuses).not.toContain("blind");

    // Harm that was told is not dealt again.
    await give(gm, "Hedda", staged("Bite", [{ harm: [{ dice: 5 }] }]));
    expect((await heddaOn(gm)).hp).toBe(13);
    await undo(gm);
    expect((await heddaOn(gm)).hp).toBe(18);
  },
);

test("a score typed on the panel is the GM's alone, counts on a save, and can be emptied", async () => {
  const table = await openAddon({ host: "plain" });
  const [gm, player] = [table.gm, await table.join("player1")];
  await gm.evaluate(() => api.openPanel(named("Ferryman")));
  const box = gm.locator(".m-patient").getByLabel("Endurance", { exact: true });
  const type = async (typed: string) => (await box.fill(typed), box.press("Enter"));
  await type("strong");
  await expectText(gm.locator("#notifications"), /Endurance must be a whole number/);
  await type("18");
  await expect.poll(() => box.getAttribute("value")).toBe("18");
  await give(gm, "Ferryman", staged("Flux", [{ length: "1 day" }], { save: { attribute: "vigor", dc: 14 } }));
  await fixDice(gm, "d20=10");
  await advance(gm, "1 day");
  expect(await gm.evaluate(() => named("Ferryman").effects.size)).toBe(0);
  await type("");
  await expect.poll(() => box.getAttribute("value")).toBe("");

  await player.evaluate(() => api.openPanel(named("Hedda")));
  expect(await player.locator(".m-patient .m-rating").count()).toBe(0);
});

test("a type that is left out takes no new cases, and loses none", async () => {
  const { gm } = await openAddon({ host: "plain" });
  await give(gm, "Hedda", staged("Rot", [{}]));
  await gm.evaluate(() => api.open("setup"));
  await gm.locator("#malady-setup").getByLabel("Hero").uncheck();
  await button(gm.locator("#malady-setup"), "Save").click();
  await expectText(gm.locator("#notifications"), /Malady is set up/);
  await expect(give(gm, "Corin", staged("Rot", [{}]))).rejects.toThrow(/Refusal/);
  expect(await gm.evaluate(() => Object.keys(api.inspect(named("Hedda")).cases))).toEqual(["rot"]);
});
