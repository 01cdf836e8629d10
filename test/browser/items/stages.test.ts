import { readFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { parse } from "yaml";
import { readAuthored } from "../../../src/rules/afflictions/definition.ts";
import { button, dropOn, expectCount, expectText, writesOf } from "../board.ts";
import { advance, createActor, expectAccessible, inspect } from "../helpers.ts";
import { openSharedTable } from "../table.ts";
import {
  closeSheets,
  control,
  createItem,
  drop,
  expectStored,
  field,
  group,
  openSheet,
  pick,
  place,
  showAllFields,
  stored,
  write,
} from "./editor.ts";

const TEN = parse(readFileSync("test/fixtures/ten-afflictions.yaml", "utf8"));

// What an author types or chooses for each field, in the order that one field brings up the next.
const ENTRIES = [
  ["Kind", "choose", ({ kind }) => kind],
  ["Subtype", "choose", ({ subtype }) => subtype],
  ["Symptoms", "fill", ({ symptoms }) => symptoms],
  ["Tags", "fill", ({ tags }) => tags.join(", ")],
  ["Transmission", "choose", ({ transmission }) => transmission],
  ["Contagion Index", "choose", ({ contagionIndex }) => contagionIndex],
  ["Save DC", "fill", ({ save }) => save.dc],
  ["Save with", "choose", ({ save }) => save.attribute],
  ["Degrees of success", "tick", ({ save }) => save.degrees],
  ["Incubation", "fill", ({ incubation }) => incubation],
  ["Duration", "fill", ({ duration }) => duration],
  ["Healing Rate", "choose", ({ healingRate }) => healingRate],
  ["Lowest rate", "choose", ({ lowestRate }) => lowestRate],
  ["Catching it again", "choose", ({ redose }) => redose],
  ["A failed save", "choose", ({ worse }) => worse],
  ["A successful save", "choose", ({ better }) => better],
  ["Successes needed", "fill", ({ successes }) => successes],
  ["Virulent", "tick", ({ virulent }) => virulent],
  ["Relentless", "tick", ({ relentless }) => relentless],
  ["Remedy", "choose", ({ remedy }) => remedy],
  ["Cure", "fill", ({ cure }) => cure.name],
  ["Doses needed", "fill", ({ cure }) => cure.doses],
  ["Relapses after", "fill", ({ relapse }) => relapse.after],
  ["Chance of relapse", "fill", ({ relapse }) => relapse.chance],
  ["Immune for", "fill", ({ immunity }) => immunity],
  ["GM notes", "fill", ({ gmNotes }) => gmNotes],
];

async function writeEffects(list, effects) {
  for (const [index, effect] of effects.entries()) {
    await button(list, "Add effect").click();
    const row = list.locator(`[data-row="${index}"]`);
    const sort = ["status", "stat", "ban", "aid"].find((one) => effect[one]);
    await field(row, "Effect").selectOption(`${sort}:${effect[sort]}`);
    if (effect.change) await write(row, "Change", String(effect.change));
    if (effect.against.length) await write(row, "Only for", "Diseases");
  }
}

async function writeStage(sheet, { length, harm, drain, conditions, symptoms, effects, dies }, index) {
  await button(sheet, "Add stage").click();
  const stage = group(sheet, `Stage ${index + 1}`);
  await write(stage, "Length", length);
  if (harm.length) await write(stage, "Damage", harm.map(({ dice, type }) => `${dice} ${type} damage`).join(" and "));
  if (drain) await write(stage, "Drain", drain);
  if (conditions.length)
    await write(stage, "Conditions", conditions.map(({ name, value }) => `${name} ${value ?? ""}`).join(", "));
  if (symptoms) await field(stage, "Symptoms at this stage").fill(symptoms);
  await writeEffects(group(stage, "Effects at this stage"), effects);
  if (dies) await field(stage, "The patient dies").check();
}

const focused = (page) => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.dataset.field);
const lengths = (...all) => ({ stages: all.map((length) => ({ length })) });

describe("stages, relapses and cures on the sheet", () => {
  let table, gm;
  beforeAll(async () => ({ gm } = table = await openSharedTable()));
  afterAll(() => table.close());

  async function fresh(name, system = {}, type = "affliction") {
    const uuid = await createItem(gm, type, name, system);
    return { uuid, sheet: await openSheet(gm, uuid) };
  }

  async function give(name, patient) {
    const actor = await createActor(gm, patient);
    await place(gm, actor);
    await control(gm, patient);
    const sheet = await openSheet(gm, await gm.evaluate((wanted) => game.items.getName(wanted).uuid, name));
    await button(sheet, "Give to selected").click();
    await expect.poll(async () => Object.keys((await inspect(gm, actor)).cases)).toHaveLength(1);
    return { actor, illness: async () => Object.values((await inspect(gm, actor)).cases)[0] };
  }

  test.each(TEN)(
    "$name can be typed in field by field",
    async (written) => {
      const [wanted, blank] = [readAuthored(written), readAuthored({ name: "Blank" })];
      const { uuid, sheet } = await fresh(written.name);
      await showAllFields(sheet);
      for (const [label, how, valueOf] of ENTRIES) {
        const value = valueOf(wanted);
        if (value === valueOf(blank)) continue;
        if (how === "tick") await field(sheet, label).check();
        else if (how === "choose") await field(sheet, label).selectOption({ value: String(value) });
        else await field(sheet, label).fill(String(value));
      }
      for (const [index, stage] of wanted.stages.entries()) await writeStage(sheet, stage, index);
      await writeEffects(group(sheet, "From the onset"), wanted.onset);
      if (wanted.becomes) await pick(group(sheet, "Becomes"), "Gutter Fever");
      await field(sheet, "Alias").focus();
      const saved = async () => {
        const { name, system } = await stored(gm, uuid);
        return readAuthored({ name, ...system });
      };
      await expect.poll(saved).toEqual(wanted);
      await expectCount(sheet.locator(".m-odds, .m-severity"), 2);
      expect(await sheet.textContent()).not.toMatch(/MALADY\.|undefined|NaN|Infinity|\{\w+}/);
    },
    120_000,
  );

  test("the venom, the curse and the cure that were typed run as written", async () => {
    const bitten = await give("Reed Adder Venom", "Mara");
    expect(await bitten.illness()).toMatchObject({ phase: "symptomatic", stage: 1 });
    expect((await inspect(gm, bitten.actor)).wounds).toBeGreaterThan(0);

    await gm.evaluate(() => game.settings.set("malady", "paceCharacter", "every"));
    await gm.evaluate((id) => fromUuidSync(id).delete(), bitten.actor);
    const cursed = await give("Wolf Blood", "Tam");
    for (const [time, phase] of [
      ["15 days", "symptomatic"],
      ["10 days", "dormant"],
      ["18 days", "symptomatic"],
    ]) {
      await advance(gm, time);
      expect(await cursed.illness()).toMatchObject({ phase });
    }

    const blinded = await give("Milk Eye", "Odo");
    const { uuid, sheet } = await fresh("Eye Salve", {}, "medicine");
    await write(sheet, "Name", "Bright Ointment");
    await expectStored(gm, uuid, { key: "eye-salve" });
    await expectText(sheet, "The cure for Milk Eye.");
    await write(sheet, "Duration", "12 hours");
    await button(sheet, "Add effect").click();
    await write(sheet, "Only for", "milk eye, poisons");
    await expectText(sheet, "+10 to recovery from milk eye or poisons");
    const journal = await gm.evaluate(async () => {
      const { TextEditor } = foundry.applications.ux;
      return TextEditor.implementation.enrichHTML("[[/dose eye-salve]]");
    });
    expect(journal).toContain("Dose: Bright Ointment");
    const ways = [
      () => button(sheet, "Give to selected").click(),
      () =>
        gm.evaluate(
          ([to, id]) => game.system.api.run(to, { type: "dose", medicine: fromUuidSync(id) }),
          [blinded.actor, uuid],
        ),
      () => gm.evaluate((to) => game.system.api.run(to, { type: "dose", medicine: "eye-salve" }), blinded.actor),
    ];
    for (const dose of ways) {
      await advance(gm, "1 day");
      expect(await blinded.illness()).toMatchObject({ phase: "symptomatic" });
      await dose();
      await expect.poll(async () => (await inspect(gm, blinded.actor)).medicines).toEqual(["Bright Ointment"]);
    }
    expect((await blinded.illness())?.phase ?? "recovered").toBe("recovered");
  }, 120_000);

  test("gear takes a stock of doses by a pick or a drop, and an actor takes a dose by a drop or a button", async () => {
    const medicine = await createItem(gm, "medicine", "Tonic", { duration: "1 day" });
    const actor = await createActor(gm, "Pedlar");
    const uuid = await gm.evaluate(
      async (id) => (await Item.create({ name: "Satchel", type: "gear" }, { parent: fromUuidSync(id) })).uuid,
      actor,
    );
    const sheet = await openSheet(gm, uuid);
    await drop(sheet.locator(".m-band"), medicine);
    await pick(group(sheet, "Medicines given"), "Willow Bark Tea");
    await write(sheet, "Uses", "3");
    await write(sheet, "Most targets", "1");
    await expectStored(gm, uuid, { medicines: [{ key: "tonic" }, { key: "willow-bark-tea" }], uses: 3, targets: 1 });
    const owner = await openSheet(gm, actor);
    await expect
      .poll(() => owner.textContent())
      .toMatch(/a dose of Tonic · a dose of Willow Bark Tea \(.*\) · one target/);
    await drop(owner.locator(".m-band"), medicine);
    await expect.poll(async () => (await inspect(gm, actor)).medicines).toEqual(["Tonic"]);

    await place(gm, actor);
    await closeSheets(gm);
    await createItem(gm, "medicine", "Balm", { duration: "1 day" });
    await dropOn(gm, "Willow Bark Tea", "Pedlar");
    await control(gm, "Pedlar");
    await gm.evaluate(() => void ChatMessage.create({ content: "[[/dose balm]]" }));
    await button(gm, "Dose: Balm").click();
    await expect.poll(async () => (await inspect(gm, actor)).medicines).toEqual(["Balm", "Tonic", "Willow Bark Tea"]);
  });

  test("each shape is one write, keeps what was typed, and shows only its own fields", async () => {
    const { uuid, sheet } = await fresh("Shapeless");
    await write(sheet, "Incubation", "5 hours");
    await expectStored(gm, uuid, { incubation: "5 hours" });
    for (const [shape, own, other, holds] of [
      ["Mild illness", "Lowest rate", "Save DC", { lowestRate: 4 }],
      ["Deadly fever", "Symptoms at the crisis", "Lowest rate", { healingRate: 3, lowestRate: 0 }],
      ["Staged venom", "Virulent", "Healing Rate", { subtype: "poison", healingRate: null }],
      ["Recurring curse", "Cure", "Virulent", { stages: [], relapse: { after: "4 weeks" } }],
      ["Addiction", "Successes needed", "Transmission", { redose: "restart", onset: [] }],
    ]) {
      const choose = async () => {
        await sheet.getByRole("button", { name: shape }).click();
        await expectStored(gm, uuid, { ...holds, incubation: "5 hours" });
      };
      expect(await writesOf(gm, choose)).toEqual({ Item: 1 });
      await field(sheet, own).waitFor();
      await field(sheet, other).waitFor({ state: "hidden" });
      await expectCount(sheet.locator(".m-odds"), 1);
      if (shape === "Mild illness") await expectText(sheet.locator(".m-odds"), /^0% chance of death/);
      if (shape === "Deadly fever") await expectText(sheet.locator(".m-severity"), "Deadly");
    }
    await showAllFields(sheet);
    await write(sheet, "Tags", "poppy");
    await button(sheet, "Show fewer fields").click();
    await field(sheet, "Immune for").waitFor({ state: "hidden" });
    await write(sheet, "Tags", "");
    await expectStored(gm, uuid, { tags: [] });
    expect(await field(sheet, "Tags").isVisible()).toBe(true);
    await expectCount((await openSheet(gm, uuid)).locator("[data-action=startFrom]"), 0);
  });

  test("stages are moved, copied, removed and put back by keyboard, up to twelve", async () => {
    const { uuid, sheet } = await fresh("Ladder", { kind: "staged", ...lengths("1 day", "2 days", "3 days") });
    await button(sheet, "Move Stage 1 down").focus();
    for (let count = 0; count < 3; count++) await gm.keyboard.press("Enter");
    await expectStored(gm, uuid, lengths("2 days", "3 days", "1 day"));
    expect(await focused(gm)).toBe("Move Stage 3 down");
    await button(sheet, "Copy Stage 1").press("Enter");
    await expect.poll(() => focused(gm)).toBe("stages.1.length");
    await gm.keyboard.type("4 days\n");
    await field(group(sheet, "Stage 2"), "Symptoms at this stage").fill("Cold.\nThen hot.");
    await button(sheet, "Remove Stage 1").dblclick();
    await expectStored(gm, uuid, lengths("4 days", "3 days", "1 day"));
    expect(await field(group(sheet, "Stage 1"), "Symptoms at this stage").inputValue()).toBe("Cold.\nThen hot.");
    await button(sheet, "Put it back").press("Enter");
    await expectStored(gm, uuid, lengths("2 days", "4 days", "3 days", "1 day"));

    await gm.evaluate(
      ([id, system]) => fromUuidSync(id).update({ system }),
      [uuid, lengths(...Array(11).fill("1 day"))],
    );
    await button(sheet, "Add stage").click();
    await expectText(group(sheet, "Stages"), "12 is the most");
    expect(await button(sheet, "Add stage").isDisabled()).toBe(true);
    await expectText(sheet.locator(".m-course"), /^1 2 3 4 5 6 7 8 9 10 11 12$/);
    await expectAccessible(gm, ".m-item");
  });

  test.each([
    ["outcome", { outcome: "death" }, "A Death outcome needs a duration"],
    ["stages", { kind: "staged" }, "needs at least one stage"],
    ["save.dc", { save: { dc: 12 }, contagionIndex: 2 }, "not both"],
    ["becomes", { duration: "1 day", becomes: "nothing" }, 'has the key "nothing"'],
    ["becomes", { duration: "0", key: "round", becomes: "round" }, "no time passing"],
    ["becomes", { duration: "1 day", becomes: "wrong" }, 'It leads to "wrong", which has a mistake'],
  ])("a mistake in %s shows beside it, and no severity does (%#)", async (path, system, said) => {
    const { sheet } = await fresh(path === "stages" ? "Wrong" : "Mistaken", system);
    await expectText(sheet.locator(`.m-field[data-path="${path}"]:visible`), said);
    await expectCount(sheet.locator(".m-odds, .m-severity"), 0);
  });

  test("the odds of a staged affliction follow its stages and the save bonus, with no write", async () => {
    const stages = [{ length: "1 day" }, { dies: true }];
    const { sheet } = await fresh("Coin", { kind: "staged", save: { dc: 11 }, stages });
    await field(sheet, "Save bonus").fill("0");
    await expectText(sheet.locator(".m-odds"), /^50% chance of death/);
    await field(sheet, "Save bonus").fill("5");
    await expectText(sheet.locator(".m-odds"), /^25% chance of death/);
    const typing = async () => {
      await field(sheet, "Save DC").fill("21");
      await expectText(sheet.locator(".m-odds"), /^75% chance of death/);
    };
    expect(await writesOf(gm, typing)).toEqual({});
  });

  test("a player who owns a staged affliction's Item sees no stage, save, relapse or cure", async () => {
    const stages = [{ length: "1 day", symptoms: "Itching." }, { harm: [{ dice: "9d6", type: "fire" }] }];
    const system = { kind: "staged", stages, save: { dc: 19 }, relapse: { after: "7 weeks" }, cure: { name: "Moly" } };
    const uuid = await createItem(gm, "affliction", "Rash", system, { ownership: { default: 3 } });
    const sheet = await openSheet(await table.join("player1"), uuid);
    expect(await sheet.locator(".m-item-sheet").innerHTML()).not.toMatch(/itching|9d6|stage|7 weeks|moly|>19</i);
  });
});
