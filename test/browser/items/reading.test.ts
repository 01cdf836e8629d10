import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { button, expectCount, expectText } from "../board.ts";
import { createActor, expectAccessible } from "../helpers.ts";
import { GENERATIONS, openSharedTable, openTable } from "../table.ts";
import { createItem, expectStored, field, openSheet, packed, write } from "./editor.ts";

const TYPES = ["affliction", "condition", "injury", "trauma", "medicine", "action", "gear"];
const [LIMITED, OBSERVER, OWNER] = [1, 2, 3];
const EDITORS = "[data-field], [data-effect], prose-mirror";
const MARKUP = `<img src=x onerror="window.ran=1"> "O'Hara" & <b>co</b>`;

const PLAGUE = {
  alias: "Grey blotches",
  symptoms: "Ashen skin.",
  description: '<p>From the ships.</p><section class="secret">Rats did it.</section>',
  gmNotes: "The miller knows.",
  incubation: "2d4 days",
  duration: "17 days",
  healingRate: 3,
  transmission: "airborne",
  contagionIndex: 2,
  onset: [{ stat: "speed", change: -1 }],
  traumas: [{ name: "Pitted skin" }],
};

test.each(GENERATIONS)(
  "on v%i each type has a sheet that its author writes and an observer reads",
  async (generation) => {
    const { gm, join } = await openTable({ generation });
    const player = await join("player1");
    for (const type of TYPES) {
      const uuid = await createItem(gm, type, "Blank", {}, { ownership: { default: OBSERVER } });
      const seen = await openSheet(player, uuid);
      const sheet = await openSheet(gm, uuid);
      await write(sheet, "Name", `My ${type}`);
      await sheet.locator("prose-mirror [contenteditable]").fill(`About my ${type}.`);
      await field(sheet, "Name").click();
      await expectStored(gm, uuid, { name: `My ${type}`, description: expect.stringContaining(`About my ${type}.`) });
      await expectText(seen.locator(".m-item-sheet"), new RegExp(`^My ${type}.*About my ${type}`));
      await expectCount(seen.locator(EDITORS), 0);
    }
  },
);

describe("reading Items", () => {
  let table, gm, player;
  beforeAll(async () => {
    ({ gm } = table = await openSharedTable());
    player = await table.join("player1");
  });
  afterAll(() => table.close());

  test.each(["afflictions", "statuses", "traumas", "medicines", "actions", "gear"])(
    "every entry of the %s opens to be read, and a sample to be edited, with no mistake and no raw key",
    async (pack) => {
      const faults = await gm.evaluate(async (name) => {
        const found = [];
        for (const [index, entry] of (await game.packs.get(`malady.${name}`).getDocuments()).entries()) {
          const copy = index % 6 ? [] : [await Item.create(game.items.fromCompendium(entry))];
          for (const item of [entry, ...copy]) {
            const { element } = await item.sheet.render({ force: true });
            const raw = /MALADY\.\S+|undefined|NaN|\[object|\bnull\b|@UUID/.exec(element.textContent);
            const wrong = element.querySelector("[aria-invalid=true], .broken, .m-warning:not(:empty)");
            const edits = Boolean(element.querySelector("[data-field]"));
            if (raw || wrong || edits === (item === entry))
              found.push(`${item.uuid} ${item.name}: ${raw ?? wrong?.outerHTML}`);
            await item.sheet.close();
          }
          await copy[0]?.delete();
        }
        return found;
      }, pack);
      expect(faults).toEqual([]);
    },
    180_000,
  );

  test("a GM reads an affliction's numbers, notes and odds in the compendium", async () => {
    const sheet = await openSheet(gm, await packed(gm, "afflictions", "Sporelung"));
    await expectText(
      sheet,
      /Grave.*smells of cellars.*Incubation 1d6\+1 days.*Weak Lungs.*The dead sprout.*16% chance of death/,
    );
  });

  test.each([
    ["Limited", LIMITED, "Grey Plague Affliction From the ships."],
    ["Observer", OBSERVER, "Grey Plague Affliction Ashen skin. From the ships."],
    ["Owner", OWNER, "Grey Plague Affliction Ashen skin. From the ships."],
  ])("a player who is %s of an affliction gets none of its notes, numbers or odds", async (_, level, said) => {
    const sheet = await openSheet(
      player,
      await createItem(gm, "affliction", "Grey Plague", PLAGUE, { ownership: { default: level } }),
    );
    await expectText(sheet.locator(".m-item-sheet"), new RegExp(`^${said}$`));
    expect(await sheet.innerHTML()).not.toMatch(/miller|Rats|2d4|17 days|blotches|Pitted|airborne|deadly|severity|%/i);
  });

  test("a player who owns a poisoned blade is not told of the poison, and leaves it on in editing", async () => {
    const owner = await createActor(gm, "Mara", { owner: "player1" });
    const afflictions = [
      await packed(gm, "afflictions", "Wyvern Venom"),
      await createItem(gm, "affliction", "Home brew"),
    ];
    const uuid = await gm.evaluate(
      async ([id, system]) =>
        (await Item.create({ name: "Blade", type: "action", system }, { parent: fromUuidSync(id) })).uuid,
      [owner, { afflictions }],
    );
    const sheet = await openSheet(player, uuid);
    expect(await sheet.innerHTML()).not.toMatch(new RegExp(["wyvern", "Home brew", ...afflictions].join("|"), "i"));
    await expectCount(sheet.locator("[data-list=afflictions] li"), 0);
    await write(sheet, "Damage", "1d6");
    await expectStored(gm, uuid, { damage: "1d6", afflictions });
    await expectText((await openSheet(gm, uuid)).locator("[data-list=afflictions] ul"), "Wyvern Venom Home brew");
  });

  test("users' text stays text, to write and to read", async () => {
    const shared = { ownership: { default: OBSERVER } };
    const texts = { alias: MARKUP, symptoms: `</textarea>${MARKUP}`, gmNotes: MARKUP, traumas: [{ name: MARKUP }] };
    const affliction = await createItem(gm, "affliction", MARKUP, { ...PLAGUE, ...texts }, shared);
    const condition = { name: MARKUP, effects: [] };
    const lists = { afflictions: [affliction], conditions: [{ condition }], curesConditions: [MARKUP], severs: MARKUP };
    for (const uuid of [affliction, await createItem(gm, "gear", MARKUP, lists, shared)]) {
      for (const page of [gm, player]) {
        const sheet = await openSheet(page, uuid);
        if (page === gm) await write(sheet, uuid === affliction ? "Incubation" : "Damage", MARKUP);
        await expectText(sheet.locator(".window-content"), MARKUP);
        await expectCount(page.locator("img[src=x], b:text('co')"), 0);
        expect(await page.evaluate(() => window.ran)).toBeUndefined();
      }
    }
  });
});

test.each(["light", "dark"] as const)(
  "axe finds nothing on any sheet in the %s theme",
  async (theme) => {
    const { gm } = await openTable({ theme });
    const entries = [
      ["afflictions", "Sporelung"],
      ["statuses", "Chilled"],
      ["statuses", "Bleed"],
      ["traumas", "Night Terrors"],
      ["medicines", "Willow Bark Tea"],
      ["actions", "Tail Sting"],
      ["gear", "Flask of Vitriol"],
    ];
    for (const [pack, name] of entries) {
      const sheet = await openSheet(gm, await packed(gm, pack, name));
      await expectAccessible(gm, ".m-item");
      await button(sheet, "Edit a copy").click();
      await gm.waitForSelector(".m-editing");
      const copy = await openSheet(gm, await gm.evaluate((wanted) => game.items.getName(wanted).uuid, name));
      if (pack === "afflictions") {
        await copy.locator(".m-entry summary").click();
        await write(copy, "Incubation", "soon");
        await write(copy.locator(".m-band"), "Name", "");
        await expectCount(copy.locator("[aria-invalid=true]"), 2);
      }
      await expectAccessible(gm, ".m-item");
    }
  },
  180_000,
);
