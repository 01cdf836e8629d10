import type { Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { createActor, idle, inspect, run } from "../helpers.ts";
import { openSharedTable, type Table } from "../table.ts";

export const DAY = 86_400;
export const wound = (count = 1) => ({ type: "wound", count });
export const slow = (change: number) => ({ type: "counters", status: "slow", change });
/** Onset at once, and a Course Test each day. */
export const fever = (more = {}) => ({ type: "afflict", affliction: { name: "Fever", healingRate: 3, ...more } });

/** A d100 that always shows 31: a marginal failure at Healing Rate 3 or less. Counts its rolls in `globalThis.rolled`. */
export const loadDice = (page: Page) =>
  page.evaluate(() => {
    globalThis.rolled = 0;
    CONFIG.Dice.randomUniform = () => (globalThis.rolled++, 0.695);
  });
export const rolled = (page: Page): Promise<number> => page.evaluate(() => globalThis.rolled);

/** One table for a file, with these users at it. The world is emptied after each test. */
export function shareTable(users: string[] = [], options = {}): Table & Record<string, Page> {
  const shared = {};
  beforeAll(async () => {
    Object.assign(shared, await openSharedTable(options));
    await idle(shared.gm);
    await loadDice(shared.gm);
    for (const user of users) shared[user] = await shared.join(user);
  });
  afterEach(async () => {
    await shared.gm.evaluate(async () => {
      await game.system.api.idle();
      for (const kind of ["combats", "scenes", "actors", "items", "messages"])
        for (const each of game[kind].contents) await each.delete();
      await game.system.api.idle();
    });
    await loadDice(shared.gm);
    for (const page of shared.context.pages()) {
      await page.evaluate(() => (practice.delay(0), document.querySelector("#notifications").replaceChildren()));
    }
    expect(shared.errors.splice(0)).toEqual([]);
  });
  afterAll(() => shared.close());
  return shared;
}

export const notices = (page: Page): Promise<string[]> =>
  page.locator("#notifications .notification").allTextContents();

/** The name and message of the error that a command is turned down with. */
export const refusalOf = (page: Page, units: string | string[], command: object): Promise<string> =>
  page.evaluate(([targets, given]) => game.system.api.run(targets, given).then(() => "done", String), [units, command]);

export const undo = (page: Page): Promise<string> =>
  page.evaluate(() => game.system.api.undo().then(() => game.system.api.idle().then(() => "done"), String));

/** Sends a job as any client's own code does, and resolves to the leader's answer. */
export const askLeader = (page: Page, job: object, more = {}) =>
  page.evaluate(
    ([given, extra]) =>
      new Promise((done) => {
        const id = foundry.utils.randomID();
        const { term } = game.settings.get("malady", "leader");
        game.socket.on("system.malady", (message) => message?.id === id && done(message.answer));
        game.socket.emit("system.malady", { type: "request", id, term, job: given, done: [], ...extra });
      }),
    [job, more],
  );

export const cards = (page: Page) =>
  page.evaluate(() => game.messages.contents.map((message) => ({ ...message.toObject().system, id: message.id })));

/** The lines of one kind that a GM's chat shows, less those that were undone. */
export const told = async (page: Page, kind: string) =>
  (await cards(page))
    .filter(({ repeated, audience }) => !repeated && audience !== "player")
    .flatMap(({ lines }) => lines)
    .filter((line) => line.kind === kind && !line.undone);

export const each = (page: Page, units: string[], pick): Promise<unknown[]> =>
  Promise.all(units.map(async (unit) => pick(await inspect(page, unit))));
export const woundsOf = (page: Page, ...units: string[]) => each(page, units, ({ wounds }) => wounds);
export const slowOf = (page: Page, ...units: string[]) => each(page, units, ({ counters }) => counters.slow ?? 0);
export const clock = (page: Page): Promise<number> => page.evaluate(() => game.time.worldTime);

/** Characters with 9 Slow counters each, so that every turn that one ends can be counted. */
export async function slowed(gm: Page, names: string, data = {}): Promise<string[]> {
  const units = [];
  for (const name of names.split("")) units.push(await createActor(gm, name, data));
  await run(gm, units, slow(9));
  return units;
}

/** Starts a fight in this order, with initiatives 20, 18, 16 and so on. */
export async function fight(gm: Page, units: string[]) {
  const id = await gm.evaluate(async (order) => {
    const combat = await Combat.create({ active: true });
    const seats = order.map((uuid, place) => {
      const actor = fromUuidSync(uuid);
      const [token] = actor.getDependentTokens({ linked: true });
      return { actorId: actor.id, tokenId: token?.id, sceneId: token?.parent.id, initiative: 20 - 2 * place };
    });
    await combat.createEmbeddedDocuments("Combatant", seats);
    await combat.startCombat();
    await game.system.api.idle();
    return combat.id;
  }, units);
  const act = async (script, given?, page = gm) => {
    const result = await page.evaluate(`(${script})(game.combats.get("${id}"), ${JSON.stringify(given)})`);
    await idle(page, gm);
    return result;
  };
  return {
    id,
    act,
    /** Presses the tracker's buttons, waiting for each. */
    async press(...buttons: string[]) {
      for (const button of buttons)
        await act(async (combat, name) => {
          await combat[name]();
        }, button);
    },
    add: (unit: string, initiative: number | null) =>
      act(
        async (combat, [uuid, score]) => {
          await combat.createEmbeddedDocuments("Combatant", [{ actorId: fromUuidSync(uuid).id, initiative: score }]);
        },
        [unit, initiative],
      ),
    remove: (unit: string) =>
      act(async (combat, uuid) => {
        await combat.turns.find(({ actor }) => actor.uuid === uuid).delete();
      }, unit),
    setInitiative: (unit: string, initiative: number) =>
      act(
        async (combat, [uuid, score]) => {
          await combat.setInitiative(combat.turns.find(({ actor }) => actor.uuid === uuid).id, score);
        },
        [unit, initiative],
      ),
    /** Such as "2 b": the round, and who is in turn. */
    position: () => act((combat) => `${combat.round} ${combat.combatant?.name}`),
  };
}

/** Puts a token of an actor on a scene, made if need be, and resolves to its unit. */
export const place = (gm: Page, actor: string, scene: string, data = {}): Promise<string> =>
  gm.evaluate(
    async ([uuid, name, more]) => {
      const where = game.scenes.getName(name) ?? (await Scene.create({ name, active: !game.scenes.size }));
      const token = await fromUuidSync(uuid).getTokenDocument(more);
      const [made] = await where.createEmbeddedDocuments("Token", [token.toObject()]);
      await game.system.api.idle();
      return made.actor.uuid;
    },
    [actor, scene, data],
  );
