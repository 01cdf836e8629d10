import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { button, expectCount, expectText, token, uuidOf } from "./board.ts";
import { expectAccessible, inspect } from "./helpers.ts";
import { fixDice, openSharedTable, openTable } from "./table.ts";

const library = (gm) => gm.locator("#malady-library");
const row = (gm, name) =>
  library(gm)
    .getByRole("listitem")
    .filter({ has: button(gm, name) });

/** Resolves to the names on show, once all that was asked for is drawn. */
async function listed(gm) {
  await gm.evaluate(() => foundry.applications.instances.get("malady-library").render().then(Boolean));
  await library(gm).locator("[data-busy=false]").waitFor();
  return library(gm).locator("[data-action=openRow]").allInnerTexts();
}
const search = (gm, words) =>
  gm.evaluate((given) => game.system.api.open("library", given), words).then(() => listed(gm));
const choose = (gm, filter, label) =>
  library(gm)
    .locator(`[data-field=${filter}]`)
    .selectOption({ label })
    .then(() => listed(gm));
const create = (gm, written) =>
  gm.evaluate(
    (all) =>
      Item.createDocuments(all.map(({ name, ...system }) => ({ name, system, type: "affliction" }))).then(Boolean),
    written,
  );

describe("at the sample table", () => {
  let table, gm;
  beforeAll(async () => {
    table = await openSharedTable({ world: "sample" });
    gm = table.gm;
    await create(gm, [
      { name: "Zed <b>Sniffle</b>", tags: ["zedland", "Ship"], symptoms: "Éternuements.", duration: "3 days" },
      { name: "Zed Venom", tags: ["zedland"], subtype: "poison", duration: "10 minutes", outcome: "death" },
      { name: "Zed Broken", tags: ["zedland"], duration: "soon" },
      { name: "Zed Seed", tags: ["turnland"], duration: "1 day", becomes: "hydra-blood" },
    ]);
  });
  afterAll(() => table.close());

  test("it opens from the directory, and finds by name, symptom, tag and severity", async () => {
    await gm.click("[data-panel=items]");
    await button(gm, "Affliction library").click();
    await library(gm).locator("[data-field=search]:focus").waitFor();
    for (const words of ["swamp", "ship", "malaria", "dysentery", "rabies", "mild"])
      expect(await search(gm, words), words).not.toEqual([]);
    expect(new Set(await library(gm).locator(".m-rating .m-pill").allInnerTexts())).toContain("Nuisance");
    expect(await search(gm, "ETERNUEMENT")).toEqual(["Zed <b>Sniffle</b>"]);
    expect(await search(gm, "lethal zedland")).toEqual(["Zed Venom"]);
    await expectText(row(gm, "Zed Venom"), /Deadly 100% die Lasts about 10 minutes/);
    expect(await search(gm, "lethal turnland")).toEqual(["Zed Seed"]);
    expect(await search(gm, "xyzzy")).toEqual([]);
    await expectText(library(gm), "Nothing here matches");
    await expectAccessible(gm, "#malady-library");
  });

  test("a search that only a medicine or trauma answers goes to that list", async () => {
    for (const name of ["Chaulmoogra Oil", "Clouded Eyes"]) expect(await search(gm, name)).toContain(name);
    await expectText(library(gm).locator("[aria-pressed=true]"), /^Traumas/);
    await search(gm, "leprosy");
    await library(gm)
      .getByRole("button", { name: /^Medicines/ })
      .click();
    await expectText(row(gm, "Chaulmoogra Oil"), "Cures ");
  });

  test("each filter narrows the list, and a broken definition is listed as such", async () => {
    expect(await search(gm, "zedland")).toHaveLength(3);
    await expectText(row(gm, "Zed Broken"), /"soon" is not a length of time.* Has a mistake$/);
    for (const [filter, label, name] of [
      ["setting", "Ship", "Zed <b>Sniffle</b>"],
      ["subtype", "Poison", "Zed Venom"],
      ["severity", "Has a mistake", "Zed Broken"],
      ["speed", "Over in days", "Zed <b>Sniffle</b>"],
      ["transmission", "Airborne"],
      ["source", "Afflictions"],
    ]) {
      expect(await choose(gm, filter, label), filter).toEqual(name ? [name] : []);
      await choose(gm, filter, "Any");
    }
    await expectAccessible(gm, "#malady-library");
  });

  test("Expose on a row shows the chances and asks for the strength first", async () => {
    const [malaria] = await search(gm, "malaria");
    await gm.evaluate(() => void canvas.scene.tokens.getName("Osric").object.control());
    await button(library(gm), `Expose the selected tokens to ${malaria}`).click();
    const window = gm.locator("#malady-expose");
    await expectText(window, /Osric.*\d+%/);
    expect(await window.locator("option:checked").allInnerTexts()).toContain(malaria);
    await button(window, "Close Window").click();
  });

  test("a row is given, dragged and copied, and the list follows the world", async () => {
    const name = await gm.evaluate(() => canvas.tokens.placeables.find(({ actor }) => actor.type === "character").name);
    const cases = async () => Object.keys((await inspect(gm, await uuidOf(gm, name))).cases);
    await search(gm, "sniffle zed");
    await gm.evaluate(() => foundry.applications.instances.get("malady-library").setPosition({ top: 0, height: 260 }));
    await gm.evaluate((wanted) => void canvas.scene.tokens.getName(wanted).object.control(), name);
    await library(gm).getByRole("button", { name: /^Give/ }).dblclick();
    await expectText(library(gm).getByRole("status"), `Sniffle</b> to ${name}`);
    expect(await cases()).toContain("zed-b-sniffle-b");

    const [malaria] = await search(gm, "malaria");
    const before = (await cases()).length;
    await row(gm, malaria).dragTo(token(gm, name));
    await expect.poll(cases).toHaveLength(before + 1);
    await gm.evaluate(() => foundry.applications.instances.get("malady-library").setPosition({ height: 640 }));
    await button(library(gm), `Edit a copy of ${malaria}`).click();
    await expectCount(row(gm, malaria), 2);
    await gm.evaluate((copied) => game.items.getName(copied).update({ "system.duration": "x" }).then(Boolean), malaria);
    await expectText(row(gm, malaria).first(), "Has a mistake");
    await gm.evaluate((copied) => game.items.getName(copied).delete().then(Boolean), malaria);
    await expectCount(row(gm, malaria), 1);
  });

  test("the arrow keys walk the rows, and a roll passes over what is broken", async () => {
    await search(gm, "zedland");
    for (const key of ["ArrowDown", "ArrowDown", "ArrowDown", "ArrowUp"]) await gm.keyboard.press(key);
    await expectText(gm.locator(":focus"), /^Zed Broken$/);
    await fixDice(gm, "d3=2", "d2=2");
    await button(library(gm), "Roll one").press("Enter");
    await expectText(library(gm).getByRole("status"), "Rolled: Zed Venom.");
    await expectText(row(gm, "Zed Venom"), /^\s?Rolled/);
  });
});

test("a list that is not whole says so: a failed compendium, or odds still to come", async () => {
  const { gm, errors } = await openTable({ generation: 13, theme: "light" });
  const pox = (_, at) => ({ name: `Zox ${at}`, duration: `${at + 1} hours`, outcome: at % 100 ? "cured" : "death" });
  await create(gm, Array.from({ length: 1000 }, pox));
  await gm.evaluate(() => {
    game.packs.get("malady.afflictions").getDocuments = () => Promise.reject(new Error("offline"));
  });
  expect(await search(gm, "")).toHaveLength(40);
  await expectText(library(gm).getByRole("alert"), "The compendium Afflictions could not be read");
  expect(errors.splice(0)).toEqual([expect.stringContaining("offline")]);
  await expectAccessible(gm, "#malady-library");

  const atOnce = await gm.evaluate(async () => {
    const app = foundry.applications.instances.get("malady-library");
    const severity = Object.assign(app.element.querySelector("[data-field=severity]"), { value: "deadly" });
    severity.dispatchEvent(new Event("input", { bubbles: true }));
    await app.render();
    return { says: app.element.innerText, rolls: !app.element.querySelector("[data-action=rollOne]").disabled };
  });
  expect(atOnce).toEqual({ says: expect.stringContaining("The list is not complete yet"), rolls: false });
  expect(await listed(gm)).toHaveLength(10);

  await gm.evaluate(() => delete game.packs.get("malady.afflictions").getDocuments);
  await button(library(gm), "Try again").click();
  await expectCount(library(gm).getByRole("alert"), 0);
  expect((await listed(gm)).length).toBeGreaterThan(10);
});
