import { describe, expect, test } from "vitest";
import { advance, createActor, expectAccessible, idle, inspect, run } from "../helpers.ts";
import { GENERATIONS, reload } from "../table.ts";
import { clock, DAY, each, fever, notices, place, shareTable, slow, slowOf, told, wound, woundsOf } from "./kit.ts";

/** What this tab writes, apart from settings, while some work is done. */
async function writesOf(gm, work) {
  await idle(gm);
  await gm.evaluate(() => void (practice.writes.length = 0));
  await work();
  await idle(gm);
  return gm.evaluate(() => practice.writes.filter(({ kind }) => kind !== "Setting"));
}
const actorBytes = async (gm, work) =>
  (await writesOf(gm, work)).filter(({ kind }) => kind === "Actor").map(({ bytes }) => bytes);

/** A scene that is made with its tokens. Resolves to their units. */
const crowd = (gm, template, count) =>
  gm.evaluate(
    async ([uuid, length]) => {
      const tokens = Array.from({ length }, () => ({ name: "rat", actorId: fromUuidSync(uuid).id }));
      const scene = await Scene.create({ name: "Sewer", tokens });
      return scene.tokens.map((token) => `${token.uuid}.${uuid}`);
    },
    [template, count],
  );
const rat = (gm, more = {}) => createActor(gm, "rat", { type: "npc", ...more });
const keysOf = (gm, ...units) => each(gm, units, ({ cases }) => Object.keys(cases));
const lasting = fever({ healingRate: null, duration: "10 days" });

describe.each(GENERATIONS)("on generation %i", (generation) => {
  const table = shareTable([], { generation });

  test("after years of sickness a counter is at most 500 bytes, and a day's five Course Tests at most 3 KB", async () => {
    const { gm } = table;
    const units = [await createActor(gm, "a", { system: { pace: "every" } })];
    units.push(await place(gm, await rat(gm, { system: { pace: "every" } }), "Here"));
    await gm.evaluate(async (targets) => {
      const { api } = game.system;
      // A day of marginal failures and one of marginal successes by turns, so that no case ends by itself.
      let rolls = 0;
      CONFIG.Dice.randomUniform = () => (Math.floor(rolls++ / 10) % 2 ? 0.015 : 0.985);
      const description = "<p>A long account of it.</p>".repeat(100);
      for (let bout = 0; bout < 4; bout++) {
        for (const name of "ABCDE") {
          if (bout)
            await api.run(targets, { type: "remedy", case: `${name}${bout - 1}`.toLowerCase(), strength: "magic" });
          const item = await Item.create({
            name: name + bout,
            type: "affliction",
            system: { healingRate: 3, description },
          });
          await api.run(targets, { type: "afflict", affliction: item.uuid });
          await api.advance(1);
        }
        await api.advance("42 days");
      }
    }, units);
    const charts = await gm.evaluate(
      (id) => fromUuidSync(id).system.state.cases.map(({ history }) => history.length),
      units[0],
    );
    expect(charts).toEqual(Array(17).fill(40));

    for (const [unit, other] of [units, units.toReversed()]) {
      await run(gm, other, { type: "pause", active: true });
      await run(gm, unit, { type: "pause", active: false });
      const counters = [
        ...(await actorBytes(gm, () => run(gm, unit, slow(2)))),
        ...(await actorBytes(gm, () => advance(gm, 6))),
      ];
      const tests = await actorBytes(gm, () => advance(gm, DAY));
      expect([counters.length, tests.length]).toEqual([2, 1]);
      expect(Math.max(...counters)).toBeLessThanOrEqual(500);
      expect(tests[0]).toBeLessThanOrEqual(3000);
    }
  });

  test("untouched tokens are never written or built, and never share what their template is given later", async () => {
    const { gm } = table;
    const template = await rat(gm);
    await place(gm, template, "In view");
    let healthy;
    const writes = await writesOf(gm, async () => {
      healthy = await crowd(gm, template, 200);
      await advance(gm, DAY);
    });
    expect(writes.map(({ kind }) => kind)).toEqual(["Scene"]);
    await reload(gm);
    await advance(gm, DAY);
    const built = () => game.scenes.getName("Sewer").tokens.filter((token) => token._actor).length;
    expect([
      await gm.evaluate(built),
      await gm.evaluate(() => practice.writes.filter(({ kind }) => kind !== "Setting")),
    ]).toEqual([0, []]);

    await run(gm, template, lasting);
    await run(gm, healthy[0], slow(1));
    const [sick] = await crowd(gm, template, 1);
    expect(await keysOf(gm, healthy[0], healthy[1], sick)).toEqual([[], [], ["fever"]]);
    await run(gm, template, { type: "dismiss", case: "fever" });
    expect(await keysOf(gm, template, sick)).toEqual([[], ["fever"]]);
  });

  test("a sole GM who reloads between a save and its card still gets the card, once", async () => {
    const { gm } = table;
    const units = [await createActor(gm, "a"), await place(gm, await rat(gm), "Here")];
    await gm.evaluate(
      (targets) =>
        new Promise((done) => {
          Hooks.once("updateActor", () => void practice.drop().then(done));
          void game.system.api.run(targets, { type: "wound", count: 1 });
        }),
      units,
    );
    for (let again = 0; again < 2; again++) {
      await reload(gm);
      await idle(gm);
      expect([await woundsOf(gm, ...units), (await told(gm, "wounded")).map(({ unit }) => unit)]).toEqual([
        [1, 1],
        units,
      ]);
    }
  });

  test("a sick token in an exported scene keeps its time left", async () => {
    const { gm } = table;
    await run(gm, await place(gm, await rat(gm), "Here"), lasting);
    await advance(gm, DAY);
    const file = await gm.evaluate(() => JSON.stringify(game.scenes.getName("Here").toCompendium()));
    await advance(gm, 100 * DAY);
    const arrival = await gm.evaluate(
      async (text) => (await Scene.create(JSON.parse(text))).tokens.contents[0].actor.uuid,
      file,
    );
    await advance(gm, DAY);
    expect((await inspect(gm, arrival)).cases.fever.outcomeAt - (await clock(gm))).toBe(8 * DAY);
  });

  test("an update that would spoil a state is refused, and a sound one is kept", async () => {
    const { gm } = table;
    const a = await createActor(gm, "a");
    const template = await rat(gm);
    const [token] = await crowd(gm, template, 1);
    await run(gm, a, fever());
    const update = (unit, changes) =>
      gm.evaluate(([id, given]) => fromUuidSync(id).update(given).then(Boolean), [unit, changes]);
    expect(await update(a, { "system.state.cases.0.healingRate": 2 })).toBe(false);
    expect(await notices(gm)).toEqual([expect.stringContaining("would spoil system.state.cases of a")]);
    expect((await inspect(gm, a)).cases.fever.healingRate).toBe(3);
    expect(await update(token, { "system.state.wounds": 2 })).toBe(true);
    await run(gm, template, slow(3));
    expect([await woundsOf(gm, token), await slowOf(gm, token)]).toEqual([[2], [0]]);
  });

  test.runIf(generation === 13)(
    "a sheet opens on a spoiled state, and one press removes only what is damaged",
    async () => {
      const { gm } = table;
      const a = await createActor(gm, "a");
      await run(gm, a, slow(3));
      await run(gm, a, fever());
      await gm.evaluate(async (id) => {
        const actor = fromUuidSync(id);
        const data = actor.toObject();
        const [sound] = actor.system.state.cases;
        data.system.state.cases = [
          sound,
          { ...sound, id: "b", affliction: { name: "", healingRate: 3, period: "soon" } },
        ];
        await actor.importFromJSON(JSON.stringify(data));
        await actor.sheet.render({ force: true });
      }, a);
      await gm.getByRole("button", { name: "Remove the damaged entries" }).waitFor();
      await expectAccessible(gm, ".m-unit .window-content");
      await gm.getByRole("button", { name: "Remove the damaged entries" }).click();
      await gm.locator(".m-unit .m-tabs").waitFor();
      expect([await keysOf(gm, a), await slowOf(gm, a)]).toEqual([[["fever"]], [3]]);
    },
  );

  test.runIf(generation === 14)("a job is one request, with its unlinked tokens and its cards", async () => {
    const { gm } = table;
    const units = [await createActor(gm, "a"), ...(await crowd(gm, await rat(gm), 200))];
    for (const job of [() => run(gm, units, wound()), () => gm.evaluate(() => game.system.api.undo())]) {
      const writes = await writesOf(gm, job);
      expect(writes.map(({ kind, uuids }) => [kind, uuids.length])).toEqual([
        ["Actor", 201],
        ["ChatMessage", 2],
      ]);
      expect(writes[0].request).toBe(writes[1].request);
    }
  });
});
