import { expect, test } from "vitest";
import { button, expectText, hudIcon, openHud, token } from "../board.ts";
import { advance, createActor, idle, inspect, run } from "../helpers.ts";
import { GENERATIONS, openTable } from "../table.ts";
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
  write,
} from "./editor.ts";

const expectReport = (page, unit, report) => expect.poll(() => inspect(page, unit)).toMatchObject(report);

test.each(GENERATIONS)(
  "on v%i a home-made condition is written, given, and ticks and shows like the thirteen",
  async (generation) => {
    const { gm, join } = await openTable({ generation });
    const mara = await createActor(gm, "Mara", { owner: "player1" });
    await place(gm, mara);
    const player = await join("player1");
    const sheet = await openSheet(gm, await createItem(gm, "condition", "Mired"));
    await sheet.getByRole("radio", { name: "Web" }).check();
    await button(sheet, "Add effect").click();
    await sheet.getByLabel("Change").fill("−2");
    await sheet.getByLabel("for each counter").check();
    await button(sheet, "Add effect").click();
    await field(sheet, "Effect").nth(1).selectOption("No Dodge");
    await expectText(sheet.locator(".m-counts"), "2 counters Speed −4, No Dodge");

    await control(gm, "Mara");
    await button(sheet, "Give to selected").dblclick();
    await expectReport(gm, mara, { counters: { mired: 1 }, speed: 4, can: { dodge: false } });
    await closeSheets(gm);
    await openHud(gm, "Mara");
    await hudIcon(gm, "mired").click({ clickCount: 2 });
    await expectReport(player, mara, { counters: { mired: 3 }, speed: 0 });
    const icon = () =>
      token(player, "Mara")
        .locator(".effects img")
        .evaluateAll((all) => all.map(({ src }) => src.split("/").at(-1)));
    await expect.poll(icon).toEqual(["spider-web-3.svg"]);

    await advance(gm, 6);
    await expect.poll(icon).toEqual(["spider-web-2.svg"]);
    await expectText((await openSheet(player, mara)).locator("[data-ref=mired]"), "Mired");
    await gm.evaluate(async (id) => {
      const combat = await Combat.create({ active: true });
      await combat.createEmbeddedDocuments("Combatant", [{ actorId: fromUuidSync(id).id, initiative: 1 }]);
      await combat.startCombat();
    }, mara);
    for (const [left, speed] of [
      [["spider-web-1.svg"], 4],
      [[], 6],
    ]) {
      await idle(gm);
      await gm.evaluate(() => game.combats.contents[0].nextTurn().then(() => {}));
      await expect.poll(icon).toEqual(left);
      await expectReport(gm, mara, { speed });
    }
  },
);

test("a condition cannot take a built-in status's name", async () => {
  const { gm } = await openTable();
  const sheet = await openSheet(gm, await createItem(gm, "condition", "Mired", { effects: [{ ban: "move" }] }));
  await write(sheet, "Name", "Sever magic");
  await expectText(sheet.locator(".m-band"), "Sever magic is the name of a built-in status.");
});

test.each(GENERATIONS)(
  "on v%i actions and gear take afflictions and home-made conditions, and pass them on",
  async (generation) => {
    const { gm } = await openTable({ generation });
    const [witch, mara] = [await createActor(gm, "Witch"), await createActor(gm, "Mara")];
    const own = (data) =>
      gm.evaluate(async ([id, item]) => (await Item.create(item, { parent: fromUuidSync(id) })).uuid, [witch, data]);
    const use = (item) => run(gm, witch, { type: "use", item: item.split(".").at(-1), targets: [mara] });
    const [chilled, cold] = [await packed(gm, "statuses", "Chilled"), await createItem(gm, "affliction", "Frost Lung")];

    const breath = await own({ name: "Breath", type: "action", system: { kind: "ability" } });
    let sheet = await openSheet(gm, breath);
    await button(gm, "Items").click();
    await gm.locator("#items a", { hasText: "Frost Lung" }).dragTo(sheet.locator(".m-band"));
    await drop(sheet.locator(".m-band"), chilled);
    await write(group(sheet, "Home-made conditions given"), "Counters", "3");
    await drop(sheet.locator(".m-band"), await packed(gm, "statuses", "Slow"));
    await drop(sheet.locator(".m-band"), mara);
    await expectText(notices(gm), "That cannot be dropped here.");
    await expectStored(gm, breath, {
      afflictions: [cold],
      conditions: [{ counters: 3 }],
      onHit: [{ status: "slow", counters: 1 }],
    });
    await use(breath);
    await expectReport(gm, mara, {
      counters: { chilled: 3, slow: 1 },
      resistances: { ice: -3 },
      cases: { "frost-lung": {} },
    });

    await gm.evaluate(
      (id) =>
        fromUuidSync(id)
          .delete()
          .then(() => {}),
      cold,
    );
    await expectText(await openSheet(gm, breath), "An affliction that no longer exists");

    const broth = await own({ name: "Broth", type: "gear" });
    sheet = await openSheet(gm, broth);
    await drop(group(sheet, "Statuses lifted"), chilled);
    await expectText(group(sheet, "Statuses lifted").locator("ul"), "Chilled");
    await pick(group(sheet, "Statuses lifted"), "Slow");
    await expectStored(gm, broth, { cures: ["slow"], curesConditions: ["Chilled"] });
    await use(broth);
    expect((await inspect(gm, mara)).counters).toEqual({});
    await pick(group(sheet, "Afflictions given"), "Common Cold");
    await drop(group(sheet, "Effects"), await packed(gm, "statuses", "Hasted"));
    await expectReport(gm, witch, { speed: 9 });
    await expectStored(gm, broth, { afflictions: [await packed(gm, "afflictions", "Common Cold")] });
  },
);
