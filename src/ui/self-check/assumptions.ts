import { publicMode } from "../../foundry/compat.ts";
import { statusIcon } from "../../foundry/icons.ts";
import { CHANNEL, PACKAGE_ID } from "../../foundry/package.ts";
import { packedIn, savedOf, updateFor } from "../../foundry/store.ts";
import { sleep } from "../../foundry/sync/election.ts";
import { emit, gms, thisTab } from "../../foundry/sync/socket.ts";
import { findAffliction } from "../../foundry/world/definitions.ts";
import { actorOf } from "../../foundry/world/units.ts";
import { readAffliction } from "../../rules/afflictions/definition.ts";
import { Case } from "../../rules/afflictions/state.ts";
import { STATUS_IDS } from "../../rules/skirmish/statuses.ts";
import { State } from "../../rules/skirmish/unit.ts";
import { MODELS } from "../../system/subtypes.ts";
import { text } from "../text.ts";
import { expectSame, type Scratch, settled, Skipped } from "./scratch.ts";

export type Check = (scratch: Scratch) => Promise<void> | void;

const slowed = (...ids: string[]) => ({
  state: State.parse({ paused: true, stoppedAt: 0, countersAt: 6, counters: ids.map((id) => ({ id, count: 2 })) }),
});
const counted = (actor: Actor.Implementation | null): string[] =>
  actor ? savedOf(actor).state.counters.map(({ id }) => id) : [];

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

/** What the system assumes of Foundry. Each one's sentence is `MALADY.selfCheck.check.<name>`. */
export const ASSUMPTIONS: Record<string, Check> = {
  async stateRoundTrip(scratch) {
    const affliction = readAffliction({
      name: "Ague",
      dormant: true,
      healingRate: 4,
      onset: [{ stat: "speed", change: -1 }],
    });
    const state = State.parse({ cases: [Case.parse({ id: "a", affliction, phase: "dormant", contractedAt: -0.5 })] });
    const actor = await scratch.actor();
    expectSame(savedOf(actor).state, State.parse({}));
    await actor.update(updateFor(actor, { state: structuredClone(state) }), { diff: false });
    expectSame(savedOf(actor).state, state);
  },

  async arraysReplaced(scratch) {
    const actor = await scratch.actor(slowed("slow", "stun"));
    await actor.update(updateFor(actor, slowed("fear")), { diff: false });
    expectSame(counted(actor), ["fear"]);
  },

  async vetoInBatch(scratch) {
    const actors = [await scratch.actor(), await scratch.actor()];
    scratch.on("preUpdateActor", (actor: Actor.Implementation) => actor !== actors[0]);
    const written = await Actor.updateDocuments(
      actors.map((actor) => ({ _id: actor.id, ...updateFor(actor, slowed("slow")) })),
      { diff: false },
    );
    expectSame([actors.map(counted), written.map(({ id }) => id)], [[[], ["slow"]], [actors[1]?.id]]);
  },

  async optionsReachHooks(scratch) {
    const actor = await scratch.actor();
    const seen: unknown[] = [];
    scratch.on("updateActor", (updated: unknown, _: unknown, options: { probe?: number }, userId: string) => {
      if (updated === actor) seen.push([options.probe, userId]);
    });
    await actor.update({ name: `${actor.name}.` }, { probe: 7 } as object);
    expectSame(seen, [[7, game.user.id]]);
  },

  async unlinkedTokens(scratch) {
    const template = await scratch.actor({}, false);
    const token = await scratch.token(await scratch.scene(), template);
    const uuid = `${token.uuid}.Actor.${template.id}`;
    const hooked = new Set<string>();
    scratch.on("updateActor", (actor: Actor.Implementation, _: unknown, { probe }: { probe?: boolean }) => {
      if (probe) hooked.add(actor.uuid);
    });
    expectSame([actorOf(uuid) === token.actor, packedIn(token._source.delta)?.token], [true, true]);
    await token.actor?.update(updateFor(token.actor, slowed("slow", "stun")), { diff: false });
    await token.actor?.update(updateFor(token.actor, slowed("fear")), { diff: false, probe: true } as object);
    expectSame([counted(token.actor), counted(template), hooked.has(uuid)], [["fear"], [], true]);
  },

  async icons(scratch) {
    const actor = await scratch.actor(slowed("slow"));
    const token = await scratch.token(await scratch.scene(), actor);
    const img = statusIcon("slow", 2);
    expectSame(
      [actor.temporaryEffects, actor.appliedEffects].map((effects) => effects.map((effect) => effect.img)),
      [[img], [img]],
    );
    expectSame([token.hasStatusEffect("slow"), (await fetch(img)).ok], [true, true]);
    expectSame(
      STATUS_IDS.filter((id) => !CONFIG.statusEffects.find((entry) => entry.id === id)),
      [],
    );
    expectSame([CONFIG.specialStatusEffects.DEFEATED, CONFIG.specialStatusEffects.BLIND], ["dead", "blind"]);
  },

  async tokenDrawn(scratch) {
    const actor = await scratch.actor(slowed("slow", "stun"));
    const scene = await scratch.scene();
    const token = await scratch.token(scene, actor);
    const viewed = canvas.scene;
    await scene.view();
    try {
      if (!token.object) throw new Skipped(text("MALADY.selfCheck.needsCanvas"));
      await token.object.drawEffects();
      const { children, bg } = (token.object as unknown as { effects: { children: object[]; bg: object } }).effects;
      expectSame(children.filter((child) => child !== bg).length, 2);
    } finally {
      await viewed?.view();
    }
    const [icon] = actor.temporaryEffects;
    expectSame((await fromUuid(icon?.uuid))?.name, icon?.name);
  },

  async woundBar(scratch) {
    const token = await scratch.token(await scratch.scene(), await scratch.actor({ health: 9 }));
    const bar = token.getBarAttribute("bar1", { alternative: "wounds" }) as {
      value?: number;
      max?: number;
      editable: boolean;
    } | null;
    expectSame([bar?.value, bar?.max, bar?.editable], [0, 9, true]);
  },

  async regions(scratch) {
    const scene = await scratch.scene();
    const token = await scratch.token(scene, await scratch.actor());
    const shapes = [{ type: "rectangle", x: 500, y: 500, width: 1500, height: 1500 }];
    await scene.createEmbeddedDocuments("Region", [
      { name: scene.name, shapes, behaviors: [{ type: "antiMagic" }] } as never,
    ]);
    const behaviors = () => [...(token.regions ?? [])].flatMap((region) => region.behaviors.contents);
    // Core works out who is inside with a write of its own.
    for (let tries = 0; tries < 30 && !behaviors().length; tries++) await sleep(100);
    expectSame(
      behaviors().map(({ type, active }) => [type, active]),
      [["antiMagic", true]],
    );
    await behaviors()[0]?.update({ disabled: true });
    expectSame(
      behaviors().map(({ active }) => active),
      [false],
    );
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

  async charactersLinked(scratch) {
    const actor = scratch.keep(await Actor.create({ name: text("MALADY.selfCheck.title"), type: "character" }));
    expectSame(actor.prototypeToken.actorLink, true);
  },

  async movement(scratch) {
    const token = await scratch.token(await scratch.scene(), await scratch.actor());
    const seen: number[] = [];
    // Only a player can be stopped, so a GM can only see that the question is put.
    Object.assign(token, {
      _preUpdateMovement: ({ origin, destination }: Record<"origin" | "destination", { x: number }>) =>
        void seen.push(origin.x, destination.x),
    });
    await token.update({ x: 1100 });
    expectSame([seen, token._source.x], [[1000, 1100], 1100]);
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

  async exportedTime(scratch) {
    const { paused: _, stoppedAt: __, ...running } = slowed("slow").state;
    const actor = await scratch.actor({ state: { ...running, countersAt: game.time.worldTime + 6 } });
    expectSame(packedIn(actor.toCompendium())?.stoppedAt, game.time.worldTime);
  },

  async compendium() {
    for (const pack of game.packs.filter(({ metadata }) => metadata.packageName === PACKAGE_ID)) {
      const loaded = await pack.getDocuments();
      expectSame([pack.collection, loaded.length > 0, loaded.length], [pack.collection, true, pack.index.size]);
    }
    expectSame((await findAffliction("marsh-fever"))?.type, "affliction");
  },

  async sheets(scratch) {
    const documents: (Actor.Implementation | Item.Implementation)[] = [
      await scratch.actor(),
      await scratch.actor({}, true, "character"),
    ];
    for (const type of Object.keys(MODELS.Item) as (keyof typeof MODELS.Item)[]) {
      documents.push(scratch.keep(await Item.create({ name: text("MALADY.selfCheck.title"), type })));
    }
    for (const { sheet, type } of documents) {
      const app = sheet as foundry.applications.api.ApplicationV2;
      await app.render({ force: true });
      const drawn = app.element.matches(".malady") && app.element.querySelector(".window-content input") !== null;
      await app.close({ animate: false });
      expectSame([type, drawn], [type, true]);
    }
  },
};
