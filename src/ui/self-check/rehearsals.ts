import { cardOf } from "../../foundry/chat/stored-card.ts";
import { run, undo } from "../../foundry/commands.ts";
import { ruleSettings } from "../../foundry/settings.ts";
import { savedOf, updateFor } from "../../foundry/store.ts";
import { countOf } from "../../rules/skirmish/unit.ts";
import { text } from "../text.ts";
import type { Check } from "./assumptions.ts";
import { expectSame, type Scratch, settled, Skipped } from "./scratch.ts";

async function feverish(scratch: Scratch, pace: string): Promise<Actor.Implementation> {
  const actor = await scratch.actor({ pace });
  await run(actor, { type: "afflict", affliction: { name: actor.name, healingRate: 3 } });
  return actor;
}

/** From Healing Rate 3, no roll can end a case, so the dice need not be fixed. */
const testsMade = (actor: Actor.Implementation): number => (savedOf(actor).state.cases[0]?.history.length ?? 0) - 1;

/** The system itself, played from end to end. */
export const REHEARSALS: Record<string, Check> = {
  async fight(scratch) {
    if (CONFIG.time.turnTime) throw new Skipped(text("MALADY.selfCheck.turnsTakeTime"));
    const [slow, dying] = [await scratch.actor(), await scratch.actor({ health: 1 })];
    const combat = await scratch.fight(slow, dying);
    const standing = () => [countOf(savedOf(slow).state, "slow"), combat.turns[1]?.isDefeated, combat.turn];
    await run(slow, { type: "counters", status: "slow", change: 3 });
    await run(dying, { type: "wound", count: 1 });
    const before = scratch.cards.length;
    await combat.nextTurn();
    await settled();
    expectSame([...standing(), scratch.cards.length - before], [2, true, 1, 1]);
    await undo(cardOf(scratch.cards.at(-1)!)?.change);
    await settled();
    expectSame(standing(), [3, false, 0]);
  },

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
    expectSame(card.querySelector(".malady-card") !== null, true);
  },

  async clock(scratch) {
    const actor = await feverish(scratch, "every");
    scratch.borrowClock();
    await game.time.advance(ruleSettings().calendar.day);
    await settled();
    expectSame(testsMade(actor), 1);
  },
};
