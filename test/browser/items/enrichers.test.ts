import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { button, expectCount, expectText, writesOf } from "../board.ts";
import { createActor, expectAccessible, idle, inspect } from "../helpers.ts";
import { GENERATIONS, openSharedTable } from "../table.ts";
import { closeSheets, control, createItem, notices, openSheet, place } from "./editor.ts";

describe.each(GENERATIONS)("buttons in text, on v%i", (generation) => {
  let table, gm, player, mara, oren;
  beforeAll(async () => {
    ({ gm } = table = await openSharedTable({ generation, theme: generation === 13 ? "light" : "dark" }));
    [mara, oren] = [await createActor(gm, "Mara", { owner: "player1" }), await createActor(gm, "Oren")];
    await place(gm, mara, oren);
    player = await table.join("player1");
  });
  afterAll(() => table.close());

  /** Says something in chat, and gives each page's view of it. */
  async function say(words) {
    await gm.bringToFront();
    await closeSheets(gm);
    const id = await gm.evaluate(async (content) => (await ChatMessage.create({ content })).id, words);
    return (page = gm) => page.locator(`[data-message-id="${id}"] .message-content`);
  }
  const expectReport = (unit, report) => expect.poll(() => inspect(gm, unit)).toMatchObject(report);

  test("a journal's buttons expose, afflict and give counters to every selected token", async () => {
    const content =
      "<p>[[/expose common-cold]] [[/afflict marsh-fever]] [[/condition slow 3]] [[/afflict nothing]]</p>";
    const pages = [{ name: "Fen", type: "text", text: { content } }];
    const journal = await openSheet(
      gm,
      await gm.evaluate(async (data) => (await JournalEntry.create(data)).uuid, { name: "Fen", pages }),
    );
    await control(gm, "Mara", "Oren");
    await button(journal, "Afflict: Marsh Fever").click();
    await button(journal, "Expose: Common Cold").press("Enter");
    await button(journal, "Slow 3").press("Space");
    for (const unit of [mara, oren])
      await expectReport(unit, {
        held: "contagion",
        counters: { slow: 3 },
        cases: { "marsh-fever": { phase: "incubating" } },
      });
    await expectAccessible(gm, ".journal-page-content");
  });

  test("a player sees no affliction's name or button, and gives conditions to their own token", async () => {
    const said = await say(
      "Mud. [[/afflict marsh-fever]][[/afflict no-such]] [[/expose sporelung]]{Bad air.} [[/condition blind 2]]",
    );
    await expectText(said(player), /^Mud\. Bad air\. Blind 2$/);
    expect(await said(player).innerHTML()).not.toMatch(/marsh|sporelung|no-such|afflict|expose/i);
    await expectCount(said(player).getByRole("button"), 1);
    await expectCount(button(said(), "Bad air."), 1);
    await control(player, "Mara");
    await button(said(player), "Blind 2").click();
    await expectReport(mara, { counters: { blind: 2 } });
  });

  test("conditions go by any spelling, and may be home-made, uncounted or taken away", async () => {
    await createItem(gm, "condition", "Stage 2", { effects: [{ stat: "armor", change: 1, perCounter: true }] });
    const said = await say(
      "[[/condition Sever Magic 4]] [[/CONDITION sever-magic -1]] [[/condition prone]] [[/condition chilled]] [[/condition stage 2]] [[/condition Stage 2 4]]",
    );
    await control(gm, "Oren");
    for (const name of ["Sever Magic 4", "Sever Magic −1", "Prone", "Chilled 1", "Stage 2 1", "Stage 2 4"]) {
      await button(said(), name).click();
      await idle(gm);
    }
    await expectReport(oren, {
      counters: { severMagic: 3, chilled: 1, "stage-2": 5 },
      armor: 5,
      statuses: expect.arrayContaining(["prone"]),
    });
  });

  test.each([
    ["[[/afflict marsh-feverr]]", 'No affliction in this world or the compendium has the key "marsh-feverr".'],
    ["[[/dose moly]]", '"moly" is not a medicine.'],
    ["[[/afflict]]", "Name what it gives"],
    ["[[/expose wyvern-venom]]", "Wyvern Venom cannot be caught by exposure."],
    ["[[/condition slwo 3]]", 'There is no condition called "slwo".'],
    ["[[/condition slow 1d4]]", '"1d4" is not a number of counters.'],
    ["[[/condition prone 2]]", "Prone carries no counters."],
    ["[[/afflict &lt;b&gt;bold&lt;/b&gt;]]", 'the key "<b>bold</b>"'],
  ])("%s looks broken and says why", async (words, cause) => {
    const broken = (await say(words))().locator(".m-broken");
    await control(gm, "Oren");
    expect(await broken.getAttribute("data-tooltip-text")).toContain(cause);
    expect(await writesOf(gm, () => broken.click().then(() => expectText(notices(gm), cause)))).toEqual({});
  });

  test("with no token selected it asks for one, and an affliction written later is found", async () => {
    const said = await say("[[/afflict late-comer]] [[/condition charm 1]]");
    await control(gm);
    await button(said(), "Charm 1").click();
    await expectText(notices(gm), "Select a token first.");
    await createItem(gm, "affliction", "Late Comer");
    await control(gm, "Oren");
    await said().locator(".m-broken").click();
    await expectReport(oren, { cases: { "late-comer": { phase: "symptomatic" } } });
  });
});
