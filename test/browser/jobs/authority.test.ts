import { expect, test } from "vitest";
import { advance, createActor, idle, inspect, run } from "../helpers.ts";
import { askLeader, cards, DAY, fever, place, refusalOf, shareTable, undo, wound, woundsOf } from "./kit.ts";

const table = shareTable(["player1", "player2"]);
const NOT_YOURS = "Refusal: You do not own that actor.";
const GM_ONLY = "Refusal: Only a GM can do that.";

async function pair(data = {}) {
  const mine = await createActor(table.gm, "mine", { owner: "player1", ...data });
  const theirs = await createActor(table.gm, "theirs", { owner: "player2", ...data });
  await idle(table.player1, table.player2);
  return [mine, theirs];
}

test("a player cannot act on another's unit, alone, in a group, or under a GM's name", async () => {
  const { gm, player1 } = table;
  const [mine, theirs] = await pair();
  expect(await refusalOf(player1, theirs, wound())).toBe(NOT_YOURS);
  expect(await refusalOf(player1, [mine, theirs], wound())).toBe(NOT_YOURS);
  const gmId = await gm.evaluate(() => game.user.id);
  const job = { type: "orders", orders: [{ units: [theirs], command: wound() }] };
  const answer = await askLeader(player1, job, { userId: gmId, sender: gmId, gm: true });
  expect(answer.problems).toMatchObject([{ reason: "notYours" }]);
  expect([await woundsOf(gm, mine, theirs), await cards(gm)]).toEqual([[0, 0], []]);
});

test("a player cannot skip a step, answer another's, change a case, undo or move the clock", async () => {
  const { gm, player1 } = table;
  const [mine, theirs] = await pair();
  await run(gm, [mine, theirs], fever());
  await advance(gm, DAY);
  expect([
    await refusalOf(player1, mine, { type: "resolve", mode: "skip" }),
    await refusalOf(player1, theirs, { type: "resolve", mode: "next" }),
    await refusalOf(player1, mine, { type: "adjust", case: "fever", healingRate: 6 }),
    await refusalOf(player1, mine, { type: "pause", active: true }),
    await undo(player1),
    await advance(player1, DAY).catch(({ message }) => /Only a GM/.test(message) && GM_ONLY),
  ]).toEqual([GM_ONLY, NOT_YOURS, GM_ONLY, GM_ONLY, GM_ONLY, GM_ONLY]);
  expect((await inspect(gm, mine)).held).toBe("course");
});

test("a physician's player can propose, and only the patient's can accept", async () => {
  const { gm, player1, player2 } = table;
  const [mine, theirs] = await pair({ system: { physician: 80 } });
  await run(gm, theirs, fever());
  const id = await gm.evaluate((unit) => fromUuidSync(unit).system.state.cases[0].id, theirs);
  expect(await refusalOf(player2, theirs, { type: "treat", case: id, physician: mine })).toBe(NOT_YOURS);
  await run(player1, theirs, { type: "treat", case: id, physician: mine });
  expect(await refusalOf(player1, theirs, { type: "accept", case: id })).toBe(NOT_YOURS);
  await run(player2, theirs, { type: "accept", case: id });
  expect((await inspect(gm, theirs)).cases.fever.courseBonus).toBe(4);
});

test("no reply to a player names a secret, or tells a hidden case from none", async () => {
  const { gm, player1, player2 } = table;
  const [mine, theirs] = await pair();
  await run(gm, mine, fever({ name: "Secret Pox", alias: "A chill", gmNotes: "Secret note" }));
  await run(gm, mine, fever({ name: "Secret Rot", incubation: "9 days" }));
  await run(gm, mine, {
    type: "expose",
    affliction: { name: "Secret Flux", transmission: "airborne", contagionIndex: 1 },
  });
  const lurker = await place(gm, await createActor(gm, "Secret Lurker", { type: "npc" }), "Here", { hidden: true });
  await run(gm, mine, { type: "status", status: "grappled", active: true, source: lurker });
  await advance(gm, DAY);
  await player2.evaluate(() => {
    globalThis.heard = [];
    game.socket.on("system.malady", (message) => message?.to?.includes(game.user.id) && globalThis.heard.push(message));
  });
  const ask = (unit, command) => askLeader(player1, { type: "orders", orders: [{ units: [unit], command }] });

  const replies = [
    await ask(mine, { type: "escape", attribute: "agility" }),
    await ask(mine, { type: "resolve", mode: "all" }),
  ];
  expect(JSON.stringify(replies)).toContain("A chill");
  expect(JSON.stringify(replies)).toContain("struggles");
  expect(JSON.stringify(replies)).not.toMatch(/secret|Token\./i);
  expect(await refusalOf(player1, lurker, { type: "firstAid", helper: mine })).not.toMatch(/secret/i);
  for (const key of ["secret-rot", "secret-pox", "no-such"])
    expect(await refusalOf(player1, mine, { type: "request", case: key })).toBe(
      `Refusal: mine has no running case "${key}".`,
    );
  await run(player2, theirs, wound());
  expect(await player2.evaluate(() => globalThis.heard.length)).toBe(1);
});

test("a malformed message, or one that only a GM may send, is dropped with a log line", async () => {
  const { gm, player1 } = table;
  const [mine] = await pair();
  const logged = [];
  const log = (message) => logged.push(message.text());
  gm.on("console", log);
  const messages = [
    null,
    "wound",
    { type: "request", id: "1" },
    { type: "request", id: "2", term: "", done: [], job: { type: "orders", orders: "all" } },
    { type: "reply", id: "3", term: "", answer: {} },
    { type: "leaving", tab: "x" },
    { type: "owed", cards: [{ _id: "a".repeat(16), whisper: [] }] },
  ];
  await player1.evaluate((all) => all.forEach((message) => game.socket.emit("system.malady", message)), messages);
  await run(player1, mine, wound());
  await expect.poll(() => logged).toEqual(messages.map(() => "Malady | Dropped a malformed message from player1"));
  gm.off("console", log);
  expect([await woundsOf(gm, mine), (await cards(gm)).length]).toEqual([[1], 1]);
  expect(await refusalOf(player1, mine, { type: "wound", count: -1 })).toMatch(/^Refusal: Wounds: -1 is less/);
});

test("a player's own write is looked over by the rules, whatever its options claim", async () => {
  const { gm, player1 } = table;
  const [mine] = await pair();
  await player1.evaluate(async (unit) => {
    const { term } = game.settings.get("malady", "leader");
    await fromUuidSync(unit).update({ "system.state.wounds": 12 }, { malady: { id: "x", term, units: 1 } });
  }, mine);
  await idle(player1);
  expect((await inspect(gm, mine)).statuses).toEqual(["dead"]);
});
