import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { block, codeIn, tableIn } from "../import/page.ts";
import { advance, createActor, inspect } from "./helpers.ts";
import { openTable } from "./table.ts";

const press = (within, name) => within.getByRole("button", { name, exact: true }).click();

/** A character whose token is the only one selected. */
async function aPatient(gm, name) {
  const uuid = await createActor(gm, name);
  await gm.evaluate(async (id) => {
    const actor = await fromUuid(id);
    const scene = game.scenes.active ?? (await Scene.create({ name: "Fen", active: true }));
    await scene.view();
    const [token] = await scene.createEmbeddedDocuments("Token", [(await actor.getTokenDocument()).toObject()]);
    token.object.control({ releaseOthers: true });
  }, uuid);
  return uuid;
}

async function importFile(gm, content) {
  await gm.evaluate(() => game.system.api.open("import"));
  const window = gm.locator("#malady-import");
  await window
    .locator("[type=file]")
    .setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer: Buffer.from(content) });
  await press(window, "Import 1");
  await window.getByText("Imported.").waitFor();
  await window.locator("[data-action=close]").click();
}

test("an affliction is written on its sheet, exported, edited, imported and given", async () => {
  const { gm } = await openTable();
  const patient = await aPatient(gm, "Mara");
  const sheetId = await gm.evaluate(async () => {
    const item = await Item.create({ name: "Grey Cough", type: "affliction" });
    return (await item.sheet.render({ force: true })).id;
  });
  const sheet = gm.locator(`[id="${sheetId}"]`);
  const field = (label) => sheet.getByLabel(label, { exact: true });
  for (const [label, typed] of Object.entries({ Alias: "=A dry cough", Incubation: "1,5 h", Duration: "4 days" })) {
    await field(label).fill(typed);
    await field(label).blur();
  }
  await field("Healing Rate").selectOption("4");
  const stored = () => gm.evaluate(() => game.items.map(({ _source }) => _source.system));
  await expect.poll(stored).toMatchObject([{ alias: "=A dry cough", incubation: "1,5 h", healingRate: 4 }]);

  await gm.evaluate(() => game.system.api.open("export"));
  const window = gm.locator("#malady-export");
  const [download] = await Promise.all([gm.waitForEvent("download"), press(window, "Download")]);
  await window.locator("[data-action=close]").click();
  const file = readFileSync(await download.path(), "utf8");
  expect(file).toContain("\r\nGrey Cough,grey-cough,'=A dry cough,");

  await importFile(gm, file.replace("Grey Cough", "Ash Cough").replace('"1,5 h"', "2 h"));
  expect(await stored()).toMatchObject([{ alias: "=A dry cough", incubation: "2 h", duration: "4 days" }]);
  await expect.poll(() => field("Incubation").inputValue()).toBe("2 h");

  await press(sheet, "Give to selected");
  const course = async () => (await inspect(gm, patient)).cases["grey-cough"];
  await expect.poll(course).toMatchObject({ phase: "incubating", onsetAt: 7200, healingRate: 4 });
  await advance(gm, "2 h");
  expect(await course()).toMatchObject({ phase: "symptomatic" });
});

test("the manual's spreadsheet imports, and its buttons do what it says", async () => {
  const { gm } = await openTable();
  await importFile(gm, block("csv"));
  const [afflict, expose, , condition] = tableIn("Buttons in journals and chat").map(([code]) => codeIn(code)[0]);
  const pressFor = async (name, content) => {
    const patient = await aPatient(gm, name);
    const id = await gm.evaluate(async (text) => (await ChatMessage.create({ content: text })).id, content);
    await gm.locator(`[data-message-id="${id}"] [data-verb]`).click();
    return () => inspect(gm, patient);
  };
  await gm.click("[data-panel=chat]");
  await expect.poll(await pressFor("Mara", afflict)).toMatchObject({ cases: { "fen-ague": { phase: "incubating" } } });
  await expect.poll(await pressFor("Odo", expose)).toMatchObject({ held: "contagion" });
  await expect.poll(await pressFor("Pell", condition)).toMatchObject({ counters: { slow: 3 } });
});
