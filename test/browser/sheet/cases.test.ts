import { expect, test } from "vitest";
import { button } from "../board.ts";
import { advance, createActor, expectAccessible, idle, inspect, run } from "../helpers.ts";
import { fixDice, openTable } from "../table.ts";
import { enter, lastNotice, openSheet } from "./open.ts";

const DAY = 86_400;
const FEVER = {
  name: "Marsh Fever",
  alias: "A shaking chill",
  symptoms: "Teeth chatter at noon.",
  gmNotes: "It is in the well.",
  transmission: "contact",
  contagionIndex: 3,
  incubation: "1 day",
  duration: "2 days",
  healingRate: 4,
  traumas: [{ name: "Weak Knees", effects: [{ stat: "speed", change: -1 }] }],
};

/** Two players' characters and the GM's carrier, with tokens in a row. */
async function party(options?) {
  const table = await openTable(options);
  const { gm } = table;
  const ada = await createActor(gm, "Ada", { owner: "player1", system: { physician: 80 } });
  const ann = await createActor(gm, "Ann", { owner: "player2", system: { physician: 80 } });
  const carrier = await createActor(gm, "Pedlar");
  await gm.evaluate(
    async (units) => {
      const scene = await Scene.create({ name: "Road", active: true, width: 1000, height: 700 });
      const drafts = units.map((id, place) => fromUuidSync(id).getTokenDocument({ x: place * 100, y: 0 }));
      const tokens = await scene.createEmbeddedDocuments(
        "Token",
        (await Promise.all(drafts)).map((draft) => draft.toObject()),
      );
      const combat = await Combat.create({ scene: scene.id, active: true });
      await combat.createEmbeddedDocuments(
        "Combatant",
        tokens.slice(0, 2).map(({ id, actorId }) => ({ tokenId: id, sceneId: scene.id, actorId })),
      );
    },
    [ada, ann, carrier],
  );
  await run(gm, carrier, { type: "afflict", affliction: { ...FEVER, contagiousWhile: ["incubating"] } });
  await run(gm, carrier, { type: "pause", active: true });
  return { ...table, ada, ann, carrier, one: await table.join("player1"), two: await table.join("player2") };
}

async function exposeBoth({ gm, carrier }) {
  await gm.locator("#board .token", { hasText: "Ada" }).click();
  await gm.locator("#board .token", { hasText: "Ann" }).click({ modifiers: ["Shift"] });
  await button(await openSheet(gm, carrier), "Expose others").click();
  await button(gm.locator("#malady-expose"), "Expose").click();
  await gm.locator("#malady-expose").waitFor({ state: "detached" });
}

test("a GM and two players go from exposure through treatment to an outcome by clicks", async () => {
  const table = await party();
  const { gm, one, two, ada, ann } = table;
  await exposeBoth(table);
  await gm.locator(".m-unit [data-action=close]").click();
  const [patient, doctor] = [await openSheet(one, ada), await openSheet(two, ann)];
  await fixDice(gm, "d100=99", "d100=11");
  await button(patient, "Roll").click();
  await button(patient, "Roll").waitFor({ state: "detached" });
  await button(doctor, "Roll").click();
  await button(doctor, "Roll").waitFor({ state: "detached" });

  await button(gm, "+ Day").click();
  const found = patient.locator(".m-case");
  await expect.poll(() => found.locator("h4").textContent()).toBe("A shaking chill");
  expect(await found.innerText()).toContain("Teeth chatter at noon.");
  expect(await patient.innerHTML()).not.toMatch(/marsh|well\.|chance of death|Outcome/i);

  await fixDice(gm, "d100=21", "d100=43", "d100=98");
  await button(found, "Ask for treatment").click();
  await two.locator(".m-unit [data-action=close]").click();
  await button(two.locator(".malady-card"), "Treat").last().click();
  await found.getByText("Proposed: Course Bonus +4.").waitFor();
  expect(await found.locator("h4").textContent()).toBe("Marsh Fever");
  expect(await button(two, "Accept").count()).toBe(0);
  await button(found, "Accept").click();
  await found.getByText("Course target 44").waitFor();

  await button(gm, "+ Day").click();
  await button(patient, "Roll").click();
  await found.getByText("Healing Rate 5", { exact: true }).waitFor();
  expect(await found.locator(".m-chart .m-mark").count()).toBe(1);
  await button(gm, "+ Day").click();
  await button(patient, "Roll all").click();
  await patient.getByText("Weak Knees").waitFor();
  expect(await inspect(gm, ada)).toMatchObject({ speed: 5, cases: { "marsh-fever": { phase: "recovered" } } });
  expect((await inspect(gm, ann)).cases).toEqual({});
});

test("when one of two catches it, their players see the same but for the names", async () => {
  const table = await party({ generation: 13 });
  const { gm, one, two, ada, ann } = table;
  await exposeBoth(table);
  await fixDice(gm, "d100=99", "d100=11");
  for (const [page, unit] of [
    [one, ada],
    [two, ann],
  ]) {
    const roll = button(await openSheet(page, unit), "Roll");
    await roll.click();
    await roll.waitFor({ state: "detached" });
  }
  await advance(gm, DAY / 2);
  await idle(one, two);
  expect((await inspect(gm, ada)).cases["marsh-fever"].phase).toBe("incubating");
  expect((await inspect(gm, ann)).cases).toEqual({});

  async function view(page, unit, name) {
    const parts = await page.evaluate(
      ([id, own]) => {
        const named = (selector) =>
          [...document.querySelectorAll(selector)].filter((each) => each.textContent.includes(own));
        const all = (elements) => elements.map(({ innerHTML }) => innerHTML).join("\n");
        return {
          sheet: document.querySelector(".m-sheet").innerHTML,
          token: all(named("#board .token")),
          row: all(named(".combatant")),
          chat: all([...document.querySelectorAll(".chat-message .malady-card")]),
          report: JSON.stringify(game.system.api.inspect(id)),
        };
      },
      [unit, name],
    );
    const blank = (text) => text.replaceAll(name, "NAME").replaceAll(/\b[A-Za-z\d]{16}\b/g, "ID");
    return Object.fromEntries(Object.entries(parts).map(([part, text]) => [part, blank(text)]));
  }
  const sick = await view(one, ada, "Ada");
  expect(Object.values(sick)).not.toContain("");
  expect(await view(two, ann, "Ann")).toEqual(sick);
  expect(await one.locator("body").innerHTML()).not.toMatch(/marsh fever|shaking chill/i);
});

test("the GM wakes, adjusts, eases, postpones, reveals, refreshes and remedies a case", async () => {
  const { gm } = await openTable();
  const unit = await createActor(gm, "Mara");
  const item = await gm.evaluate(
    async ({ name, ...system }) => (await Item.create({ name, type: "affliction", system })).uuid,
    { name: "Marsh Fever", healingRate: 4, level: 3, duration: "2 days", dormant: true },
  );
  await run(gm, unit, { type: "afflict", affliction: item });
  const found = (await openSheet(gm, unit)).locator(".m-case");
  const stands = () => expect.poll(async () => (await inspect(gm, unit)).cases["marsh-fever"]);
  const setDate = async (label, typed) => {
    await found.getByLabel(label).fill(typed);
    await found.getByLabel(label).press("Enter");
  };
  await found.getByText("Remedy or adjust").click();
  await setDate("Wakes in", "a week");
  await found.getByText("in 7 days").waitFor();
  await button(found, "Wake now").click();
  await stands().toMatchObject({ phase: "symptomatic" });

  await enter(found.getByLabel("Course modifier"), "-10");
  await enter(found.getByLabel("Healing modifier"), "15");
  await enter(found.getByLabel("Course Bonus"), "3");
  await stands().toMatchObject({ courseTarget: 33, healingTarget: 55 });
  await setDate("Time since treated", "2 hours");
  await stands().toMatchObject({ treatedAt: -7200 });
  await button(found, "Remove the bonus").click();
  await stands().toMatchObject({ courseBonus: 0, treatedAt: null });

  await setDate("Outcome in", "soon");
  await expect.poll(lastNotice(gm)).toContain('"soon" is not a length of time');
  await setDate("Outcome in", "10 days");
  await found.locator("select").selectOption("death");
  await found.getByText(/Kills .*\(in 10 days\)/).waitFor();

  await fixDice(gm, "d100=99", "d100=99");
  await advance(gm, DAY);
  await run(gm, unit, { type: "resolve", mode: "all" });
  await found.getByText("Shock: Stunned").waitFor();
  await button(found, "Ease shock").click();
  await expect.poll(async () => (await inspect(gm, unit)).shock).toBe("none");

  await button(found, "Reveal its name").click();
  await stands().toMatchObject({ diagnosed: true });
  await gm.evaluate((id) => fromUuidSync(id).update({ "system.symptoms": "A new cough." }).then(Boolean), item);
  await button(found, "Refresh from its definition").click();
  await found.getByText("A new cough.").waitFor();
  expect(await button(found, "Mundane (too weak)").isDisabled()).toBe(true);
  await button(found, "Magic").click();
  await stands().toMatchObject({ phase: "recovered" });
});

test.each(["light", "dark"])("a crowded sheet keeps HTML as text and passes axe in the %s theme", async (theme) => {
  const { gm, join } = await openTable({ theme });
  const odd = `<img src=x onerror="console.error('ran')"> "O'Hara" & <b>Sons</b>`;
  const items = ["action", "gear"].map((type) => ({ name: odd, type, system: { damage: "1d6", uses: 2 } }));
  const unit = await createActor(gm, odd, { owner: "player1", items });
  await fixDice(gm, "d100=99");
  await run(gm, unit, {
    type: "afflict",
    affliction: { name: odd, alias: odd, symptoms: odd, gmNotes: odd, healingRate: 4 },
  });
  await advance(gm, 2 * DAY);
  for (const command of [
    { type: "resolve", mode: "next" },
    { type: "afflict", affliction: { name: "Infection", subtype: "other", healingRate: 5 } },
    { type: "counters", status: { name: odd, effects: [{ stat: "speed", change: -1 }] }, change: 2 },
    { type: "trauma", trauma: { name: odd } },
    { type: "wound", count: 2 },
    { type: "status", status: "burn", active: true },
    { type: "status", status: "dismemberment", active: true, appendage: odd },
  ])
    await run(gm, unit, command);

  for (const page of [gm, await join("player1")]) {
    const sheet = await openSheet(page, unit);
    expect(await sheet.locator(".m-symptoms").textContent()).toBe(odd);
    await sheet.getByText("Wounds do not heal while an infection runs.").waitFor();
    await sheet.locator("details").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
    for (const tab of ["Health", "Actions", "Numbers", "Notes"]) {
      await button(sheet, tab).click();
      await expectAccessible(page, ".m-unit");
    }
    expect(await sheet.locator('img[src="x"], b:text("Sons")').count()).toBe(0);
  }
});
