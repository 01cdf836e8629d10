import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { button } from "../board.ts";
import { advance, createActor, idle, inspect, run } from "../helpers.ts";
import { fixDice, GENERATIONS, openSharedTable } from "../table.ts";
import { enter, lastNotice, openSheet } from "./open.ts";

describe.each(GENERATIONS)("the actor sheet on v%i", (generation) => {
  let table, gm, player;
  beforeAll(async () => {
    table = await openSharedTable({ generation });
    gm = table.gm;
    player = await table.join("player1");
  });
  afterAll(() => table.close());

  const mine = (data = {}) => createActor(gm, "Mara", { owner: "player1", ...data });
  const report = (unit, field) => expect.poll(async () => (await inspect(gm, unit))[field]);
  const add = async (sheet, label) => {
    await sheet.getByLabel("Status to add").selectOption({ label });
    await button(sheet, "Add").click();
  };

  test("a player adds, removes and types counters, and the GM's sheet follows", async () => {
    const unit = await mine();
    const [own, watched] = [await openSheet(player, unit), await openSheet(gm, unit)];
    await add(own, "Slow");
    await button(own, "Add a counter of Slow").click({ clickCount: 3 });
    await button(own, "Remove a counter of Slow").click();
    await report(unit, "counters").toEqual({ slow: 3 });
    await enter(own.getByLabel("Counters of Slow"), "25");
    await expect.poll(() => watched.getByLabel("Counters of Slow").inputValue()).toBe("25");
    await enter(own.getByLabel("Counters of Slow"), "many");
    await expect.poll(lastNotice(player)).toContain('"many" is not a number');
    await expect.poll(() => own.getByLabel("Counters of Slow").inputValue()).toBe("25");
  });

  test("a number explains itself on hover and on focus", async () => {
    const unit = await mine();
    await run(gm, unit, { type: "counters", status: "slow", change: 2 });
    await run(gm, unit, { type: "status", status: "prone", active: true });
    const sheet = await openSheet(player, unit);
    const [speed, tooltip] = [sheet.locator('[data-figure="speed"]'), player.locator("#tooltip")];
    expect(await speed.locator("b").textContent()).toBe("2");
    await speed.hover();
    expect(await tooltip.innerText()).toBe("6, Slow −2, Prone −2");
    await player.mouse.move(0, 0);
    await sheet.getByLabel("Roll relies on hearing").focus();
    await player.keyboard.press("Tab");
    expect([await tooltip.isVisible(), await tooltip.innerText()]).toEqual([true, "6, Slow −2, Prone −2"]);
    await button(sheet, "Stand up").click();
    await report(unit, "speed").toBe(4);
  });

  test("wounds are stepped, typed and dealt as damage, and first aid dresses the injury", async () => {
    const unit = await mine();
    await createActor(gm, "Friend", { owner: "player1", system: { physician: 60 } });
    const sheet = await openSheet(player, unit);
    await button(sheet, "Add a wound").click();
    await report(unit, "wounds").toBe(1);
    await enter(sheet.getByRole("textbox", { name: "Wounds" }), "+2");
    await report(unit, "wounds").toBe(3);
    await sheet.getByLabel("Amount").fill("15");
    await sheet.getByLabel("Amount").press("Enter");
    await report(unit, "injuries").toEqual(["bleed"]);
    await sheet.getByText("can fester").waitFor();
    expect(await sheet.locator(".m-plight").textContent()).toBe("Dying");

    await fixDice(gm, "d100=12");
    await button(sheet, "First aid").click();
    await button(player, "Give first aid").last().click();
    await sheet.getByText("Dressed", { exact: true }).waitFor();
    expect(await sheet.locator(".m-plight").textContent()).toBe("Stabilized");
    await enter(sheet.getByRole("textbox", { name: "Wounds" }), "0");
    await report(unit, "injuries").toEqual([]);
  });

  test("a stored number is checked before it is saved, and a derived one is never saved", async () => {
    const unit = await mine();
    await run(gm, unit, { type: "counters", status: "slow", change: 2 });
    const sheet = await openSheet(player, unit, "Numbers");
    await enter(sheet.locator('[data-field="health"]'), "5000");
    await expect.poll(lastNotice(player)).toContain("5000 is more than the limit of 1000");
    await enter(sheet.locator('[data-field="attributes.will"]'), "14");
    await enter(sheet.getByLabel("Name", { exact: true }), "Mara Vane");
    await sheet.getByLabel("Pace").selectOption("every");
    await expect
      .poll(() => gm.evaluate((id) => fromUuidSync(id).toObject(), unit))
      .toMatchObject({ name: "Mara Vane", system: { health: 6, speed: 6, pace: "every", attributes: { will: 14 } } });
  });

  test("a roll that relies on hearing fails for the deaf, and a forbidden action names its cause", async () => {
    const unit = await mine({
      system: { mana: 2 },
      items: [{ name: "Mend", type: "action", system: { kind: "spell", healing: "1" } }],
    });
    await run(gm, unit, { type: "wound", count: 2 });
    for (const status of ["deafen", "silence"]) await run(gm, unit, { type: "counters", status, change: 1 });
    const sheet = await openSheet(player, unit, "Actions");
    await fixDice(gm);
    await sheet.getByLabel("Roll relies on hearing").check();
    await sheet.locator('[data-action="roll"][value="will"]').click();
    await player.locator('[data-event="rollDoomed"]').last().waitFor();

    expect(await button(sheet, "Use Mend").isDisabled()).toBe(true);
    expect(await sheet.locator(".m-usable").innerText()).toContain("Forbidden by Silence");
    expect(await button(sheet, "Overrule").count()).toBe(0);
    await button(await openSheet(gm, unit, "Actions"), "Overrule").click();
    await report(unit, "wounds").toBe(1);
  });

  test("a grappled unit escapes from its sheet", async () => {
    const [unit, source] = [await mine(), await createActor(gm, "Bear")];
    await run(gm, unit, { type: "status", status: "grappled", active: true, source });
    await fixDice(gm, "d20=15", "d20=4");
    await button(await openSheet(player, unit), "Escape by Agility").click();
    await report(unit, "statuses").toEqual([]);
  });

  test("a charmer's owner gets the captive's allowed actions for as long as the charm lasts", async () => {
    const items = [
      { name: "Lick", type: "action", system: { kind: "basic", damage: "5" } },
      { name: "Howl", type: "action", system: { kind: "ability", healing: "1" } },
    ];
    const [source, captive] = [await mine(), await createActor(gm, "Wolf", { items })];
    const sheet = await openSheet(player, source, "Actions");
    await run(gm, captive, { type: "counters", status: "charm", change: 1, source });
    const panel = sheet.locator("[data-unit]");
    await expect.poll(() => panel.locator('[data-action="use"]').allTextContents()).toEqual(["Lick"]);
    await run(gm, captive, { type: "counters", status: "charm", set: 0 });
    await run(gm, captive, { type: "counters", status: "dominate", change: 1, source });
    await run(gm, captive, { type: "wound", count: 1 });
    await button(panel, "Howl").click();
    await report(captive, "wounds").toBe(0);
    await advance(gm, 6);
    await expect.poll(() => panel.count()).toBe(0);
  });

  test("the GM takes off a leg, adds a penalty, and a prosthetic lifts both", async () => {
    const unit = await mine();
    const sheet = await openSheet(gm, unit);
    await add(sheet, "Dismemberment");
    await gm.getByLabel("Appendage lost").selectOption("leg");
    await button(gm, "Apply").click();
    await sheet.getByText("Edit its penalties").click();
    await sheet.locator('[data-effect="add"]').click();
    await report(unit, "speed").toBe(3);
    await enter(sheet.locator('[data-effect="change"]'), "-3");
    await report(unit, "speed").toBe(1);
    await gm.evaluate(async (id) => {
      await Item.create({ name: "Peg", type: "gear", system: { prosthetic: "leg" } }, { parent: fromUuidSync(id) });
    }, unit);
    await sheet.getByText("No penalty, thanks to Peg").waitFor();
    await button(sheet, "Restore leg").click();
    await report(unit, "statuses").toEqual([]);
  });

  test("a template says so, and its clock starts when it is made an individual", async () => {
    const unit = await createActor(gm, "Rat", { type: "npc" });
    await run(gm, unit, { type: "counters", status: "slow", change: 2 });
    const sheet = await openSheet(gm, unit);
    await advance(gm, 6);
    await button(sheet, "Make it an individual").click();
    await sheet.getByText("is a template").waitFor({ state: "detached" });
    await idle(gm);
    await advance(gm, 6);
    await report(unit, "counters").toEqual({ slow: 1 });
  });

  test("an observer changes nothing, and a limited viewer sees no number", async () => {
    const seen = (level) => createActor(gm, "Guard", { ownership: { default: level }, system: { armor: 77 } });
    const [observed, limited] = [await seen(2), await seen(1)];
    await run(gm, [observed, limited], { type: "counters", status: "slow", change: 2 });
    const whole = await openSheet(player, observed, "Numbers");
    expect(await whole.locator('[data-figure="armor"] b').textContent()).toBe("77");
    expect(await whole.locator(".m-sheet :is(input, select):not(:disabled, [readonly])").count()).toBe(0);
    const little = await openSheet(player, limited);
    expect(await little.innerText()).toContain("Slow 2");
    expect(await little.locator(".m-sheet").innerHTML()).not.toContain("77");
  });

  test("gear dropped on the sheet is used up, and arrives full when dropped again", async () => {
    const unit = await mine();
    await run(gm, unit, { type: "wound", count: 2 });
    await run(gm, unit, { type: "status", status: "bleed", active: true });
    const sheet = await openSheet(gm, unit, "Actions");
    await button(gm, "Compendia").click();
    await gm.locator("#compendium-search").fill("Bandages");
    const drop = () => gm.locator("#compendium a", { hasText: "Bandages" }).dragTo(sheet.locator(".m-body"));
    await drop();
    await button(sheet, "Use Bandages").click();
    await sheet.getByText("2 of 3 left").waitFor();
    await button(sheet, "Delete Bandages").click();
    await button(gm, "Delete").click();
    await sheet.locator(".m-usable").waitFor({ state: "detached" });
    await drop();
    await sheet.getByText("3 of 3 left").waitFor();
  });

  test("Tab and Space on the sheet never reach core's key bindings", async () => {
    const sheet = await openSheet(player, await mine());
    await player.evaluate(() => addEventListener("keydown", ({ key }) => (globalThis.heard ??= []).push(key)));
    for (const key of ["Tab", "Space", "q"]) await sheet.locator('[data-figure="speed"]').press(key);
    expect(await player.evaluate(() => heard)).toEqual(["q"]);
  });

  test("half-typed text and the focus outlast another user's change", async () => {
    const unit = await mine();
    const sheet = await openSheet(player, unit);
    await sheet.getByLabel("Amount").pressSequentially("1");
    await run(gm, unit, { type: "counters", status: "stun", change: 1 });
    await sheet.getByLabel("Counters of Stun").waitFor();
    await player.keyboard.type("7");
    expect(await sheet.getByLabel("Amount").inputValue()).toBe("17");
  });
});
