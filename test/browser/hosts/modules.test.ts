import { expect, test } from "vitest";
import { button, expectText, token } from "../board.ts";
import { expectAccessible } from "../helpers.ts";
import { openTable, ready, reload } from "../table.ts";

// How the practice table loads a module. These pin down the stand-in, not the add-on.

const ID = "malady-afflictions";

async function enable(gm, on: boolean) {
  await button(gm, "Settings").click();
  await Promise.all([gm.waitForEvent("load"), gm.getByLabel("Enable Malady Afflictions").click()]);
  await ready(gm);
  expect(await gm.evaluate((id) => game.modules.get(id).active, ID)).toBe(on);
}

test("a module's pages, packs, flags and socket exist only while it is enabled, and its pages come back", async () => {
  const { gm, join } = await openTable({ host: "plain", world: "sample" });
  const player = await join("player1");
  expect(await player.evaluate(() => [game.system.id, game.user.character.name])).toEqual(["plain", "Hedda"]);
  await player.evaluate((id) => game.socket.on(`module.${id}`, (data) => (globalThis.heard ??= data.word)), ID);
  const page = await gm.evaluate(async (id) => {
    game.socket.emit(`module.${id}`, { word: "hello" });
    await game.actors.getName("Hedda").setFlag(id, "probe", 1);
    const pack = game.packs.get(`${id}.afflictions`);
    const entry = await game.journal.importFromCompendium(pack, pack.index.getName("Marsh Fever")._id);
    const [{ type, system }] = entry.pages.contents;
    return [type, system.key, system instanceof foundry.abstract.TypeDataModel, (await fetch(system.img)).ok];
  }, ID);
  expect(page).toEqual([`${ID}.affliction`, "marsh-fever", true, true]);
  await expect.poll(() => player.evaluate(() => globalThis.heard)).toBe("hello");
  await player.close();

  const pages = () =>
    gm.evaluate(() => game.journal.contents.map(({ pages }) => [pages.size, pages.invalidDocumentIds.size]));
  await enable(gm, false);
  expect([await pages(), await gm.evaluate(() => game.packs.size)]).toEqual([[[0, 1]], 0]);
  await expect(gm.evaluate((id) => game.actors.getName("Hedda").getFlag(id, "probe"), ID)).rejects.toThrow(
    "not currently active",
  );
  await enable(gm, true);
  expect(await pages()).toEqual([[1, 0]]);
});

test("a page's own sheet is shown inside its journal entry, and edits in a window", async () => {
  const { gm } = await openTable({ host: "plain", generation: 13 });
  await gm.evaluate(async (id) => {
    const { apps, sheets } = foundry.applications;
    class Probe extends sheets.journal.JournalEntryPageSheet {
      _renderHTML = async () => (this.isView ? "Reading" : "Editing");
      _replaceHTML = (text, content) => (content.textContent = text);
    }
    apps.DocumentSheetConfig.registerSheet(JournalEntryPage, id, Probe, { types: [`${id}.trauma`], makeDefault: true });
    await JournalEntry.create({ name: "Scars", pages: [{ name: "Limp", type: `${id}.trauma` }] });
  }, ID);
  await button(gm, "Journal").click();
  await gm.getByRole("link", { name: "Scars" }).click();
  await expectText(gm.locator(".journal-entry"), /Limp.*Reading/);
  await button(gm, "Edit page").click();
  await expectText(gm.locator("form.journal-entry-page"), "Editing");
});

test("an affliction keeps its styles inside its journal entry", async () => {
  const { gm } = await openTable({ host: "dnd5e" });
  await gm.evaluate(async (id) => {
    const entries = await game.packs.get(`${id}.afflictions`).getDocuments();
    await entries.find(({ name }) => name === "Marsh Fever").sheet.render({ force: true });
  }, ID);
  const sheet = gm.locator(".journal-entry .m-item-sheet");
  expect(await sheet.evaluate((root) => getComputedStyle(root).display)).toBe("flex");
});

test.each([
  ["dnd5e", "getHeaderControlsApplicationV2"],
  ["pf2e", "getActorSheetHeaderButtons"],
] as const)("%s's sheet takes a header button from %s alone, and reports a drop", async (host, hook) => {
  const { gm } = await openTable({ host, world: "sample" });
  await gm.evaluate(() => {
    globalThis.heard = new Set();
    for (const name of ["getHeaderControlsApplicationV2", "getActorSheetHeaderButtons"])
      Hooks.on(name, (app) => app.document?.documentName === "Actor" && heard.add(name));
    Hooks.events.dropActorSheetData = [];
    Hooks.on("dropActorSheetData", (actor, _sheet, { type }) => (heard.add(`${type} on ${actor.name}`), false));
  });
  await token(gm, "Hedda").press("Enter");
  await button(gm, "Compendia").click();
  await gm.locator("#compendium-search").fill("Marsh Fever");
  await gm.locator("#compendium a").first().dragTo(gm.locator(".host-sheet"));
  expect(await gm.evaluate(() => [...heard])).toEqual([hook, "JournalEntry on Hedda"]);
  await expectAccessible(gm, ".host-sheet, #banner");
});

test("a flag that is unset on an unlinked token comes back from its base actor", async () => {
  const { gm } = await openTable({ host: "plain", world: "sample" });
  const flag = () => gm.evaluate(() => canvas.scene.tokens.getName("Ferryman").actor.getFlag("world", "sick"));
  await gm.evaluate(async () => {
    await game.actors.getName("Ferryman").setFlag("world", "sick", true);
    await canvas.scene.tokens.getName("Ferryman").actor.unsetFlag("world", "sick");
  });
  await reload(gm);
  expect(await flag()).toBe(true);
});

test("under our own system the add-on is off, and idle if turned on", async () => {
  const { gm } = await openTable();
  await enable(gm, true);
  expect(await gm.evaluate(() => CONFIG.JournalEntryPage.dataModels)).toEqual({});
});
