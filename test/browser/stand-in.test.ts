import axe from "axe-core";
import { describe, expect, test } from "vitest";
import { openFord, system } from "./least-system.ts";
import { GENERATIONS, openTable, reload } from "./table.ts";

const heardBy = (page) => expect.poll(() => page.evaluate(() => heard));

describe.each(GENERATIONS)("the stand-in as v%i", (generation) => {
  const open = () => openFord({ generation });
  const openEmpty = () => openTable({ generation, system });

  test("a write is cleaned and validated, and the world survives a reload", async () => {
    const { gm, errors } = await openEmpty();
    const results = await gm.evaluate(async () => {
      const actor = await Actor.create({ name: "A", type: "npc", system: { health: "3.6", marks: [1, 2], odd: 1 } });
      const changes = [{ "system.mood": "sour" }, { "system.health": 4 }, { "system.marks.1": 5, "system.grip": {} }];
      const saved = [];
      for (const change of changes) saved.push(Boolean(await actor.update(change)));
      return saved;
    });
    expect(results).toEqual([false, false, true]);
    expect(errors.splice(0)).toEqual([expect.stringContaining("system.mood")]);
    await reload(gm);
    const stored = await gm.evaluate(() => game.actors.getName("A").system.toObject());
    expect(stored).toEqual({ health: 4, mood: "calm", marks: [0, 5], grip: { force: 1 } });
  });

  test("an unlinked token keeps its own changes and inherits the rest", async () => {
    const { gm, join } = await open();
    await gm.evaluate(async () => {
      const { actor, baseActor } = canvas.scene.tokens.getName("Lookout");
      await actor.update({ system: { health: 2 } });
      await actor.toggleStatusEffect("dead");
      await baseActor.update({ system: { health: 9, mood: "wild" } });
    });
    const read = () =>
      ["Lookout", "Bandit"]
        .map((name) => canvas.scene.tokens.getName(name).actor)
        .map(({ system, statuses }) => [system.health, system.mood, statuses.size]);
    for (const page of [gm, await join("gm2")])
      expect(await page.evaluate(read)).toEqual([
        [2, "wild", 1],
        [9, "wild", 0],
      ]);
  });

  test("a player writes only what they own, and may end only their own turn", async () => {
    const player = await (await open()).join("player1");
    const outcomes = await player.evaluate(async () => {
      const rename = (name) => () => game.actors.getName(name).update({ name: "X" });
      const endTurn = () => game.combat.nextTurn();
      const allowed = [];
      for (const act of [rename("Mara"), rename("Tobin"), endTurn, endTurn, () => game.time.advance(1)]) {
        allowed.push(await act().then(Boolean, () => false));
      }
      return allowed;
    });
    expect(outcomes).toEqual([true, false, true, false, false]);
  });

  test("time moves before the round, unless a quirk says otherwise", async () => {
    const { gm } = await open();
    await gm.evaluate(async () => {
      await game.combat.nextRound();
      await practice.quirks("timeAfterCombat");
      await game.combat.previousRound();
    });
    await heardBy(gm).toEqual(["round 1", "time 6", "round 2", "round 1", "time 0"]);
  });

  test("a reorder keeps the current combatant, and its removal passes the turn on", async () => {
    const { gm } = await open();
    const names = await gm.evaluate(async () => {
      const { combat } = game;
      await combat.turns[3].update({ initiative: 30 });
      const kept = combat.combatant.name;
      await combat.combatant.delete();
      return [kept, combat.combatant.name];
    });
    expect(names).toEqual(["Mara", "Tobin"]);
  });

  test("the socket names the sender and never echoes, and a user leaves with their last tab", async () => {
    const { gm, join } = await openEmpty();
    const [first, second] = [await join("player1"), await join("player1")];
    await first.close();
    await second.evaluate(() => game.socket.emit("system.malady", "hello"));
    await heardBy(gm).toEqual(["player1 came", "hello from player1"]);
    await heardBy(second).toEqual([]);
    await second.close();
    await heardBy(gm).toContain("player1 left");
  });

  test("a token that moves by keyboard enters and leaves a region", async () => {
    const { gm } = await open();
    const shapes = [{ type: "rectangle", x: 400, y: 300, width: 100, height: 100 }];
    await gm.evaluate((region) => canvas.scene.createEmbeddedDocuments("Region", [region]).then(Boolean), {
      name: "Hush",
      shapes,
      behaviors: [{ type: "silence" }],
    });
    await gm.locator(".token", { hasText: "Mara" }).press("ArrowRight");
    await heardBy(gm).toContain("enter");
    await gm.keyboard.press("ArrowDown");
    await heardBy(gm).toEqual(["round 1", "enter", "exit"]);
  });

  test("the HUD gives a status, and a sheet saves a change", async () => {
    const { gm, context } = await open();
    const body = `<div>{{formGroup document.system.schema.fields.health value=source.system.health label="Health" rootId=rootId}}</div>`;
    await context.route("**/sheet.hbs", (route) => route.fulfill({ body }));
    const token = gm.locator(".token", { hasText: "Mara" });
    await token.click({ button: "right" });
    await gm.click(".effect-control[data-status-id=dead]");
    await token.getByAltText("Dead").waitFor();
    await token.dblclick();
    await gm.getByLabel("Health").fill("11");
    await gm.keyboard.press("Tab");
    await expect.poll(() => gm.evaluate(() => game.actors.getName("Mara").system.health)).toBe(11);
  });

  test("a whisper is unseen by others, but a whispered roll leaves a stub", async () => {
    const { gm, join } = await openEmpty();
    const player = await join("player1");
    await gm.evaluate(async () => {
      const secret = { content: "Plague", whisper: [game.user.id] };
      await ChatMessage.createDocuments([secret, { ...secret, rolls: [await new Roll("1d20 + 2").evaluate()] }]);
    });
    await expect
      .poll(() => player.locator(".message-content").allInnerTexts())
      .toEqual(["gm privately rolled some dice"]);
  });
});

test("the controls fail a write, count writes and put a world back", async () => {
  const { gm } = await openFord();
  const seen = await gm.evaluate(async () => {
    const [world, mara] = [await practice.dump(), game.actors.getName("Mara")];
    practice.writes.length = 0;
    practice.delay(5);
    practice.failWrites(mara.uuid);
    const rename = () => mara.update({ name: "X" }).then(Boolean, () => false);
    const saved = [await rename(), await rename()];
    await practice.load(world);
    return [saved, practice.writes.length];
  });
  expect(seen).toEqual([[false, true], 2]);
  await reload(gm);
  expect(await gm.evaluate(() => game.actors.map(({ name }) => name))).toContain("Mara");
});

test("a stored document that fails validation is set aside until it is mended", async () => {
  const { gm } = await openTable({ system });
  const _id = "a".repeat(16);
  const broken = { _id, name: "A", type: "npc", system: { mood: "sour" } };
  await gm.evaluate(async (actor) => practice.load({ ...(await practice.dump()), Actor: [actor] }), broken);
  await reload(gm);
  const seen = await gm.evaluate(async (id) => {
    const before = [game.actors.size, game.actors.invalidDocumentIds.size];
    await game.actors.getInvalid(id).update({ "system.mood": "wild" });
    return [before, [game.actors.size, game.actors.invalidDocumentIds.size]];
  }, _id);
  expect(seen).toEqual([
    [0, 1],
    [1, 0],
  ]);
});

test("a compendium's actor is found by search, and dropping it makes a token", async () => {
  const { gm, context } = await openFord();
  const [folder, _id] = ["f".repeat(16), "r".repeat(16)];
  const json = [
    { _id: folder, _key: `!folders!${folder}`, name: "Vermin", type: "Actor" },
    { _id, _key: `!actors!${_id}`, name: "Test Rat", type: "npc", folder, items: [{ name: "Fang", type: "gear" }] },
  ];
  await context.route("**/packs/malady.creatures.json", (route) => route.fulfill({ json }));
  await reload(gm);
  await gm.click("[data-panel=compendium]");
  await gm.fill("#compendium-search", "test rat");
  await gm.getByRole("link", { name: "Test Rat" }).dragTo(gm.locator(".scene"), { targetPosition: { x: 20, y: 20 } });
  await gm.locator(".token", { hasText: "Test Rat" }).waitFor();
  const seen = await gm.evaluate(async () => {
    const { actor, baseActor } = canvas.scene.tokens.getName("Test Rat");
    await actor.items.getName("Fang").update({ name: "Stump" });
    return [actor, baseActor].map(({ items }) => items.contents[0].name);
  });
  expect(seen).toEqual(["Stump", "Fang"]);
});

test("a journal page's links open their documents, and a macro runs", async () => {
  const { gm } = await openTable({ system });
  await gm.evaluate(async () => {
    const { link } = await Macro.create({ name: "Wait", type: "script", command: "await game.time.advance(60);" });
    const entry = await JournalEntry.create({ name: "Notes", pages: [{ name: "One", text: { content: link } }] });
    await entry.sheet.render({ force: true });
  });
  await gm.getByRole("link", { name: "Wait" }).click();
  await gm.getByRole("button", { name: "Run macro" }).click();
  await expect.poll(() => gm.getByRole("timer").innerText()).toBe("Day 1, 00:01:00");
});

test("a dialog resolves to its form, or to null when it is dismissed", async () => {
  const { gm } = await openTable({ system });
  const content = `<input type="number" name="count" value="2" aria-label="Count">`;
  for (const [button, result] of [
    ["Confirm", { count: 2 }],
    ["Close Window", null],
  ]) {
    const answer = gm.evaluate((config) => foundry.applications.api.DialogV2.input(config), { content });
    await gm.getByRole("button", { name: button }).click();
    expect(await answer).toEqual(result);
  }
});

test.each(["light", "dark"])("the page passes axe in the %s theme", async (theme) => {
  const { gm } = await openFord({ theme });
  await gm.evaluate(axe.source);
  await gm.locator(".token").first().click({ button: "right" });
  for (const panel of ["chat", "actors", "compendium", "settings"]) {
    await gm.click(`[data-panel=${panel}]`);
    const { violations } = await gm.evaluate(() => globalThis.axe.run());
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  }
});
