import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { button, expectCount, expectText } from "../board.ts";
import { expectAccessible } from "../helpers.ts";
import { openTable } from "../table.ts";

async function openFromDirectory(gm, label, name) {
  await gm.click("[data-panel=journal]");
  await button(gm, label).click();
  return gm.locator(`#malady-${name}`);
}

/** Each journal entry as "folder/entry/page:Healing Rate". */
const journal = (gm) =>
  gm.evaluate(() =>
    game.journal.contents
      .flatMap(({ folder, name, pages }) =>
        pages.map((page) => `${folder?.name ?? ""}/${name}/${page.name}:${page.system.healingRate}`),
      )
      .sort(),
  );

test.each([
  ["dnd5e", 13],
  ["plain", 14],
])("in %s, an import makes and updates journal pages, is exported, and is undone", async (host, generation) => {
  const { gm } = await openTable({ host, generation });
  const window = await openFromDirectory(gm, "Import afflictions", "import");
  const status = window.getByRole("status");
  async function importRows(rows, count) {
    await window.getByLabel("Or paste rows").fill(rows);
    await button(window, `Import ${count}`).click();
    await expectText(status, "They are in the Journal directory.");
  }
  await importRows("name,key,HR,traumas,folder\nAgue,ague,4,Clouded Eyes,Fen\nGout,gout,3,,", 2);
  const first = ["/Gout/Gout:3", "Fen/Ague/Ague:4"];
  expect(await journal(gm)).toEqual(first);

  await importRows("name,key,HR,folder\nQuartan,ague,2,Bog\nGout,gout,5,\nPox,pox,1,", 3);
  expect(await journal(gm)).toEqual(["/Gout/Gout:5", "/Pox/Pox:1", "Bog/Quartan/Quartan:2"]);
  const notes = await gm.evaluate(async () => {
    const [page] = await game.journal.getName("Pox").createEmbeddedDocuments("JournalEntryPage", [{ name: "Notes" }]);
    return page.uuid;
  });
  await button(window, "Undo import").click();
  await expectText(status, "Pox has changed since");
  await gm.evaluate((uuid) => fromUuidSync(uuid).delete().then(Boolean), notes);
  await button(window, "Undo import").click();
  await expectText(status, "undone");
  expect(await journal(gm)).toEqual(first);
  expect(await gm.evaluate(() => game.folders.map(({ name, type }) => `${type} ${name}`))).toEqual([
    "JournalEntry Fen",
  ]);
  await window.locator("[data-action=close]").click();

  const exporting = await openFromDirectory(gm, "Export afflictions", "export");
  await expectText(exporting.locator("[name=exportSet]"), /Folder: Fen \(1\) Compendium: Afflictions \(\d{3}\)/);
  const [download] = await Promise.all([gm.waitForEvent("download"), button(exporting, "Download").click()]);
  expect(readFileSync(await download.path(), "utf8")).toMatch(
    /\nAgue,ague,.*Clouded Eyes.*effects.*Fen\r?\nGout,gout,/is,
  );
});

test("in pf2e, a dropped Item is imported, found in the library and given", async () => {
  const { gm } = await openTable({ host: "pf2e", world: "sample" });
  const window = await openFromDirectory(gm, "Import afflictions", "import");
  const dataTransfer = await gm.evaluateHandle(() => {
    const { uuid } = game.actors.contents
      .flatMap(({ items }) => items.contents)
      .find(({ slug }) => slug === "ditch-fever");
    const dragged = new DataTransfer();
    dragged.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
    return dragged;
  });
  await window.dispatchEvent("drop", { dataTransfer });
  await button(window, "Import 1").click();
  await expectText(window.getByRole("status"), "New: 1.");
  await window.locator("[data-action=close]").click();

  const library = await openFromDirectory(gm, "Affliction library", "library");
  await library.getByRole("searchbox").fill("ditch fever enfeebled");
  await library.locator("[data-busy=false]").waitFor();
  await expectText(library.getByRole("listitem"), /^Ditch Fever This world .* Shows after 1 day Give Expose$/);
  await gm.evaluate(() => void canvas.scene.tokens.getName("Corin").object.control());
  await library.getByRole("button", { name: /^Give/ }).click();
  await expectText(library.getByRole("status"), "Gave Ditch Fever to Corin.");
  await button(library, "Ditch Fever").click();
  const sheet = gm.locator(".application", { has: gm.locator("[data-action=editImage]") });
  await expect.poll(() => sheet.locator("[data-action=editImage]").evaluate((img) => img.naturalWidth)).not.toBe(0);
  await button(sheet, "Close Window").click();

  await library.getByRole("searchbox").fill("malaria");
  await button(library, "Edit a copy of Marsh Fever").click();
  await expectCount(button(library, "Marsh Fever"), 2);
  await expectAccessible(gm, "#malady-library");
  await gm.evaluate(() => game.journal.getName("Marsh Fever").delete().then(Boolean));
  await expectCount(button(library, "Marsh Fever"), 1);
});
