import { expect, test } from "vitest";
import { advance, createActor, idle, inspect, run } from "../helpers.ts";
import {
  cards,
  DAY,
  fever,
  fight,
  loadDice,
  notices,
  refusalOf,
  rolled,
  shareTable,
  slowed,
  slowOf,
  told,
  wound,
  woundsOf,
} from "./kit.ts";

const table = shareTable(["gm2", "player1"]);

test("with two GMs, a second tab and the owner online, one tab makes every write, roll and card", async () => {
  const { gm, gm2, player1 } = table;
  const second = await table.join("gm");
  const others = [second, gm2, player1];
  const [a, b] = await slowed(gm, "ab", { owner: "player1", system: { pace: "every" } });
  await run(second, a, fever());
  const combat = await fight(gm, [a, b]);
  for (const page of others) await loadDice(page);
  for (const page of [gm, ...others]) await page.evaluate(() => (practice.writes.length = 0));
  const before = (await cards(gm)).length;

  await combat.act(
    async (tracker) => {
      await tracker.nextTurn();
    },
    null,
    player1,
  );
  await advance(gm2, DAY);
  await idle(gm, ...others);

  for (const page of [gm, ...others]) expect(await slowOf(page, a, b)).toEqual([8, 9]);
  expect(await Promise.all([gm, ...others].map(rolled))).toEqual([1, 0, 0, 0]);
  const written = (page) => page.evaluate(() => practice.writes.map(({ kind }) => kind));
  expect(await Promise.all(others.map(written))).toEqual([[], [], ["Combat"]]);
  expect((await written(gm)).filter((kind) => kind === "Actor")).toHaveLength(2);
  const forGms = (await cards(gm)).slice(before).filter(({ repeated }) => !repeated);
  expect(forGms.map(({ occasion }) => occasion)).toEqual(["turn", "clock"]);
  expect(await notices(player1)).toEqual([]);
  await second.close();
});

test("a button pressed three times on a slow line, and by the GM too, rolls once", async () => {
  const { gm, player1 } = table;
  const a = await createActor(gm, "a", { owner: "player1" });
  await run(gm, a, fever());
  await advance(gm, 3 * DAY);
  await idle(player1);
  const press = { type: "resolve", mode: "next", step: (await told(gm, "heldCase"))[0].ref };
  await player1.evaluate(() => practice.delay(150));

  const answers = await Promise.all([player1, player1, player1, gm].map((page) => refusalOf(page, a, press)));
  expect(answers.toSorted()).toEqual([...Array(3).fill("Refusal: That has already been answered."), "done"]);
  expect(await rolled(gm)).toBe(1);
  expect((await inspect(gm, a)).cases.fever.healingRate).toBe(2);
});

test("hits from three clients at the same moment all land", async () => {
  const { gm, gm2, player1 } = table;
  const a = await createActor(gm, "a", { owner: "player1", system: { health: 20 } });
  await idle(gm2, player1);
  await Promise.all([gm, gm2, player1, gm, gm2, player1].map((page) => run(page, a, wound())));
  await idle(gm2, player1);
  for (const page of [gm, gm2, player1]) expect(await woundsOf(page, a)).toEqual([6]);
  expect((await told(gm, "wounded")).map(({ numbers }) => numbers.wounds)).toEqual([1, 2, 3, 4, 5, 6]);
});

test("a request that is sent again, as its answer is slow, runs once", async () => {
  const { gm, player1 } = table;
  const a = await createActor(gm, "a", { owner: "player1" });
  await idle(player1);
  await gm.evaluate(() => {
    globalThis.requests = 0;
    game.socket.on("system.malady", ({ job }) => (globalThis.requests += job?.type === "orders"));
  });
  await player1.evaluate(() => practice.delay(1600));
  await run(player1, a, wound());
  await expect.poll(() => gm.evaluate(() => globalThis.requests)).toBe(2);
  await idle(gm);
  expect(await woundsOf(gm, a)).toEqual([1]);
  expect(await cards(gm)).toHaveLength(1);
});
