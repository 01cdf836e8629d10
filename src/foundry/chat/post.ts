import { type Operation, publicMode } from "../compat.ts";
import { host } from "../host.ts";
import { ownTerm } from "../jobs/term.ts";
import { notify } from "../messages.ts";
import { leads } from "../sync/election.ts";
import { carrying, type Receipt } from "../sync/receipt.ts";
import { emit, gms } from "../sync/socket.ts";
import type { MessageData } from "./compose.ts";
import { dropFromOutbox, leaveInOutbox, reopenOutbox, takeOutbox } from "./outbox.ts";

// Gets cards into the chat, even if a write fails or the leader is lost between saving and posting.

export const inChat = ({ _id }: MessageData): boolean => game.messages.has(_id);

/** Cards that went with their units, and need no rewriting. */
const posted = new WeakSet<MessageData>();
export const markPosted = (cards: readonly MessageData[]): void => cards.forEach((card) => posted.add(card));

/** Cards whose write failed. They go out ahead of the next, unless those replace them. */
let unsent: MessageData[] = [];
const retries = (next: readonly MessageData[]): MessageData[] =>
  unsent.filter((card) => !next.some(({ _id }) => _id === card._id));

/** The new cards, with their options. The public mode must never reach a whisper, so the two kinds go apart. */
function creations(cards: readonly MessageData[], receipt?: Receipt): { data: { _id: string }[]; options: object }[] {
  const fresh = cards
    .filter((card) => !inChat(card))
    .map(({ card, ...message }) => structuredClone({ ...message, ...host.storeCard(card) }));
  const options = (): object => ({ keepId: true, ...carrying(receipt) });
  return [
    { data: fresh.filter(({ whisper }) => !whisper.length), options: { ...options(), ...publicMode() } },
    { data: fresh.filter(({ whisper }) => whisper.length), options: options() },
  ].filter(({ data }) => data.length);
}

const rewrites = (cards: readonly MessageData[]): object[] =>
  cards
    .filter((card) => inChat(card) && !posted.has(card))
    .map(({ _id, card, rolls }) => {
      // Foundry can refuse an update that names a type, unless it also replaces the whole `system`.
      const { type: _, ...fields } = host.storeCard(card) as { type?: string };
      return structuredClone({ _id, rolls, ...fields });
    });

/** The operations of a batch that post or rewrite these cards. */
export function cardOperations(cards: readonly MessageData[], receipt: Receipt): Operation[] {
  const documentName = "ChatMessage";
  const updates = rewrites(cards);
  return [
    ...[...creations(retries(cards)), ...creations(cards, receipt)].map(({ data, options }): Operation => ({
      action: "create",
      documentName,
      data,
      ...options,
    })),
    // With a diff, a card that has not changed would leave an empty operation.
    ...(updates.length ? [{ action: "update", documentName, updates, diff: false } as Operation] : []),
  ];
}

const create = (cards: readonly MessageData[], receipt?: Receipt): Promise<void>[] =>
  creations(cards, receipt).map(async ({ data, options }) => {
    const ids = data.map(({ _id }) => _id);
    try {
      await ChatMessage.createDocuments(data as unknown as ChatMessage.CreateData[], options);
    } catch (error) {
      // The last leader's own copies can arrive first.
      if (!ids.every((id) => game.messages.has(id))) throw error;
    }
  });

async function rewrite(cards: readonly MessageData[]): Promise<void> {
  const updates = rewrites(cards);
  if (updates.length) await ChatMessage.updateDocuments(updates);
}

/** Rewrites the cards that are already in the chat. */
export async function amend(cards: readonly MessageData[]): Promise<void> {
  await rewrite(cards);
  leaveInOutbox(unsent);
}

/** Posts or rewrites cards. Their ids are fixed, so none can appear twice. What is saved stands, so a failure is only reported. */
export async function postCards(composed: readonly MessageData[], receipt?: Receipt): Promise<void> {
  const results = await Promise.allSettled([
    ...create(retries(composed)),
    rewrite(composed),
    ...create(composed, receipt),
  ]);
  const failure = results.find((result) => result.status === "rejected");
  unsent = failure ? composed.filter((card) => !inChat(card)) : [];
  leaveInOutbox(unsent);
  if (failure) notify(failure.reason);
}

/** What earlier leaders left unposted, until it is seen in the chat. */
let owed: MessageData[] = [];

export function postOwed(cards: readonly MessageData[]): void {
  ownTerm()?.inBackground(() => postCards(cards));
}

/** At a change of leader, each GM tab hands over what the last one left. */
export function handOverCards(): void {
  owed.push(...takeOutbox());
  if (!owed.length) return;
  if (leads()) postOwed([...owed]);
  else emit({ type: "owed", cards: owed.map((card) => ({ ...card })) }, gms());
}

export function watchCards(): void {
  reopenOutbox();
  for (const hook of ["createChatMessage", "updateChatMessage", "deleteChatMessage"] as const) {
    Hooks.on(hook, ({ id }: ChatMessage.Implementation) => {
      owed = owed.filter(({ _id }) => _id !== id);
      dropFromOutbox(id);
    });
  }
}
