import { dequal } from "dequal/lite";
import { cardOf } from "../../foundry/chat/stored-card.ts";
import { idle } from "../../foundry/clock.ts";
import { sleep } from "../../foundry/sync/election.ts";
import { text } from "../text.ts";

/** Thrown by a check that this world or this table cannot run. */
export class Skipped extends Error {}

export function expectSame(got: unknown, wanted: unknown): void {
  if (dequal(got, wanted)) return;
  const [found, expected] = [got, wanted].map((value) => String(JSON.stringify(value)).slice(0, 300)) as [
    string,
    string,
  ];
  throw new Error(text("MALADY.selfCheck.differs", { found, expected }));
}

const PATIENCE_SECONDS = 20;

/** A Foundry that never answers is a finding too, and the report must still come. */
export const inTime = <Result>(work: Result | Promise<Result>, seconds = PATIENCE_SECONDS): Promise<Result> =>
  Promise.race([
    work,
    sleep(seconds * 1000).then(() => Promise.reject(new Error(text("MALADY.selfCheck.noAnswer", { seconds })))),
  ]);

/** Lets hooks and the jobs that they start run their course. */
export async function settled(): Promise<void> {
  await sleep(30);
  await inTime(idle());
}

interface Made {
  delete(): Promise<unknown>;
}

/** The documents of one check. A check touches no others, and all of these are removed after it. */
export class Scratch {
  readonly #made: Made[] = [];
  readonly #units = new Set<string>();
  readonly #undo: (() => unknown)[] = [];
  readonly #name = text("MALADY.selfCheck.title");
  readonly #npcType: string;

  constructor(npcType: string) {
    this.#npcType = npcType;
  }

  keep<Kept extends Made>(made: Kept | null | undefined): Kept {
    if (!made) throw new Error(text("MALADY.selfCheck.notCreated"));
    this.#made.push(made);
    return made;
  }

  /** An NPC that no player can see, so that its cards reach the GMs alone. */
  async actor(system: object = {}, actorLink = true, type = this.#npcType): Promise<Actor.Implementation> {
    const actor = this.keep(
      await Actor.create({ name: this.#name, type: type as Actor.SubType, system, prototypeToken: { actorLink } }),
    );
    this.#units.add(actor.uuid);
    return actor;
  }

  async scene(): Promise<Scene.Implementation> {
    return this.keep(await Scene.create({ name: this.#name, navigation: false, active: false }));
  }

  async token(scene: Scene.Implementation, actor: Actor.Implementation): Promise<TokenDocument.Implementation> {
    const { actorLink } = actor.prototypeToken;
    const data = { name: this.#name, actorId: actor.id, actorLink, hidden: true, x: 1000, y: 1000 };
    const [token] = (await scene.createEmbeddedDocuments("Token", [data])) ?? [];
    if (!token?.actor) throw new Error(text("MALADY.selfCheck.notCreated"));
    this.#units.add(token.actor.uuid);
    return token;
  }

  async fight(...actors: Actor.Implementation[]): Promise<Combat.Implementation> {
    const combat = this.keep(await Combat.create({}));
    const combatants = actors.map(({ id }, place) => ({ actorId: id, initiative: 20 - place, hidden: true }));
    await combat.createEmbeddedDocuments("Combatant", combatants);
    await combat.startCombat();
    await settled();
    return combat;
  }

  /** Calls `listener` at each firing of a hook, until the check ends. */
  on(hook: string, listener: (...given: never[]) => unknown): void {
    const id = Hooks.on(hook as never, listener as never);
    this.afterwards(() => Hooks.off(hook as never, id));
  }

  afterwards(undo: () => unknown): void {
    this.#undo.push(undo);
  }

  /** The clock is everybody's, so it moves only where nobody else lives, and is set back after. */
  borrowClock(): void {
    if (game.actors.some(({ uuid }) => !this.#units.has(uuid)))
      throw new Skipped(text("MALADY.selfCheck.needsEmptyWorld"));
    if (!CONFIG.time.roundTime) throw new Skipped(text("MALADY.selfCheck.needsRoundTime"));
    const start = game.time.worldTime;
    this.afterwards(() => game.time.advance(start - game.time.worldTime));
  }

  get cards(): ChatMessage.Implementation[] {
    return game.messages.filter((message) => cardOf(message)?.units.some(({ id }) => this.#units.has(id)) ?? false);
  }

  async clear(): Promise<void> {
    await settled().catch(() => {});
    for (const made of this.#made.toReversed()) {
      await made.delete();
      // A fight's end writes to its units, which must still be there.
      await settled().catch(() => {});
    }
    for (const undo of this.#undo) await undo();
    await settled().catch(() => {});
    for (const card of this.cards) await card.delete();
  }
}

export type Check = (scratch: Scratch) => Promise<void> | void;
