import { afterAll, beforeAll, expect, test } from "vitest";
import { icons } from "../board.ts";
import { fixDice, openSharedTable, type Table } from "../table.ts";

// The stand-in for pf2e behaves as the real one is known to, awkward parts included.

let table: Table;
beforeAll(async () => {
  table = await openSharedTable({ host: "pf2e", world: "sample" });
  await table.gm.evaluate(() => {
    const [hedda, corin, walker] = ["Hedda", "Corin", "Bog Walker"].map(
      (name) => canvas.scene.tokens.getName(name).actor,
    );
    Object.assign(globalThis, { hedda, corin, walker });
  });
});
afterAll(() => table.close());

test("it stores no ActiveEffect but death's, no Item of another type, and no disease on the immune", async () => {
  const { gm } = table;
  await expect(gm.evaluate(() => Item.create({ name: "Ague", type: "affliction" }))).rejects.toThrow("no Item of type");
  const found = await gm.evaluate(async () => {
    const effects = await walker.createEmbeddedDocuments("ActiveEffect", [{ name: "Ague" }]);
    const items = await walker.createEmbeddedDocuments("Item", [
      { name: "Ague", type: "effect", system: { traits: { value: ["disease"] } } },
    ]);
    await walker.toggleStatusEffect("dead", { active: true });
    return [effects.length, items.length, walker.isDead, walker.modeOfBeing];
  });
  expect(found).toEqual([0, 0, true, "undead"]);
});

test("an effect's rules give a penalty and a condition that end with it, and only a real roll meets a feat", async () => {
  const { gm, join } = table;
  await fixDice(gm, "d20=20");
  const found = await gm.evaluate(async () => {
    const uuid = game.pf2e.ConditionManager.getCondition("sickened").sourceId;
    const alterations = [{ mode: "override", property: "badge-value", value: 2 }];
    const rules = [
      { key: "FlatModifier", selector: "fortitude", type: "status", value: -1 },
      { key: "GrantItem", uuid, inMemoryOnly: true, alterations },
    ];
    await hedda.createEmbeddedDocuments("Item", [
      { name: "Ague", type: "effect", system: { rules, unidentified: true } },
    ]);
    const given = { dc: 29, skipDialog: true, createMessage: false, extraRollOptions: ["item:trait:disease"] };
    const roll = await hedda.saves.fortitude.roll(given);
    return [
      hedda.getCondition("sickened").value,
      hedda.saves.fortitude.check.mod,
      roll.total,
      roll.options.degreeOfSuccess,
    ];
  });
  expect(found).toEqual([2, 6, 28, 2]);
  const player = await join("player1");
  await expect.poll(() => icons(gm, "Hedda")).toEqual(["Sickened", "Ague"]);
  await expect.poll(() => icons(player, "Hedda")).toEqual(["Sickened"]);
  expect(await gm.evaluate(async () => (await hedda.items.getName("Ague").delete(), hedda.saves.fortitude.mod))).toBe(
    8,
  );
});

test("a condition's value adds up, and a night's rest lowers it and moves no clock", async () => {
  const found = await table.gm.evaluate(async () => {
    for (const value of [1, 2]) await corin.increaseCondition("drained", { value });
    const seen = [corin.getCondition("drained").value, corin.hitPoints.max];
    Hooks.once("pf2e.restForTheNight", (actor) => seen.push(actor.getCondition("drained").value));
    await game.pf2e.actions.restForTheNight({ actors: [corin] });
    return [...seen, game.time.worldTime];
  });
  expect(found).toEqual([3, 14, 2, 0]);
});

test("damage needs a token, always posts a card, and meets immunity only as a DamageRoll", async () => {
  const { gm } = table;
  await expect(gm.evaluate(() => hedda.applyDamage({ damage: 1 }))).rejects.toThrow("needs a TokenDocument");
  const found = await gm.evaluate(async () => {
    const DamageRoll = CONFIG.Dice.rolls.find(({ name }) => name === "DamageRoll");
    const left = async (damage) => (await walker.applyDamage({ damage, token: walker.token })).hitPoints.value;
    const values = [await left(await new DamageRoll("5[poison]").evaluate()), await left(5)];
    await practice.strike(game.actors.getName("Ditch Rat").items.getName("Jaws"), hedda);
    const { whisper, flags } = game.messages.contents.at(-1);
    return [...values, whisper, (await fromUuid(flags.pf2e.origin.uuid)).name];
  });
  expect(found).toEqual([30, 25, [], "Jaws"]);
});
