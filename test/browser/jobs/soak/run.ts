import type { Page } from "playwright-core";
import { reload, type Table } from "../../table.ts";
import { perform, prepare } from "./client.ts";
import { faultsOf } from "./ledger.ts";
import { planner, USERS } from "./plan.ts";

async function idle(...pages: Page[]): Promise<void> {
  for (const page of pages) await page.evaluate(() => api.idle());
}

/**
 * Moves clock and tracker past the furthest that they have been, where all that was taken back has been played again.
 * Resolves to the seconds by which the clock has been set back since the last time.
 */
async function catchUp(pages: Page[]): Promise<number> {
  await idle(...pages, ...pages);
  const seen = await Promise.all(
    pages.map((page) =>
      page.evaluate(() => {
        const copy = { ...furthest };
        practice.writes.length = furthest.setBack = 0;
        return copy;
      }),
    ),
  );
  const [time, round, setBack] = ["time", "round", "setBack"].map((key) => Math.max(...seen.map((one) => one[key])));
  await pages[0].evaluate(
    async (past) => {
      const [combat] = game.combats.contents;
      while (combat && combat.round <= past.round) await combat.nextRound();
      await game.time.advance(Math.max(1, past.time - game.time.worldTime));
    },
    { time, round },
  );
  await idle(...pages);
  return setBack;
}

async function leaderAmong(pages: Page[]): Promise<number> {
  const posts = () => practice.writes.some(({ action, kind }) => action === "create" && kind === "ChatMessage");
  return Math.max(0, (await Promise.all(pages.map((page) => page.evaluate(posts)))).indexOf(true));
}

/** Seats four clients at a table, and resolves to a function that plays random acts until it finds a fault. */
export async function seat({ gm, context, join }: Table, scenario) {
  await context.addInitScript(prepare);
  await gm.evaluate(prepare);
  const units = await scenario.furnish(gm);
  const pages = [gm];
  for (const user of USERS.slice(1)) pages.push(await join(user));
  await idle(...pages);
  const start = JSON.parse(await gm.evaluate(scenario.view, units));
  let burst = 0;

  async function play({ seed, acts, rough = false, progress = (_tally) => {} }) {
    const plan = planner(seed, scenario);
    const tally = { acts: 0, done: 0, refused: 0, unknown: 0, drop: 0, stall: 0, leaders: 0, faults: [] };
    let leader = await leaderAmong(pages);
    // A mishap's moment may not come in its burst.
    const isOver = () => tally.acts >= acts && (!rough || tally.drop + tally.stall > 0);
    while (!isOver() && !tally.faults.length) {
      await scenario.closeBooks(gm, units, ++burst);
      await idle(...pages);
      const before = JSON.parse(await gm.evaluate(scenario.view, units));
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
      const setBack = await catchUp(pages);

      const views = await Promise.all(pages.map((page) => page.evaluate(scenario.view, units)));
      const [after, sent, led] = [JSON.parse(views[0]), results.flat(), leader];
      const known = scenario.secrets && (await gm.evaluate(scenario.secrets, units));
      const faults = faultsOf(scenario, { units, known, setBack, start, before, after, acts: sent });
      if (new Set(views).size > 1) faults.push("the clients disagree");
      tally.faults = faults.map((fault) => `burst ${burst}, ${JSON.stringify(mishap) ?? "no mishap"}: ${fault}`);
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
