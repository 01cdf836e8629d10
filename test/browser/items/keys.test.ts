import { afterAll, beforeAll, expect, test } from "vitest";
import { button, expectText } from "../board.ts";
import { createActor, idle, inspect, run } from "../helpers.ts";
import { openSharedTable } from "../table.ts";
import { control, createItem, notices, openSheet, packed, place, stored, write } from "./editor.ts";

let table, gm;
beforeAll(async () => ({ gm } = table = await openSharedTable()));
afterAll(() => table.close());

const rename = (uuid, name) => gm.evaluate(([id, given]) => fromUuidSync(id).update({ name: given }), [uuid, name]);
const keyOf = async (uuid) => (await stored(gm, uuid)).key;
const afflict = (unit, affliction) => run(gm, unit, { type: "afflict", affliction });
const caseCount = (unit) => gm.evaluate((id) => Object.keys(game.system.api.inspect(id).cases).length, unit);

test("a renamed affliction answers to its old key and to its new name, and is never had twice", async () => {
  const [mara, ague] = [await createActor(gm, "Mara"), await createItem(gm, "affliction", "Fen Ague")];
  await afflict(mara, ague);
  await rename(ague, "Bog Shakes");
  for (const ref of [ague, "fen-ague", "bog-shakes"]) await afflict(mara, ref);
  expect(Object.keys((await inspect(gm, mara)).cases)).toEqual(["fen-ague"]);
});

test("a new affliction takes the key of its first real name, unless it has been given", async () => {
  const first = await createItem(gm, "affliction", "New Affliction");
  const second = await createItem(gm, "affliction", "New Affliction");
  await afflict(await createActor(gm, "Odo"), second);
  for (const [uuid, name] of [
    [first, "Grey Rot"],
    [first, "Ashen Rot"],
    [second, "Red Rot"],
  ])
    await rename(uuid, name);
  expect([await keyOf(first), await keyOf(second)]).toEqual(["grey-rot", "new-affliction-2"]);
});

test("a duplicate gets a key of its own, and an import from a compendium keeps its key", async () => {
  const imported = await gm.evaluate(
    async (id) => {
      return (await game.items.importFromCompendium(game.packs.get("malady.afflictions"), id.split(".").at(-1))).uuid;
    },
    await packed(gm, "afflictions", "Marsh Fever"),
  );
  await rename(imported, "Swamp Sweats");
  const copy = await gm.evaluate(
    async (id) => (await fromUuidSync(id).clone({ name: "Swamp Sweats (Copy)" }, { save: true })).uuid,
    imported,
  );
  await rename(copy, "Reed Fever");
  expect([await keyOf(imported), await keyOf(copy)]).toEqual(["marsh-fever", "reed-fever"]);
});

test("an action gives a renamed condition as it now is", async () => {
  const effects = [{ stat: "speed", change: -1 }];
  const [ida, soaked] = [await createActor(gm, "Ida"), await createItem(gm, "condition", "Soaked", { effects })];
  const item = await gm.evaluate(
    async ([id, condition]) => {
      const data = { type: "action", name: "Splash", system: { kind: "ability", conditions: [{ condition }] } };
      return (await Item.create(data, { parent: fromUuidSync(id) })).id;
    },
    [ida, { name: "Soaked", effects }],
  );
  const { speed } = await inspect(gm, ida);
  await gm.evaluate(
    (id) => fromUuidSync(id).update({ name: "Drenched", "system.effects": [{ stat: "speed", change: -3 }] }),
    soaked,
  );
  await run(gm, ida, { type: "use", item, targets: [ida] });
  await run(gm, ida, { type: "counters", status: "soaked", change: 1 });
  expect(await inspect(gm, ida)).toMatchObject({ counters: { soaked: 2 }, speed: speed - 3 });
});

test("Give waits for a save that failed, and an emptied number is not saved", async () => {
  const bram = await createActor(gm, "Bram");
  await place(gm, bram);
  await control(gm, "Bram");
  const uuid = await createItem(gm, "affliction", "Nightshade", { kind: "poison", power: 4 });
  const sheet = await openSheet(gm, uuid);
  await write(sheet, "Power", "");
  await expectText(sheet.locator("[data-path=power]"), "This is needed.");
  await gm.evaluate(() => void (globalThis.veto = Hooks.on("preUpdateItem", () => false)));
  await write(sheet, "Power", "9");
  await button(sheet, "Give to selected").click();
  await expectText(notices(gm), "Could not be saved, and will be tried again: Power.");
  await gm.evaluate(() => Hooks.off("preUpdateItem", globalThis.veto));
  await idle(gm);
  expect([(await stored(gm, uuid)).power, await caseCount(bram)]).toEqual([4, 0]);
});
