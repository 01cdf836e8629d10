import { expect, test } from "vitest";
import { openTable } from "../table.ts";
import { FIGHT } from "./soak/fight.ts";
import { seat } from "./soak/run.ts";
import { WARD } from "./soak/ward.ts";

// `npm run soak` sets these for the long form.
const long = "SOAK_ACTS" in process.env;
const seed = Number(process.env.SOAK_SEED ?? 1);
const acts = Number(process.env.SOAK_ACTS ?? 100);

test.each([
  ["a fight", FIGHT, {}],
  ["a ward", WARD, {}],
  ["a ward in dnd5e", WARD, { host: "dnd5e" }],
])(
  `%s: ${acts} random acts from four clients, seed ${seed}, double nothing and lose nothing`,
  { timeout: 120_000 + 1000 * acts },
  async (name, scenario, options) => {
    const { play } = await seat(await openTable(options), scenario);
    const progress = (tally) => long && console.log(`${name}, seed ${seed}: ${JSON.stringify(tally)}`);
    const tally = await play({ seed, acts, rough: !long, progress });
    expect(tally.faults).toEqual([]);
    expect(tally.done).toBeGreaterThan(acts / 2);
  },
);

test.skipIf(long)(
  "the ledger sees a command that runs twice, and a turn that is lost",
  { timeout: 120_000 },
  async () => {
    const { pages, play } = await seat(await openTable(), FIGHT);
    await pages[3].evaluate(() => {
      const { emit } = game.socket;
      game.socket.emit = (channel, message, options) => {
        for (const id of [message.id, `${message.id}+`]) emit(channel, { ...message, id }, options);
      };
    });
    await pages[0].evaluate(() => {
      Hooks.on("preUpdateActor", (actor, { system }) => {
        const slow = (state) => state.counters.find(({ id }) => id === "slow");
        if (actor.name === "Bat" && system.state?.counters) slow(system.state).count = slow(actor.system.state).count;
      });
    });
    const { faults } = await play({ seed: 2, acts: 1 });
    expect(faults).toContainEqual(expect.stringMatching(/gift \d+ to \w+ \(done\) applied: 2, not 1/));
    expect(faults).toContainEqual(expect.stringMatching(/Bat's counters fallen: 0, not/));
  },
);
