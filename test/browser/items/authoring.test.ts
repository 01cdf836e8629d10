import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { button, expectCount, expectText, writesOf } from "../board.ts";
import { createActor, inspect } from "../helpers.ts";
import { GENERATIONS, openSharedTable, openTable } from "../table.ts";
import {
  closeSheets,
  control,
  createItem,
  drop,
  expectStored,
  field,
  group,
  notices,
  openSheet,
  packed,
  pick,
  place,
  showAllFields,
  stored,
  write,
} from "./editor.ts";

const hasFocus = (control) => control.evaluate((element) => element === document.activeElement);

test.each(GENERATIONS)(
  "on v%i a GM writes a plague from nothing, and exposes and afflicts with it",
  async (generation) => {
    const { gm } = await openTable({ generation });
    const mara = await createActor(gm, "Mara");
    await place(gm, mara);
    await button(gm, "Items").click();
    await button(gm, "Create Item").click();
    await gm.locator("dialog [name=name]").fill("Grey Plague");
    await gm.keyboard.press("Enter");

    const sheet = gm.locator(".m-item");
    await write(sheet, "Alias", "Grey blotches");
    await field(sheet, "Symptoms").fill("Your skin goes grey.\nThen it flakes.");
    await write(sheet, "Incubation", "2d4 days");
    await write(sheet, "Duration", "3D6+1 Days");
    await field(sheet, "Healing Rate").selectOption("4");
    await write(sheet, "Course period", "36 h");
    await field(sheet, "Transmission").selectOption("Airborne");
    await field(sheet, "Contagion Index").selectOption("2");
    await field(sheet, "Incubating").check();
    await field(sheet, "Leaves immunity").check();
    await button(group(sheet, "From the onset"), "Add effect").click();
    await field(group(sheet, "From the onset"), "Effect").selectOption("Strength");
    await group(sheet, "From the onset").getByLabel("Change").fill("-3");
    await pick(group(sheet, "Traumas left at the outcome"), "Weak Lungs");
    await sheet.locator("prose-mirror [contenteditable]").fill("It came with the grain ships.");
    await field(sheet, "GM notes").fill("The miller knows.");
    await control(gm, "Mara");
    await button(sheet, "Expose selected").click();
    await button(gm.locator("#malady-expose"), "Expose").click();
    await expect.poll(async () => (await inspect(gm, mara)).held).toBe("contagion");
    await button(sheet, "Give to selected").click();
    await expect
      .poll(async () => (await inspect(gm, mara)).cases)
      .toMatchObject({ "grey-plague": { phase: "incubating" } });

    const uuid = await gm.evaluate(() => game.items.getName("Grey Plague").uuid);
    await expectStored(gm, uuid, {
      img: "systems/malady/icons/status/disease.svg",
      alias: "Grey blotches",
      symptoms: "Your skin goes grey.\nThen it flakes.",
      description: expect.stringContaining("grain ships"),
      gmNotes: "The miller knows.",
      duration: "3D6+1 Days",
      period: "36 h",
      healingRate: 4,
      contagionIndex: 2,
      contagiousWhile: ["incubating", "symptomatic"],
      immunizes: true,
      onset: [{ stat: "strength", change: -3 }],
      traumas: [{ name: "Weak Lungs" }],
    });
    expect(await field(sheet, "Symptoms").inputValue()).toBe("Your skin goes grey.\nThen it flakes.");
    const death = await gm.evaluate((id) => game.system.api.prognosis(fromUuidSync(id)).death, uuid);
    await expectText(sheet.locator(".m-figure"), `${Math.round(death * 100)}% chance of death`);
    await expectText(
      sheet.locator(".m-timeline"),
      /Incubating 2 to 8 days Contagious Symptomatic 4 to 19 days Contagious Brings Strength −3\..*outcome: 2 to 12\. Cured Leaves Weak Lungs/,
    );
  },
);

describe("an affliction's sheet", () => {
  let table, gm;
  beforeAll(async () => ({ gm } = table = await openSharedTable()));
  afterAll(() => table.close());

  async function fresh(system = {}) {
    const uuid = await createItem(gm, "affliction", "Ague", { incubation: "1 day", healingRate: 4, ...system });
    const sheet = await openSheet(gm, uuid);
    await showAllFields(sheet);
    return { uuid, sheet };
  }

  test("takes durations as people type them", async () => {
    const { uuid, sheet } = await fresh();
    for (const [typed, read] of [
      ["1D6+1 Hours", "Incubating 2 to 7 hours"],
      ["90 min", "onset after 1 hour 30 minutes"],
      ["1,5 h", "Incubating 1.5 hours"],
      ["instant", "onset at once"],
    ]) {
      await write(sheet, "Incubation", typed);
      await expectText(sheet.locator(".m-timeline"), read);
      await expectStored(gm, uuid, { incubation: typed });
    }
  });

  test("redraws at each key with no write, and saves once", async () => {
    const { sheet } = await fresh();
    await expectText(sheet.locator(".m-figure"), "63% chance of death Deadly");
    const typing = async () => {
      await field(sheet, "Duration").pressSequentially("2 days");
      await expectText(sheet.locator(".m-figure"), "2% chance of death Serious");
      await expectText(sheet.locator(".m-severity"), "Serious");
    };
    expect(await writesOf(gm, typing)).toEqual({});
    expect(await writesOf(gm, () => gm.keyboard.press("Tab"))).toEqual({ Item: 1 });
    expect(await hasFocus(field(sheet, "Outcome"))).toBe(true);
  });

  test("shows a mistake beside its field, keeps the text and the caret, and saves the other fields", async () => {
    const { uuid, sheet } = await fresh();
    const incubation = field(sheet, "Incubation");
    await write(sheet, "Incubation", "2d4 dys");
    await incubation.press("ArrowLeft");
    await incubation.press("ArrowLeft");
    await expectText(sheet.locator("[data-path=incubation]"), '"2d4 dys" needs a unit');
    await expectText(sheet.getByRole("status"), "Not saved until it is mended: Incubation.");
    expect(await incubation.getAttribute("aria-invalid")).toBe("true");

    await gm.evaluate((id) => fromUuidSync(id).update({ "system.alias": "From elsewhere" }), uuid);
    await expect.poll(() => field(sheet, "Alias").inputValue()).toBe("From elsewhere");
    expect(await hasFocus(incubation)).toBe(true);
    expect((await stored(gm, uuid)).incubation).toBe("1 day");
    await gm.keyboard.type("a");
    await gm.keyboard.press("Tab");
    await expectStored(gm, uuid, { incubation: "2d4 days" });
    await expectCount(sheet.locator("[aria-invalid=true]"), 0);
  });

  test.each([
    ["Duration", "3 m", "duration", "could be minutes or months"],
    ["Course period", "1d4 days", "period", "A period cannot have dice"],
    ["Level", "two", "level", '"two" is not a number'],
    ["Level", "0", "level", "less than the limit of 1"],
    ["Name", " ", "name", "This is needed"],
  ])("refuses %s as %j, and still has it after closing", async (label, typed, path, cause) => {
    const { uuid, sheet } = await fresh();
    const before = (await stored(gm, uuid))[path];
    await write(sheet, label, typed);
    await expectText(sheet.locator(`[id$="-${path}-mistake"]`), cause);
    await write(sheet, "Alias", "Saved");
    await expectStored(gm, uuid, { alias: "Saved", [path]: before });
    await button(sheet, "Close Window").click();
    await expectText(notices(gm), `Ague keeps its old value for: ${label}.`);
    expect(await field(await openSheet(gm, uuid), label).inputValue()).toBe(typed);
  });

  test("points out fields that disagree, and shows no odds until they agree", async () => {
    const { sheet } = await fresh({ level: 3 });
    await field(sheet, "Healing Rate").selectOption("None");
    await expectText(sheet.locator("[data-path=level]"), "A Level needs a Healing Rate.");
    await expectCount(sheet.locator(".m-odds, .m-severity"), 0);
    await field(sheet, "Healing Rate").selectOption("5");
    await expectCount(sheet.locator(".m-odds, .m-severity"), 2);
  });

  test("loses nothing to a try of another kind, to a closed window or to a failed write", async () => {
    const { uuid, sheet } = await fresh({ level: 3, duration: "1 week" });
    await field(sheet, "Kind").selectOption("Poison");
    await write(sheet, "Power", "4");
    await expectText(sheet.locator(".m-timeline"), "Vigor Defense against 14");
    await expectText(sheet.locator("[data-path=level]"), "Kept, but does nothing");
    await field(sheet, "Kind").selectOption("Course");
    await expectText(sheet.locator(".m-timeline"), "Level 3");

    await expectStored(gm, uuid, { kind: "course" });
    await gm.evaluate((id) => practice.failWrites(id), uuid);
    await write(sheet, "Alias", "Kept");
    await expectText(notices(gm), "could not save");
    await expectText(sheet.locator(".m-warning"), "Could not be saved, and will be tried again: Alias.");
    expect(table.errors.splice(0)).toHaveLength(1);
    await field(sheet, "Symptoms").pressSequentially("Half a thought");
    await closeSheets(gm);
    await expectStored(gm, uuid, { alias: "Kept", symptoms: "Half a thought", level: 3, power: 4 });
  });

  test("keeps quick changes to one list over a slow connection", async () => {
    const { uuid, sheet } = await fresh();
    await gm.evaluate(() => practice.delay(150));
    await button(group(sheet, "From the onset"), "Add effect").focus();
    for (let count = 0; count < 3; count++) await gm.keyboard.press("Enter");
    await field(sheet, "Effect").nth(1).selectOption("No spells");
    await expectStored(gm, uuid, { onset: [{ stat: "speed" }, { ban: "cast" }, { stat: "speed" }] });
    await gm.evaluate(() => practice.delay(0));
  });

  test("takes effects and traumas by drop, once each, and says what has no place", async () => {
    const { uuid, sheet } = await fresh();
    const lungs = await packed(gm, "traumas", "Weak Lungs");
    await drop(sheet.locator(".m-band"), await packed(gm, "statuses", "Blind"));
    await expectStored(gm, uuid, { onset: [{ status: "blind" }] });
    await drop(group(sheet, "From the onset"), await packed(gm, "statuses", "Chilled"));
    for (const dropped of [lungs, lungs, await packed(gm, "afflictions", "Sporelung")])
      await drop(sheet.locator(".m-band"), dropped);
    await expectText(notices(gm), "Sporelung has no place here.");
    await expectStored(gm, uuid, {
      onset: [{ status: "blind" }, { stat: "evasion", perCounter: false }, { stat: "resistances.ice" }],
      traumas: [{ name: "Weak Lungs" }],
    });
    await expectText(sheet.locator(".m-timeline"), "so it never leaves Weak Lungs");
    await button(sheet, "Remove Weak Lungs").click();
    await expectStored(gm, uuid, { traumas: [] });
    await expect.poll(() => hasFocus(group(sheet, "Traumas left at the outcome").locator("select"))).toBe(true);
  });

  test("lets a trauma be written in place", async () => {
    const { uuid, sheet } = await fresh();
    const traumas = group(sheet, "Traumas left at the outcome");
    await button(traumas, "Write one").click();
    await expect.poll(() => hasFocus(field(traumas, "Name"))).toBe(true);
    await gm.keyboard.type("Pitted skin");
    await write(traumas, "Duration", "a while");
    await expectText(traumas, /Pitted skin Has a mistake.*"a while" needs a unit/);
    await write(traumas, "Duration", "1 year");
    await button(traumas, "Add effect").click();
    await expectStored(gm, uuid, {
      traumas: [{ name: "Pitted skin", duration: "1 year", effects: [{ stat: "speed" }] }],
    });
  });

  test("gives the odds for another host, while the heading stays with an average one", async () => {
    const { uuid, sheet } = await fresh();
    await field(sheet, "Endurance").fill("20");
    await field(sheet, "Will").fill("20");
    const host = { endurance: 20, will: 20 };
    const death = await gm.evaluate(
      ([id, given]) => game.system.api.prognosis(fromUuidSync(id), given).death,
      [uuid, host],
    );
    await expectText(sheet.locator(".m-figure"), new RegExp(`^${Math.round(death * 100)}% chance of death Serious`));
    await expectText(sheet.locator(".m-severity"), "Deadly");
  });

  test("an edited copy of a compendium's entry has its own severity and, once renamed, its own key", async () => {
    await button(await openSheet(gm, await packed(gm, "afflictions", "Common Cold")), "Edit a copy").click();
    const sheet = gm.locator(".m-item:has(.m-editing)");
    await expectText(sheet.locator(".m-severity"), "Nuisance");
    await showAllFields(sheet);
    await field(sheet, "Outcome").selectOption("Death");
    await write(sheet, "Name", "Last Cold");
    await expectText(sheet.locator(".m-severity"), "Deadly");
    await expectText(sheet.locator(".window-title"), "Last Cold");
    const copy = await gm.evaluate(() => game.items.getName("Last Cold").toObject());
    expect((await sheet.textContent()) + JSON.stringify(copy)).not.toMatch(/nuisance|common-cold/i);
    await table.context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await button(sheet, "Copy as button").click();
    await expect.poll(() => gm.evaluate(() => navigator.clipboard.readText())).toBe("[[/afflict last-cold]]");
  });

  test("says when another affliction of the world has its key", async () => {
    await createItem(gm, "affliction", "Twin");
    const sheet = await openSheet(gm, await createItem(gm, "affliction", "Other"));
    await showAllFields(sheet);
    await write(sheet, "Key", "twin");
    await expectText(sheet.locator("[data-path=key]"), "the two count as one");
  });
});
