import { publicMode } from "../../foundry/compat.ts";
import { CHANNEL, PACKAGE_ID } from "../../foundry/package.ts";
import { sleep } from "../../foundry/sync/election.ts";
import { emit, gms, thisTab } from "../../foundry/sync/socket.ts";
import { findAffliction } from "../../foundry/world/definitions.ts";
import { text } from "../text.ts";
import { type Check, expectSame, type Scratch, settled, Skipped } from "./scratch.ts";

/** What this tab hears on the socket in the moment after it pings the GMs. */
async function ping(scratch: Scratch): Promise<{ message: { type?: string; tab?: string }; sender: unknown }[]> {
  const heard: Awaited<ReturnType<typeof ping>> = [];
  const hear = (message: object, sender: unknown): void => void heard.push({ message, sender });
  game.socket.on(CHANNEL, hear);
  scratch.afterwards(() => game.socket.off(CHANNEL, hear));
  emit({ type: "ping", tab: thisTab }, gms());
  await sleep(1000);
  return heard;
}

/** What both packages assume of Foundry. Each one's sentence is `MALADY.selfCheck.check.<name>`. */
export const ASSUMPTIONS: Record<string, Check> = {
  async optionsReachHooks(scratch) {
    const actor = await scratch.actor();
    const seen: unknown[] = [];
    scratch.on("updateActor", (updated: unknown, _: unknown, options: { probe?: number }, userId: string) => {
      if (updated === actor) seen.push([options.probe, userId]);
    });
    await actor.update({ name: `${actor.name}.` }, { probe: 7 } as object);
    expectSame(seen, [[7, game.user.id]]);
  },

  async turnOrder(scratch) {
    const [first, second, joiner] = [await scratch.actor(), await scratch.actor(), await scratch.actor()];
    const combat = await scratch.fight(first, second);
    await combat.createEmbeddedDocuments("Combatant", [{ actorId: joiner.id, initiative: 30, hidden: true }]);
    await sleep(0);
    expectSame(
      [combat.turns.map(({ actorId }) => actorId), combat.combatant?.actorId],
      [[joiner.id, first.id, second.id], first.id],
    );
  },

  async timeBeforeTurn(scratch) {
    const combat = await scratch.fight(await scratch.actor());
    scratch.borrowClock();
    const seen: unknown[] = [];
    scratch.on("updateWorldTime", () => void seen.push("time"));
    scratch.on(
      "updateCombat",
      (_: unknown, __: unknown, options: { direction?: number; worldTime?: { delta?: number } }) => {
        seen.push([options.direction, options.worldTime?.delta]);
      },
    );
    await combat.nextRound();
    await combat.previousRound();
    await settled();
    const round = CONFIG.time.roundTime + CONFIG.time.turnTime;
    expectSame(seen, ["time", [1, round], "time", [-1, -round]]);
  },

  async dice(scratch) {
    const { randomUniform } = CONFIG.Dice;
    scratch.afterwards(() => (CONFIG.Dice.randomUniform = randomUniform));
    CONFIG.Dice.randomUniform = () => 0.125;
    const { total } = await new Roll("1d20").evaluate({ allowInteractive: false });
    CONFIG.Dice.randomUniform = randomUniform;
    expectSame(total, 18);
  },

  async messages(scratch) {
    const die = new foundry.dice.terms.Die({ number: 1, faces: 20, results: [{ result: 7, active: true }] });
    const _id = foundry.utils.randomID();
    const content = text("MALADY.selfCheck.title");
    const rolls = [JSON.stringify(Roll.fromTerms([die]))];
    const open = scratch.keep(await ChatMessage.create({ _id, content, rolls }, { keepId: true, ...publicMode() }));
    const secret = scratch.keep(await ChatMessage.create({ content, whisper: [game.user.id] }));
    expectSame([open.id, open.rolls[0]?.total, open.whisper, secret.whisper], [_id, 7, [], [game.user.id]]);
  },

  async trueSender(scratch) {
    const others = gms()
      .filter(({ isSelf }) => !isSelf)
      .map(({ id }) => id);
    if (!others.length) throw new Skipped(text("MALADY.selfCheck.needsSecondGm"));
    const senders = (await ping(scratch)).map(({ sender }) => sender);
    expectSame(
      others.filter((id) => senders.includes(id)),
      others,
    );
  },

  async compendium() {
    for (const pack of game.packs.filter(({ metadata }) => metadata.packageName === PACKAGE_ID)) {
      const loaded = await pack.getDocuments();
      expectSame([pack.collection, loaded.length > 0, loaded.length], [pack.collection, true, pack.index.size]);
    }
    expectSame((await findAffliction("marsh-fever"))?.name, "Marsh Fever");
  },
};
