import type { Page } from "playwright-core";
import { createActor, idle, run } from "../../helpers.ts";
import { reload, type Table } from "../../table.ts";
import { fever, fight, place } from "../kit.ts";
import { perform, prepare, view } from "./client.ts";
import { audit } from "./ledger.ts";
import { CAST, FIGHTERS, GIVEN, planner, USERS } from "./plan.ts";

const PLENTY = 1e9;

async function furnish(gm: Page): Promise<string[]> {
  const units = [];
  for (const { name, mine, held, scene } of CAST) {
    const data = {
      owner: mine ? "player1" : "",
      type: scene ? "npc" : "character",
      system: { pace: held ? "ask" : "every" },
    };
    const actor = await createActor(gm, name, data);
    units.push(scene ? await place(gm, actor, scene) : actor);
  }
  // Far enough in that no run of Previous Round reaches the start.
  await (
    await fight(gm, units.slice(0, FIGHTERS))
  ).act(async (combat) => {
    await combat.update({ round: 60 });
  });
  for (const status of ["slow", ...GIVEN]) await run(gm, units, { type: "counters", status, change: PLENTY });
  await run(gm, units, fever({ healingRate: 5, level: 1e6, period: "30 years", healingPeriod: "1 hour" }));
  return units;
}

/** Moves clock and tracker past the furthest that they have been, where all that was taken back has been played again. */
async function catchUp(pages: Page[]): Promise<void> {
  await idle(...pages, ...pages);
  const seen = await Promise.all(pages.map((page) => page.evaluate(() => ((practice.writes.length = 0), furthest))));
  const [time, round] = ["time", "round"].map((key) => Math.max(...seen.map((one) => one[key])));
  await pages[0].evaluate(
    async (past) => {
      const [combat] = game.combats.contents;
      while (combat.round <= past.round) await combat.nextRound();
      await game.time.advance(Math.max(1, past.time - game.time.worldTime));
    },
    { time, round },
  );
  await idle(...pages);
}

/** Empties the chat, and edits each unit so that no undo reaches back into a burst that has been audited. */
const closeBooks = (gm: Page, units: string[], burst: number) =>
  gm.evaluate(
    async ([ids, value]) => {
      await ChatMessage.deleteDocuments(game.messages.contents.map(({ id }) => id));
      await Promise.all(ids.map((id) => fromUuidSync(id).update({ "system.stamina.value": value })));
    },
    [units, 100 + burst],
  );

async function leaderAmong(pages: Page[]): Promise<number> {
  const posts = () => practice.writes.some(({ action, kind }) => action === "create" && kind === "ChatMessage");
  return Math.max(0, (await Promise.all(pages.map((page) => page.evaluate(posts)))).indexOf(true));
}

/** Seats four clients at a table, and resolves to a function that plays random acts until it finds a fault. */
export async function seat({ gm, context, join }: Table) {
  await context.addInitScript(prepare);
  await gm.evaluate(prepare);
  const units = await furnish(gm);
  const pages = [gm];
  for (const user of USERS.slice(1)) pages.push(await join(user));
  await idle(...pages);
  const start = JSON.parse(await gm.evaluate(view, units));
  let before = start;
  let burst = 0;

  async function play({ seed, acts, rough = false, progress = (_tally) => {} }) {
    const plan = planner(seed);
    const tally = { acts: 0, done: 0, refused: 0, unknown: 0, drop: 0, stall: 0, leaders: 0, faults: [] };
    let leader = await leaderAmong(pages);
    while (tally.acts < acts && !tally.faults.length) {
      await closeBooks(gm, units, ++burst);
      await idle(...pages);
      const { acts: all, delays, mishap } = plan(leader, rough);
      const results = await Promise.all(
        pages.map(async (page, client) => {
          const script = { units, acts: all.filter((act) => act.client === client), delay: delays[client] };
          const result = await page.evaluate(perform, { ...script, mishap: mishap?.client === client && mishap });
          if (result.struck) tally[mishap.kind]++;
          if (result.dropped) await reload(page);
          return result.sent;
        }),
      );
      await catchUp(pages);

      const views = await Promise.all(pages.map((page) => page.evaluate(view, units)));
      const [after, sent, led] = [JSON.parse(views[0]), results.flat(), leader];
      const faults = audit({ units, start, before, after, acts: sent });
      if (new Set(views).size > 1) faults.push("the clients disagree");
      tally.faults = faults.map((fault) => `burst ${burst}, ${JSON.stringify(mishap) ?? "no mishap"}: ${fault}`);
      before = after;
      leader = await leaderAmong(pages);
      tally.leaders += Number(leader !== led);
      tally.acts += sent.length;
      for (const { outcome } of sent) tally[outcome]++;
      progress(tally);
    }
    return tally;
  }
  return { pages, play };
}
