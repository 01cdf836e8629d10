import { expect, test } from "vitest";
import { button, cards, expectCount, expectText, lastCard } from "./board.ts";
import { createActor, inspect, run } from "./helpers.ts";
import { openTable } from "./table.ts";

test("the GM alone is offered an injury that fits the blow that fells a character, and one press gives it", async () => {
  const { gm, join } = await openTable();
  const player = await join("player1");
  const [ada, rat] = [
    await createActor(gm, "Ada", { owner: "player1" }),
    await createActor(gm, "Rat", { type: "npc" }),
  ];
  const offer = (page) => button(cards(page), "Give the injury");
  await run(gm, [ada, rat], { type: "damage", amount: 30, damageType: "ice" });
  await expectCount(offer(gm), 1);
  await expectText(cards(player), "Ada");
  await expectCount(offer(player), 0);
  const [name] = /Frozen Toes|Frost-Locked Shoulder/.exec(await cards(gm).locator("[data-offer=injury]").innerText());

  await offer(gm).dblclick();
  await expectText(lastCard(gm), name);
  await expectCount(offer(gm), 0);
  expect((await inspect(gm, ada)).traumas).toEqual([name]);

  await gm.evaluate(() => game.system.api.undo());
  await expectText(cards(gm).locator("[data-offer=injury]"), name);
  await run(gm, ada, { type: "heal", count: 6 });
  await expectCount(offer(gm), 0);
});
