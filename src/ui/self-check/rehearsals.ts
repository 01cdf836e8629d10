import { run } from "../../foundry/commands.ts";
import { ruleSettings } from "../../foundry/settings.ts";
import { savedOf, updateFor } from "../../foundry/store.ts";
import { sleep } from "../../foundry/sync/election.ts";
import type { Pace } from "../../rules/engine/terms.ts";
import { extensions } from "../extensions.ts";
import { type Check, expectSame, type Scratch, settled } from "./scratch.ts";

async function feverish(scratch: Scratch, pace: Pace): Promise<Actor.Implementation> {
  const actor = await scratch.actor();
  await extensions.setPace?.(actor, pace);
  await run(actor, { type: "afflict", affliction: { name: actor.name, healingRate: 3 } });
  return actor;
}

/** From Healing Rate 3, no roll can end a case, so the dice need not be fixed. */
const testsMade = (actor: Actor.Implementation): number => (savedOf(actor).state.cases[0]?.history.length ?? 0) - 1;

/** The system itself, played from end to end. */
export const REHEARSALS: Record<string, Check> = {
  async fever(scratch) {
    const actor = await feverish(scratch, "ask");
    const state = structuredClone(savedOf(actor).state);
    // The test is brought to the clock, since the clock may not be moved.
    for (const illness of state.cases) illness.testAt = game.time.worldTime;
    await actor.update(updateFor(actor, { state }));
    await settled();
    expectSame(testsMade(actor), 0);
    await run(actor, { type: "resolve", mode: "next", step: savedOf(actor).state.heldStep });
    expectSame(testsMade(actor), 1);
    const card = await scratch.cards.at(-1)!.renderHTML();
    const isDrawn = (): boolean => card.querySelector(".malady-card") !== null;
    // The add-on draws it from a hook, which core does not wait for.
    for (let tries = 0; tries < 100 && !isDrawn(); tries++) await sleep(30);
    expectSame(isDrawn(), true);
  },

  async clock(scratch) {
    const actor = await feverish(scratch, "every");
    scratch.borrowClock();
    await game.time.advance(ruleSettings().calendar.day);
    await settled();
    expectSame(testsMade(actor), 1);
  },
};
