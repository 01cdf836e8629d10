// Everything in which Foundry v13 and v14 differ.

/** Options that keep a message with rolls public, whatever mode its author has chosen. */
export const publicMode = (): object =>
  game.release.generation >= 14 ? { messageMode: "public" } : { rollMode: "publicroll" };

/** v14 draws an effect with no duration only when told to; v13 drops the key. */
export const ALWAYS_SHOW_ICON = { showIcon: 2 };

/** v14's list is a proxy that only survives being emptied and pushed to. Malady can run without it. */
export function replaceStatusEffects(entries: CONFIG.StatusEffect[]): void {
  try {
    CONFIG.statusEffects.length = 0;
    for (const entry of entries) CONFIG.statusEffects.push(entry);
  } catch (error) {
    console.error("Malady could not replace CONFIG.statusEffects.", error);
  }
}

/** Changes the actor data of an unlinked token that is about to be created. */
export function setDelta(token: TokenDocument, changes: object): void {
  if (game.release.generation < 14 && token.delta?.updateSource) token.delta.updateSource(changes as never);
  else token.updateSource({ delta: changes });
}

/** One operation of a batch, with its options. */
export interface Operation {
  action: "create" | "update";
  documentName: "Actor" | "ChatMessage";
  parent?: TokenDocument.Implementation | null;
  data?: object[];
  updates?: object[];
}

/** v14 can send several operations as one request, of which all is done or none. v13 cannot. */
export function batcher(): ((operations: Operation[]) => Promise<unknown>) | undefined {
  const documents = foundry.documents as { modifyBatch?: (operations: Operation[]) => Promise<unknown> };
  return game.release.generation >= 14 ? documents.modifyBatch?.bind(documents) : undefined;
}

export interface EffectChange {
  key: string;
  type: "add" | "multiply";
  value: string;
  priority?: number;
}

/** The fields of an Active Effect that hold its changes. */
export const effectChanges = (changes: readonly EffectChange[]): object =>
  game.release.generation >= 14
    ? { system: { changes } }
    : { changes: changes.map(({ type, ...change }) => ({ ...change, mode: type === "add" ? 2 : 1 })) };

/** The update that deletes all of one scope's flags. */
export function withoutFlags(scope: string): object {
  if (game.release.generation < 14) return { [`flags.-=${scope}`]: null };
  const { ForcedDeletion } = (foundry.data as unknown as { operators: { ForcedDeletion: new () => object } }).operators;
  return { [`flags.${scope}`]: new ForcedDeletion() };
}
