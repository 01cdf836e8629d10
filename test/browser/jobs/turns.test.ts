import { expect, onTestFinished, test } from "vitest";
import { advance, createActor, idle, inspect, run } from "../helpers.ts";
import {
  cards,
  clock,
  DAY,
  fever,
  fight,
  rolled,
  shareTable,
  slow,
  slowed,
  slowOf,
  told,
  undo,
  wound,
  woundsOf,
} from "./kit.ts";

const table = shareTable([], { generation: 13 });

/** A fight of a, b and c. `ended` is how many turns each has ended, and any other unit given. */
async function trio() {
  const units = await slowed(table.gm, "abc");
  const combat = await fight(table.gm, units);
  const ended = async (...more) => (await slowOf(table.gm, ...units, ...more)).map((left) => 9 - left).join("");
  const [a, b, c] = units;
  return { ...combat, a, b, c, ended };
}

test("Previous Turn and Previous Round take back what they step over, and going on plays it once", async () => {
  const { press, ended, position } = await trio();
  const start = await clock(table.gm);
  await press("nextTurn", "nextTurn", "nextTurn", "nextTurn");
  expect([await position(), await ended()]).toEqual(["2 b", "211"]);
  await press("previousTurn");
  expect(await ended()).toBe("111");
  await press("nextTurn", "previousRound");
  expect([await position(), await ended(), await clock(table.gm)]).toEqual(["1 c", "110", start]);
  await press("nextTurn");
  expect(await ended()).toBe("111");
  expect(await told(table.gm, "countersLost")).toHaveLength(3);
});

test("Next Round plays the turns that it passes over, and Previous Turn takes them back one by one", async () => {
  const { press, ended } = await trio();
  const seen = [];
  for (const button of ["nextRound", "previousTurn", "previousTurn", "previousTurn", "nextRound"]) {
    await press(button);
    seen.push(await ended());
  }
  expect(seen).toEqual(["111", "110", "100", "000", "111"]);
});

test("clicks faster than the saves each count, either way", async () => {
  const { act, ended, position } = await trio();
  await act(async (combat) => {
    for (let click = 0; click < 7; click++) await combat.nextTurn();
    for (let click = 0; click < 2; click++) await combat.previousTurn();
  });
  expect([await position(), await ended()]).toEqual(["2 c", "221"]);
});

test("a new round's turn and its six seconds make one card and one write", async () => {
  const { gm } = table;
  const [outsider] = await slowed(gm, "d");
  const { press, ended } = await trio();
  await press("nextTurn", "nextTurn");
  const before = (await cards(gm)).length;
  await gm.evaluate(() => (practice.writes.length = 0));
  await press("nextTurn");
  expect(await ended(outsider)).toBe("1111");
  expect((await cards(gm)).slice(before)).toMatchObject([{ occasion: "turn", round: 2, elapsed: 6 }]);
  expect(await gm.evaluate(() => practice.writes.map(({ kind }) => kind))).toEqual(["Combat", "Actor", "ChatMessage"]);
});

test("with Skip Defeated the dead get nothing, and one who is only marked still has its turn", async () => {
  const { gm } = table;
  const skip = (skipDefeated) =>
    gm.evaluate((value) => game.settings.set("core", "combatTrackerConfig", value), { skipDefeated });
  await skip(true);
  onTestFinished(() => skip(false));
  const { b, act, press, ended, position } = await trio();
  await run(gm, b, { type: "status", status: "dead", active: true });
  await act(async (combat) => {
    await combat.turns[2].update({ defeated: true });
  });
  await press("nextTurn");
  expect(await position()).toBe("2 a");
  await undo(gm);
  await press("nextTurn");
  await run(gm, b, { type: "status", status: "dead", active: false });
  expect(await ended()).toBe("101");
});

test("editing initiative plays nothing, and everyone still has one turn in the round", async () => {
  const { a, c, press, setInitiative, ended, position } = await trio();
  await press("nextTurn");
  await setInitiative(a, 1);
  await setInitiative(c, 30);
  expect([await position(), await ended()]).toEqual(["1 b", "100"]);
  await press("nextTurn", "nextTurn");
  expect([await position(), await ended()]).toEqual(["2 c", "111"]);
});

test("a joiner owes no earlier turn, and has a later one", async () => {
  const { press, add, ended, position } = await trio();
  await press("nextTurn");
  const [early, late] = await slowed(table.gm, "de");
  await add(early, 30);
  await add(late, 1);
  expect([await position(), await ended(early, late)]).toEqual(["1 b", "10000"]);
  await press("nextRound");
  expect([await position(), await ended(early, late)]).toEqual(["2 d", "11101"]);
});

test("a joiner that then rolls its initiative owes no earlier turn either", async () => {
  const { press, add, setInitiative, ended } = await trio();
  await press("nextTurn");
  const [d] = await slowed(table.gm, "d");
  await add(d, null);
  await setInitiative(d, 30);
  await press("nextRound");
  expect(await ended(d)).toBe("1110");
  await press("nextTurn");
  expect(await ended(d)).toBe("1111");
});

test("Previous Turn and Undo follow the combatant when another has come in ahead of it", async () => {
  const { press, add, ended, position } = await trio();
  await press("nextTurn", "nextTurn");
  await add(await createActor(table.gm, "d"), 30);
  await press("previousTurn");
  expect([await position(), await ended()]).toEqual(["1 b", "100"]);
  expect(await undo(table.gm)).toBe("done");
  expect([await position(), await ended()]).toEqual(["1 a", "000"]);
});

test("removing the combatant in turn starts the next one's, and its own counters follow the clock", async () => {
  const { gm } = table;
  const { a, b, remove, ended, position } = await trio();
  await run(gm, b, wound(6));
  await remove(a);
  expect([await position(), await ended(), await woundsOf(gm, b)]).toEqual(["1 b", "000", [7]]);
  await advance(gm, 12);
  expect([await ended(), await woundsOf(gm, b)]).toEqual(["200", [7]]);
});

test("removing an earlier combatant repeats no turn and takes none back", async () => {
  const { a, press, remove, ended, position } = await trio();
  await press("nextTurn", "nextTurn");
  await remove(a);
  expect([await position(), await ended()]).toEqual(["1 c", "110"]);
  await press("previousTurn");
  expect([await position(), await ended()]).toEqual(["1 b", "100"]);
});

test("an actor with two combatants has two turns a round", async () => {
  const { a, press, add, ended } = await trio();
  await add(a, 17);
  await press("nextTurn", "nextTurn", "nextTurn");
  expect(await ended()).toBe("210");
  await press("nextTurn", "nextTurn");
  expect(await ended()).toBe("311");
  await press("nextRound", "previousTurn", "previousTurn");
  expect(await ended()).toBe("321");
});

test("two fights at once keep to their own units, though each moves the clock", async () => {
  const { press, ended } = await trio();
  const others = await slowed(table.gm, "de");
  const second = await fight(table.gm, others);
  await press("nextRound");
  await second.press("nextTurn");
  expect(await ended(...others)).toBe("11110");
  await press("previousRound", "previousTurn", "previousTurn");
  expect(await ended(...others)).toBe("00010");
});

const restart = async (combat) => {
  await combat.update({ round: 1, turn: 0 });
};
const resetAndBegin = async (combat) => {
  await combat.update({ round: 0, turn: null });
  await combat.startCombat();
};

test.each([
  ["set to its first turn", restart],
  ["reset and begun again", resetAndBegin],
])("a fight that is %s has its turns anew, and keeps what went before", async (_how, again) => {
  const { act, press, ended } = await trio();
  await press("nextRound", "nextRound");
  await act(again);
  await press("nextTurn");
  expect(await ended()).toBe("322");
  await press("previousTurn");
  expect(await ended()).toBe("222");
});

test("deleting a fight ends no turn, hands counters to the clock, and warns of the dying", async () => {
  const { gm } = table;
  const { c, press, ended } = await trio();
  await run(gm, c, wound(6));
  await press("delete");
  expect(await ended()).toBe("000");
  expect((await told(gm, "inDanger")).map(({ unit }) => unit)).toEqual([c]);
  await advance(gm, 6);
  expect(await ended()).toBe("111");
});

test("a calendar that moves the clock in a fight runs courses, and neither counters nor turns", async () => {
  const { gm } = table;
  const [a, b] = await slowed(gm, "ab", { system: { pace: "every" } });
  const { press } = await fight(gm, [a, b]);
  await run(gm, a, fever());
  await gm.evaluate(async (day) => {
    for (const seconds of [1, 1, 6, 6, day]) await game.time.advance(seconds);
  }, DAY);
  await idle(gm);
  expect([await slowOf(gm, a, b), await rolled(gm)]).toEqual([[9, 9], 1]);
  await press("nextTurn");
  expect(await slowOf(gm, a, b)).toEqual([8, 9]);
  expect((await inspect(gm, a)).cases.fever.healingRate).toBe(2);
});

test.each([
  [0, "1110"],
  [12, "1112"],
])("with a round of %i seconds each combatant still has one turn a round", async (seconds, expected) => {
  const { gm } = table;
  await gm.evaluate((length) => (CONFIG.time.roundTime = length), seconds);
  onTestFinished(() => gm.evaluate(() => (CONFIG.time.roundTime = 6)));
  const { press, ended } = await trio();
  const outsider = await createActor(gm, "d");
  await run(gm, outsider, slow(9));
  await press("nextRound");
  expect(await ended(outsider)).toBe(expected);
  await undo(gm);
  expect(await ended(outsider)).toBe("0000");
});
