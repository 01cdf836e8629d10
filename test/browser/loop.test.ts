import { describe, expect, test } from "vitest";
import {
  button,
  cards,
  dropOn,
  expectCount,
  expectText,
  hudIcon,
  icons,
  lastCard,
  openHud,
  pressInChat,
  pressOnTable,
  token,
  uuidOf,
  writesOf,
} from "./board.ts";
import { advance, expectAccessible, inspect, run } from "./helpers.ts";
import { fixDice, GENERATIONS, openTable } from "./table.ts";

describe.each(GENERATIONS)("on v%i", (generation) => {
  test("a GM runs a fever and a fight by clicks alone", async () => {
    const { gm } = await openTable({ generation, world: "sample" });
    await fixDice(gm, "d3=1", "d4=4");
    await dropOn(gm, "Grippe", "Osric");
    await expectText(lastCard(gm), "Is incubating Grippe");
    expect(await icons(gm, "Osric")).toEqual([]);

    await fixDice(gm, "d100=11");
    await pressOnTable(gm, "+ Day");
    await expect.poll(() => icons(gm, "Osric")).toEqual(["Disease"]);
    await fixDice(gm, "d100=11", "d100=11");
    await pressOnTable(gm, "+ Day");
    await pressOnTable(gm, "+ Day");
    await expectText(lastCard(gm), "Brother Osric The Course Test against Grippe is due.");

    await fixDice(gm, "d100=71");
    await button(lastCard(gm), "Roll for Brother Osric alone").click();
    await expectText(
      lastCard(gm),
      /Loses ground to Grippe. Healing Rate 5 → 4 .* Rolled 71, needing 60 or less: failure/,
    );

    await openHud(gm, "Bram");
    await hudIcon(gm, "slow").click();
    await expect.poll(() => icons(gm, "Bram")).toEqual(["Slow 4"]);
    await fixDice(gm, "d8=1");
    await pressOnTable(gm, "Next turn");
    await expect.poll(() => icons(gm, "Bram")).toEqual(["Slow 3"]);
    expect(await token(gm, "Bram").locator(".effect").getAttribute("src")).toMatch(/slow-3\.svg$/);
    await expectText(lastCard(gm), "Slow 4 → 3");
  });

  test("a turn change is one write for each changed unit and one card for each audience; an idle tick is none", async () => {
    const { gm, join } = await openTable({ generation, world: "sample" });
    const player = await join("player1");
    await expectCount(cards(player), 2);
    await expectCount(cards(gm), 3);

    const turn = await writesOf(gm, () =>
      gm.evaluate(async () => {
        await game.combat.nextTurn();
      }),
    );
    expect(turn).toEqual({ Combat: 1, Actor: 2, ChatMessage: 2 });
    await expectCount(cards(player), 3);
    await expectCount(cards(gm), 4);
    expect(await writesOf(gm, () => advance(gm, 1))).toEqual({ Setting: 1 });
  });
});

test("the sample world has a party with a physician, foes, a fight, a fever, a wall and an area", async () => {
  const { gm, join } = await openTable({ world: "sample" });
  const world = await gm.evaluate(() => ({
    owned: game.users.players.map((user) => game.actors.filter((actor) => actor.testUserPermission(user, 3)).length),
    round: game.combat.round,
    fighters: game.combat.combatants.size,
  }));
  expect(world).toEqual({ owned: [2, 2], round: 1, fighters: 7 });
  await expectText(gm.locator("#banner"), "This is a stand-in, not Foundry.");
  await expectCount(gm.locator("#banner li:visible"), 3);
  await expectCount(gm.locator(".wall"), 2);
  await expectText(gm.locator(".region"), "Anti Magic");
  expect(await icons(gm, "Wren")).toEqual(["Disease"]);
  await expectCount(button(cards(await join("player1")), "Treat"), 1);
});

test.each(["light", "dark"] as const)("the page and its cards are accessible in %s", async (theme) => {
  const { gm } = await openTable({ world: "sample", theme });
  await pressOnTable(gm, "Next turn");
  await pressInChat(gm, "Flee");
  await expectText(lastCard(gm), "Ghoul Flees.");
  await button(lastCard(gm), "Undo").click();
  await expectText(lastCard(gm), "Undone");
  await run(gm, await uuidOf(gm, "Osric"), { type: "afflict", affliction: { name: "Ague", healingRate: 3 } });
  await pressOnTable(gm, "+ Day");
  expect((await inspect(gm, await uuidOf(gm, "Osric"))).held).toBe("course");
  await openHud(gm, "Bram");
  await gm.locator("details").evaluateAll((all) => all.forEach((fold) => (fold.open = true)));
  await expectAccessible(gm, "body");
});
