import { readFileSync } from "node:fs";
import type { Locator, Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { button, cards, dropOn, expectCount, expectText, lastCard, openHud, pressInChat, token } from "../board.ts";
import { expectAccessible, idle } from "../helpers.ts";
import { fixDice, ready, reload } from "../table.ts";
import { addShorthand, advance, DND5E_VERSIONS, give, ID, numbersOf, openAddon, runOn, staged } from "./addon.ts";

// The add-on as a table meets it: through its interface.

const [OLD, NEW] = DND5E_VERSIONS;
const dialog = (page: Page): Locator => page.locator("dialog");
const panel = (page: Page): Locator => page.locator(".m-patient");
const clock = (page: Page): Promise<number> => page.evaluate(() => game.time.worldTime / 86_400);
const rest = (page: Page, name: string) => page.evaluate((name) => named(name).longRest({ dialog: false }), name);
const AGUE = staged("Ague", [{ length: "1 day" }, { length: "1 day" }], { alias: "a chill", save: { dc: 12 } });

async function pressInHeader(sheet: Locator, name: string): Promise<void> {
  await button(sheet, "Toggle Controls").click();
  await button(sheet, name).click();
}

async function toggleModule(gm: Page): Promise<void> {
  await button(gm, "Settings").click();
  await Promise.all([gm.waitForEvent("load"), gm.getByLabel("Enable Malady Afflictions").click()]);
  await ready(gm);
}

describe.each(DND5E_VERSIONS)("dnd5e $hostVersion on v$generation", (version) => {
  test("a dropped disease is secret until a long rest brings its onset, and the player then rolls with dnd5e's dice", async () => {
    const { gm, join } = await openAddon(version);
    const player = await join("player1");
    await fixDice(gm, "d4=1");
    await dropOn(gm, "Sewer Plague (2024)", "Hedda");
    await expectText(lastCard(gm), /Sewer Plague/);
    await token(player, "Hedda").press("Enter");
    await pressInHeader(player.locator(".sheet"), "Afflictions");
    await expectCount(panel(player), 1);
    expect(await player.locator("body").innerText()).not.toMatch(/Sewer|weakness/i);

    // One question for the whole party's night.
    await rest(player, "Hedda");
    await rest(player, "Isaude");
    await idle(player);
    await expectCount(dialog(gm), 1);
    await button(dialog(gm), "Always").click();
    await expectText(panel(player), /A weakness at dawn.*To apply by hand: half healing/s);
    await idle(gm);
    await rest(gm, "Corin");
    await idle(gm);
    expect([await clock(gm), (await numbersOf(gm, "Hedda")).exhaustion]).toEqual([1, 1]);
    await rest(player, "Hedda");
    await expect.poll(() => clock(gm)).toBe(2);

    await expectText(panel(player), /Constitution save/);
    await expectAccessible(player, ".m-patient");

    // Cancelling dnd5e's dialog answers nothing. Then 8 + 4 − 2 for exhaustion misses DC 11.
    await button(panel(player), "Roll").click();
    await button(dialog(player), "No").click();
    await fixDice(player, "d20=8");
    await button(panel(player), "Roll").click();
    await button(dialog(player), "Yes").click();
    await expect.poll(async () => (await numbersOf(player, "Hedda")).exhaustion).toBe(2);
    await expectText(player.locator(".chat-log"), /Con save(?!, DC)/);
    await button(lastCard(gm), "Undo").click();
    await expect.poll(async () => (await numbersOf(gm, "Hedda")).exhaustion).toBe(1);
  });

  test("the self-check passes, and leaves nothing behind", { timeout: 120_000 }, async () => {
    const { gm } = await openAddon({ ...version, world: "sample" });
    const sizes = () => gm.evaluate(() => ["actors", "journal", "scenes", "messages"].map((kind) => game[kind].size));
    const before = await sizes();
    await button(gm, "Settings").click();
    await button(gm, "Run the self-check").click();
    await button(gm, "Copy the report").waitFor({ timeout: 100_000 });
    const report = await gm.getByLabel("For a bug report").inputValue();
    expect(report).toMatch(/ 0 failed, 3 skipped/);
    expect(await sizes()).toEqual(before);
  });

  test("removing its traces leaves a working world, with the cards as text", async () => {
    const { gm } = await openAddon(version);
    const flux = staged("Flux", [{ harm: [{ dice: 3 }], conditions: [{ name: "exhaustion", value: 2 }] }]);
    for (const name of ["Corin", "Ditch Rat"]) await give(gm, name, flux);
    await gm.evaluate(async (id) => {
      await api.places.save({ name: "Fen", population: 50 });
      await named("Ditch Rat")
        .items.getName("Bite")
        .update({ [`flags.${id}.carries`]: "flux" });
      const page = { name: "Flux", type: `${id}.affliction` };
      await JournalEntry.createDocuments([
        { name: "Flux", pages: [page] },
        { name: "Notes", pages: [page, { name: "Day one", type: "text" }] },
      ]);
    }, ID);
    await button(gm, "Settings").click();
    await button(gm, "Remove Malady's traces…").click();
    await expectText(dialog(gm), /tokens: 2.*pages: 2.*Export first/s);
    await button(dialog(gm), "Remove").click();
    await expectText(gm.locator("#notifications"), /traces are removed/);
    await idle(gm);
    expect(await numbersOf(gm, "Corin")).toMatchObject({ hp: 11, effects: [] });
    for (const name of ["Corin", "Ditch Rat"])
      await expect.poll(async () => (await numbersOf(gm, name)).statuses).toEqual([]);
    const left = await gm.evaluate(() =>
      JSON.stringify(["actors", "scenes", "journal", "messages"].map((kind) => game[kind].contents)),
    );
    expect(left).not.toContain(`"${ID}`);
    await toggleModule(gm);
    await expectText(gm.locator(".chat-log"), /Corin.*Loses hit points. · 14 → 11/s);
    expect(await gm.evaluate(() => game.journal.contents.map(({ pages }) => pages.size))).toEqual([1]);
  });
});

test("enabling it, and a fight among the healthy, write to no actor and make no document", async () => {
  const { gm } = await openAddon(NEW);
  await toggleModule(gm);
  await toggleModule(gm);
  const kinds = () => gm.evaluate(() => [...new Set(practice.writes.splice(0).map(({ kind }) => kind))]);
  await idle(gm);
  expect(await kinds()).toEqual(["Setting"]);
  await gm.evaluate(async () => {
    const combat = await Combat.create({});
    await combat.createEmbeddedDocuments(
      "Combatant",
      ["Hedda", "Corin", "Isaude"].map((name, place) => ({
        actorId: game.actors.getName(name).id,
        initiative: 20 - place,
      })),
    );
    await combat.startCombat();
    await combat.nextRound();
  });
  await idle(gm);
  expect((await kinds()).filter((kind) => !/^Combat|Setting/.test(kind))).toEqual([]);

  // One who is poisoned joins in, and saves at the end of its own turn.
  const venom = staged("Venom", [{ length: "1 round" }], { subtype: "poison", save: { dc: 5 } });
  await gm.evaluate(
    ([id, affliction]) => game.modules.get(id).api.run(game.actors.getName("Corin"), { type: "afflict", affliction }),
    [ID, venom],
  );
  await fixDice(gm, "d20=15");
  for (const step of ["nextRound", "nextTurn", "nextTurn"]) {
    expect(await gm.evaluate(() => game.actors.getName("Corin").effects.size)).toBe(1);
    await gm.evaluate((step) => game.combats.contents[0][step](), step);
    await idle(gm);
  }
  expect(await gm.evaluate(() => game.actors.getName("Corin").effects.size)).toBe(0);
});

test("a bite that carries a disease offers the GM the exposure, which the player rolls blind", async () => {
  const { gm, join } = await openAddon(OLD);
  const player = await join("player1");
  await token(gm, "Ditch Rat").press("Enter");
  await gm.getByRole("link", { name: "Bite" }).click();
  await pressInHeader(gm.locator(".sheet").last(), "Carries…");
  await dialog(gm).getByLabel("Affliction").selectOption({ label: "Sewer Plague (2024)" });
  await button(dialog(gm), "Save").click();
  await player.waitForFunction((id) => named("Ditch Rat").items.getName("Bite").flags[id], ID);

  await player.evaluate(() => practice.strike(named("Ditch Rat").items.getName("Bite"), named("Hedda")));
  await button(gm, "Expose to it").dblclick();
  await expectCount(button(gm, "Expose to it"), 0);
  const posted = await player.evaluate(() => game.messages.filter(({ isRoll }) => isRoll).length);
  await fixDice(player, "d20=2");
  await fixDice(gm, "d4=3");
  await button(cards(player), "Roll").click();
  await expectText(dialog(player), /Con save(?!, DC)/);
  await button(dialog(player), "Yes").click();
  await expectText(lastCard(gm), /Sewer Plague.*6.*11/s);
  expect(await gm.evaluate(() => api.inspect(named("Hedda")))).toMatchObject({
    held: null,
    cases: { "sewer-plague-2024": { phase: "incubating" } },
  });
  expect(await player.evaluate(() => game.messages.filter(({ isRoll }) => isRoll).length)).toBe(posted);
  expect(await player.locator("body").innerText()).not.toMatch(/Sewer|weakness/i);
});

test("when dnd5e's own calls fail, the GM is told which, and the case goes on", async () => {
  const { gm, errors } = await openAddon(NEW);
  await give(gm, "Corin", AGUE);
  await advance(gm, "1 day");
  await gm.evaluate(() => void (named("Corin").rollSavingThrow = named("Corin").calculateDamage = undefined));
  await fixDice(gm, "d20=3");
  await pressInChat(gm, "Roll");
  await expectText(gm.locator("#notifications"), /could not roll the save.*so Malady has rolled it/);
  await expect.poll(() => gm.evaluate(() => api.inspect(named("Corin")).cases.ague.stage)).toBe(2);
  await give(gm, "Corin", staged("Burn", [{ harm: [{ dice: 3, type: "fire" }] }]));
  await expectText(lastCard(gm), /Apply the damage by hand/);
  await expectText(gm.locator("#notifications"), /could not work out the damage/);
  expect([(await numbersOf(gm, "Corin")).hp, errors]).toEqual([14, []]);
});

test("a healer treats from the Token HUD's panel, and a page is edited in the shared editor and keeps its key", async () => {
  const { gm } = await openAddon(OLD);
  await give(gm, "Corin", AGUE);
  await button(await openHud(gm, "Corin"), "Afflictions").click();
  await fixDice(gm, "d100=21");
  await button(panel(gm), "Treat").click();
  await expectText(dialog(gm), /Isaude \(55\).*Corin \(35\).*Hedda \(30\)/s);
  await button(dialog(gm), "Treat").click();
  await expect.poll(async () => (await numbersOf(gm, "Corin")).effects).toEqual(["Ague"]);
  await runOn(gm, "Corin", { type: "dismiss", case: "ague" });
  await button(panel(gm), "Close Window").click();

  await button(gm, "Compendia").click();
  await gm.locator("#compendium-search").fill("Marsh Fever");
  await gm.locator("#compendium a").first().click();
  await gm.locator(".journal-entry [data-action=copy]").click();
  const editor = gm.locator("form.m-item");
  const stored = () =>
    gm.evaluate(() => game.journal.contents.map(({ name, pages }) => [name, pages.contents[0].system.key]));
  // A copy takes its key from its first name of its own.
  for (const name of ["Fen Ague", "Bog Ague"]) {
    await editor.locator("[data-field=name]").fill(name);
    await editor.locator("[data-field=name]").blur();
    await expect.poll(stored).toEqual([[name, "fen-ague"]]);
  }
});

test("the GM chooses a regimen, gives a dose, rolls the ward and takes it back, hit points included", async () => {
  const { gm } = await openAddon(NEW);
  const stages = [{ length: "1 day" }, { harm: [{ dice: 4 }] }];
  for (const name of ["Corin", "Hedda"]) await give(gm, name, staged("Ague", stages, { save: { dc: 20 } }));
  await button(await openHud(gm, "Corin"), "Afflictions").click();
  await panel(gm).locator("[data-action=regimen][value=nursed]").click();
  await button(panel(gm), "Give a dose").click();
  await dialog(gm).getByLabel("Medicine").selectOption({ label: "Eyebright Ointment" });
  await button(dialog(gm), "Give it").click();
  await expectText(lastCard(gm), /Takes Eyebright Ointment/);
  expect(await gm.evaluate(() => api.inspect(named("Corin")).regimen)).toBe("nursed");
  await button(panel(gm), "Close Window").click();

  const points = () => gm.evaluate(() => ["Corin", "Hedda"].map((name) => numbers(named(name)).hp));
  await advance(gm, "1 day");
  await gm.evaluate(() => api.open("infirmary"));
  const infirmary = gm.getByRole("dialog", { name: "Infirmary" });
  await fixDice(gm, "d20=2", "d20=2");
  await button(infirmary, "Roll next").click();
  await expect.poll(points).toEqual([10, 24]);
  await button(infirmary, "Undo").click();
  await expect.poll(points).toEqual([14, 28]);
});

test("an import makes journal pages, which can be given and exported, and a card's name opens the panel", async () => {
  const { gm } = await openAddon(NEW);
  await button(gm, "Journal").click();
  await button(gm, "Import afflictions").click();
  await gm.getByLabel("Or paste rows").fill("name,healingRate\nReed Cough,4");
  await button(gm, "Import 1").click();
  await gm.getByRole("link", { name: "Reed Cough" }).waitFor();
  await button(gm.locator("#malady-import"), "Close Window").click();
  await gm.getByRole("link", { name: "Reed Cough" }).dragTo(token(gm, "Ditch Rat"));
  await button(gm, "Export afflictions").click();
  await expect.poll(() => gm.locator("#malady-export").evaluate((app) => app.textContent)).toContain("Reed Cough");
  await button(gm.locator("#malady-export"), "Close Window").click();
  await button(gm, "Chat").click();
  await lastCard(gm)
    .getByRole("button", { name: /Ditch Rat/ })
    .click();
  await expectText(panel(gm), /Reed Cough/);
});

test("under the 2014 rules, the third level of exhaustion gives disadvantage as soon as it is reached", async () => {
  const { gm } = await openAddon(OLD);
  await Promise.all([
    gm.waitForEvent("load"),
    gm.evaluate(() => void game.settings.set("dnd5e", "rulesVersion", "legacy")),
  ]);
  await ready(gm);
  await addShorthand(gm);
  const stages = [1, 3].map((value) => ({ length: "1 day", conditions: [{ name: "exhaustion", value }] }));
  await give(gm, "Ditch Rat", staged("Flux", stages, { save: { dc: 12 } }));
  await fixDice(gm, "d20=2", "d20=20", "d20=2", "d20=20", "d20=2");
  await advance(gm, "2 days");
  await advance(gm, "1 day");
  expect((await numbersOf(gm, "Ditch Rat")).exhaustion).toBe(3);
});

test("an unknown version of dnd5e runs as any system would, and says so", async () => {
  const { gm } = await openAddon({ ...NEW, hostVersion: "7.0.0" });
  await expectText(gm.locator("#notifications"), /not written for .* 7\.0\.0/);
  await give(gm, "Corin", staged("Burn", [{ harm: [{ dice: 3 }], effects: [{ stat: "fatigue", change: 5 }] }]));
  await expectText(lastCard(gm), /−1 to checks and saves.*Apply the damage by hand/s);
  expect(await numbersOf(gm, "Corin")).toMatchObject({ hp: 14, save: 0, effects: ["An unknown ailment"] });
});

test("the host in the architecture's worked example runs", async () => {
  const { gm, context } = await openAddon({ host: "plain" });
  const example = /## Adding a host\n.*?```js\n(.*?)```/s.exec(readFileSync("docs/architecture.md", "utf8"))![1];
  await context.route(`**/modules/${ID}/malady.mjs`, async (route) =>
    route.fulfill({ contentType: "text/javascript", body: `{${example}}\n${await (await route.fetch()).text()}` }),
  );
  await reload(gm);
  await addShorthand(gm);
  await give(gm, "Corin", staged("Rot", [{ harm: [{ dice: 5 }], drain: 2 }]));
  expect(await gm.evaluate(() => ({ ...named("Corin").system.hp }))).toEqual({ value: 7, max: 10 });
});
