import { expect, test } from "vitest";
import { advance, createActor, idle, inspect, run } from "../helpers.ts";
import { openTable, reload } from "../table.ts";
import {
  cards,
  DAY,
  each,
  fever,
  fight,
  notices,
  place,
  refusalOf,
  shareTable,
  slow,
  slowed,
  slowOf,
  told,
  undo,
  wound,
  woundsOf,
} from "./kit.ts";

const table = shareTable(["player1"]);

/** Ways to keep a unit from being saved. Each resolves to a function that lets it be saved again. */
const OBSTACLES = {
  async fails(gm, unit) {
    await gm.evaluate((id) => void (globalThis.mend = practice.failWrites(id, Infinity)), unit);
    return async () => {
      await gm.evaluate(() => globalThis.mend());
      for (const error of table.errors.splice(0)) expect(error).toContain("The server could not save");
    };
  },
  async "is vetoed"(gm, unit) {
    const hook = await gm.evaluate((id) => Hooks.on("preUpdateActor", ({ uuid }) => uuid !== id), unit);
    return () => gm.evaluate((id) => Hooks.off("preUpdateActor", id), hook);
  },
};
const WAYS = Object.keys(OBSTACLES);
const veto = OBSTACLES["is vetoed"];
const unsaved = (name) => `The change to ${name} could not be saved.`;

test.each(WAYS)(
  "a tick's write that %s is reported once, the others go on, and the next job makes it good",
  async (way) => {
    const { gm } = table;
    const units = await slowed(gm, "abc");
    const mend = await OBSTACLES[way](gm, units[1]);
    await advance(gm, 6);
    await advance(gm, 6);
    expect([await slowOf(gm, ...units), await notices(gm)]).toEqual([[7, 9, 7], [unsaved("b")]]);
    await mend();
    await advance(gm, 1);
    expect(await slowOf(gm, ...units)).toEqual([7, 7, 7]);
    const lines = (await told(gm, "countersLost")).filter(({ unit }) => unit === units[1]);
    expect(lines.map(({ facts }) => [facts.from, facts.to])).toEqual([[9, 7]]);
  },
);

test.each(WAYS)("a token's turn whose write %s is played before the next command", async (way) => {
  const { gm } = table;
  const rat = await place(gm, await createActor(gm, "rat", { type: "npc" }), "Here");
  const [a] = await slowed(gm, "a");
  await run(gm, rat, wound(6));
  const { press } = await fight(gm, [a, rat]);
  const mend = await OBSTACLES[way](gm, rat);
  await press("nextTurn");
  expect([await slowOf(gm, a), await woundsOf(gm, rat), await notices(gm)]).toEqual([[8], [6], [unsaved("rat")]]);
  await mend();
  await run(gm, rat, wound());
  await press("nextTurn");
  expect([await slowOf(gm, a), await woundsOf(gm, rat)]).toEqual([[8], [8]]);
});

test("a command that is saved for only some tells its sender which were not, and its card and undo hold the rest", async () => {
  const { gm, player1 } = table;
  const [a, b] = await slowed(gm, "ab", { owner: "player1" });
  const mend = await veto(gm, b);
  expect(await refusalOf(player1, [a, b], wound())).toBe(`Error: ${unsaved("b")}`);
  await mend();
  expect([await woundsOf(gm, a, b), (await told(gm, "wounded")).map(({ unit }) => unit)]).toEqual([[1, 0], [a]]);
  await undo(gm);
  expect([await woundsOf(gm, a, b), await slowOf(gm, a, b)]).toEqual([
    [0, 0],
    [9, 9],
  ]);
});

test("an undo that is saved for only some can be pressed again for the rest", async () => {
  const { gm } = table;
  const [a, b] = await slowed(gm, "ab");
  await run(gm, [a, b], wound());
  const mend = await veto(gm, b);
  expect(await undo(gm)).toBe(`Error: ${unsaved("b")}`);
  await mend();
  expect(await undo(gm)).toBe("done");
  expect([await woundsOf(gm, a, b), await slowOf(gm, a, b)]).toEqual([
    [0, 0],
    [9, 9],
  ]);
});

test("a Previous Turn that cannot be saved is reported, and the turn is not played twice", async () => {
  const { gm } = table;
  const [a, b] = await slowed(gm, "ab");
  const { press } = await fight(gm, [a, b]);
  await press("nextTurn");
  const mend = await veto(gm, a);
  await press("previousTurn");
  await mend();
  await press("nextTurn");
  expect([await slowOf(gm, a, b), await notices(gm)]).toEqual([[8, 9], [unsaved("a")]]);
});

test("a card that cannot be posted is reported, and goes out with the next job", async () => {
  const { gm } = table;
  const a = await createActor(gm, "a");
  // Once in the batch, and once by itself.
  await gm.evaluate(() => void practice.failWrites("ChatMessage", 2));
  await run(gm, a, wound());
  expect([await woundsOf(gm, a), await cards(gm), (await notices(gm)).length]).toEqual([[1], [], 1]);
  expect(table.errors.splice(0)).toEqual([expect.stringContaining("could not save ChatMessage")]);
  await run(gm, a, wound());
  await run(gm, a, wound());
  expect((await told(gm, "wounded")).map(({ numbers }) => numbers.wounds)).toEqual([1, 2, 3]);
});

test("a unit that is deleted while its job runs is no fault, and the others are saved", async () => {
  const { gm } = table;
  const [a, b] = await slowed(gm, "ab");
  await gm.evaluate((id) => void Hooks.once("updateWorldTime", () => void fromUuidSync(id).delete()), b);
  await gm.evaluate(() => practice.delay(20));
  await advance(gm, 6);
  expect([await slowOf(gm, a), await notices(gm)]).toEqual([[8], []]);
});

test("one unit with broken data stops neither the clock nor the fight, and the GM can mend it", async () => {
  const { gm, player1 } = table;
  const units = await slowed(gm, "abc", { owner: "player1", system: { pace: "every" } });
  const broken = units[1];
  await run(gm, units, fever());
  const { press } = await fight(gm, units);
  await gm.evaluate(async (id) => {
    const { cases } = fromUuidSync(id).system.state;
    cases[0].affliction.period = "secret";
    const data = fromUuidSync(id).toObject();
    data.system.state.cases = cases;
    await fromUuidSync(id).importFromJSON(JSON.stringify(data));
  }, broken);
  await advance(gm, DAY);
  await press("nextRound");
  expect(await each(gm, units, ({ cases }) => cases.fever.healingRate)).toEqual([2, 3, 2]);
  expect(await slowOf(gm, ...units)).toEqual([8, 9, 8]);
  expect(await notices(gm)).toEqual([expect.stringMatching(/^The data of b could not be used: .*"secret"/)]);

  expect(await refusalOf(gm, broken, wound())).toMatch(/The data of b could not be used/);
  expect(await refusalOf(player1, broken, wound())).toBe(`Error: ${unsaved("b")}`);
  await run(gm, broken, { type: "dismiss", case: "fever" });
  await press("nextTurn");
  expect([await slowOf(gm, broken), await woundsOf(gm, broken)]).toEqual([[8], [0]]);
});

test("names and symptoms that hold HTML or quotes stay text in notices, cards and the tracker", async () => {
  const { gm, player1 } = table;
  const name = `<b class="planted">O'Neil</b> & "Co"`;
  const a = await createActor(gm, name, { owner: "player1" });
  await fight(gm, [a]);
  await run(gm, a, fever({ name, alias: name, symptoms: name }));
  await run(gm, a, { type: "counters", status: { name }, change: 2 });
  const mend = await veto(gm, a);
  await advance(gm, DAY);
  await mend();
  expect(await notices(gm)).toEqual([unsaved(name)]);
  await idle(player1);
  for (const page of [gm, player1]) {
    await expect
      .poll(() => page.locator(".chat-message").allTextContents())
      .toContainEqual(expect.stringContaining(name));
    expect(await page.locator(".planted").count()).toBe(0);
  }
});

test("an actor from a newer version is left untouched, and the rest go on", async () => {
  const { gm } = table;
  const [a, b] = await slowed(gm, "ab");
  await gm.evaluate(async (id) => {
    await fromUuidSync(id).update({ "system.state.format": 99 });
  }, b);
  await advance(gm, 6);
  expect(await slowOf(gm, a, b)).toEqual([8, 9]);
  expect(await refusalOf(gm, b, wound())).toMatch(/^Refusal: b was saved by a newer version/);
  expect(await notices(gm)).toEqual([expect.stringMatching(/b was saved by a newer version/)]);
});

test("a world saved by a newer version is never written to, and the GM is told why", async () => {
  const { gm, join } = await openTable();
  const a = await createActor(gm, "a", { owner: "player1" });
  await run(gm, a, slow(9));
  const rat = await place(gm, await createActor(gm, "rat", { type: "npc" }), "Here");
  await gm.evaluate(async () => {
    await Item.create({ name: "Pox", type: "affliction" });
    const world = await practice.dump();
    for (const setting of world.Setting) {
      if (setting.key === "malady.format") setting.value = "99";
      if (setting.key === "core.time") setting.value = "600";
    }
    world.Actor[0].system.state.fromTheFuture = true;
    await practice.load(world);
  });
  await reload(gm);
  const why = /This world was saved by a newer version of Malady \(data format 99\)/;
  expect(await notices(gm)).toEqual([expect.stringMatching(why)]);
  const before = await gm.evaluate(() => practice.dump());

  const player = await join("player1");
  expect([await refusalOf(gm, a, wound()), await refusalOf(player, a, wound()), await undo(gm)]).toEqual(
    Array(3).fill(expect.stringMatching(why)),
  );
  await expect(advance(gm, DAY)).rejects.toThrow(why);
  await gm.evaluate(
    async (ids) => {
      for (const actor of ids.map((id) => fromUuidSync(id))) {
        await actor.update({ "system.health": 9 });
        await actor.toggleStatusEffect("prone");
        await actor.importFromJSON(JSON.stringify({ ...actor.toObject(), name: "imported" }));
      }
      await game.items.contents[0].update({ name: "Flux" });
      await Actor.create({ name: "b", type: "npc" });
      await game.system.api.idle();
    },
    [a, rat],
  );
  expect(await gm.evaluate(() => practice.dump())).toEqual(before);
  expect((await inspect(gm, a)).counters).toEqual({ slow: 9 });
});

test("a unit that could not be saved when its fight began again still gets its turns", async () => {
  const { gm } = table;
  const [a, b] = await slowed(gm, "ab");
  const { press } = await fight(gm, [a, b]);
  for (let round = 1; round < 4; round++) await press("nextRound");
  const mend = await veto(gm, b);
  await gm.evaluate(() => game.combats.contents.at(-1).update({ round: 1, turn: 0 }).then(Boolean));
  await idle(gm);
  expect([await slowOf(gm, a, b), await notices(gm)]).toEqual([[6, 6], [unsaved("b")]]);
  await mend();
  await press("nextTurn");
  await press("nextTurn");
  expect(await slowOf(gm, a, b)).toEqual([5, 5]);
});
