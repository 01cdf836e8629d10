import { publicMode } from "../compat.ts";
import { leads } from "../sync/election.ts";
import { emit, gms } from "../sync/socket.ts";
import { isLate, type Receipt, receiptIn } from "../sync/receipt.ts";
import { notify } from "../messages.ts";
import type { MessageData } from "./compose.ts";
import { ownTerm } from "../jobs/term.ts";

// Gets cards into the chat, even if a write fails or the leader is lost between saving and telling.

export const inChat = ({ _id }: MessageData): boolean => game.messages.has(_id);

async function create(cards: MessageData[], options: object): Promise<void> {
  if (!cards.length) return;
  try {
    await ChatMessage.createDocuments(cards as unknown as ChatMessage.CreateData[], { keepId: true, ...options });
  } catch (error) {
    // The last leader's own copies can arrive first.
    if (!cards.every(inChat)) throw error;
  }
}

/** Rewrites the cards that are already in the chat. */
export async function amend(cards: readonly MessageData[]): Promise<void> {
  const updates = cards.filter(inChat).map(({ _id, system, rolls }) => structuredClone({ _id, system, rolls }));
  if (updates.length) await ChatMessage.updateDocuments(updates as unknown as ChatMessage.UpdateData[]);
}

/** Cards whose write failed. They go out with the next. */
let unsent: MessageData[] = [];

/** Posts or rewrites cards. Their ids are fixed, so none can appear twice. What is saved stands, so a failure is only reported. */
export async function tell(composed: readonly MessageData[], receipt?: Receipt): Promise<void> {
  const retried = unsent.filter((card) => !inChat(card) && !composed.some(({ _id }) => _id === card._id));
  unsent = [];
  const post = (cards: readonly MessageData[], malady?: Receipt): Promise<void>[] => {
    const fresh = structuredClone(cards.filter((card) => !inChat(card)));
    // The public mode must never reach a whisper, so the two kinds go apart.
    return [
      create(
        fresh.filter(({ whisper }) => !whisper.length),
        { ...publicMode(), malady },
      ),
      create(
        fresh.filter(({ whisper }) => whisper.length),
        { malady },
      ),
    ];
  };
  const results = await Promise.allSettled([...post(retried), amend(composed), ...post(composed, receipt)]);
  const failure = results.find((result) => result.status === "rejected");
  if (!failure) return;
  unsent = composed.filter((card) => !inChat(card));
  notify(failure.reason);
}

/** The leader's latest job as this tab has seen it: the units saved, and the cards still to come. */
let latest: (Receipt & { saved: Set<string> }) | undefined;
let owed: MessageData[] = [];

/** A lost leader's cards tell only of what it saved, and its changes cannot be undone. */
function leftUntold({ units, saved, change, cards = [] }: NonNullable<typeof latest>): MessageData[] {
  const whole = saved.size >= units;
  return cards.flatMap((card) => {
    const lines = card.system.lines.flatMap((line) => {
      if (whole || line.change !== change || saved.has(line.unit)) return line;
      return line.undone ? { ...line, undone: false } : [];
    });
    return lines.length
      ? { ...card, system: { ...card.system, change: "", lines }, rolls: whole ? card.rolls : [] }
      : [];
  });
}

export function tellOwed(cards: readonly MessageData[]): void {
  ownTerm()?.inBackground(() => tell(cards));
}

/** At a change of leader, each GM tab hands over what the last one left untold. */
export function handOverCards(): void {
  if (latest) owed.push(...leftUntold(latest));
  latest = undefined;
  if (!owed.length) return;
  if (leads()) tellOwed([...owed]);
  else emit({ type: "owed", cards: owed.map((card) => ({ ...card })) }, gms());
}

export function watchCards(): void {
  Hooks.on("updateActor", ({ uuid }, _changes, options, userId) => {
    const receipt = receiptIn(options, userId);
    if (!receipt || isLate(receipt)) return;
    if (latest?.id !== receipt.id) latest = { ...receipt, saved: new Set() };
    // Only one of a job's writes carries its cards, and it need not be the first to arrive.
    latest.cards ??= receipt.cards;
    latest.saved.add(uuid);
  });
  for (const hook of ["createChatMessage", "updateChatMessage", "deleteChatMessage"] as const) {
    Hooks.on(hook, ({ id }: ChatMessage.Implementation) => {
      owed = owed.filter(({ _id }) => _id !== id);
      if (latest) latest.cards = latest.cards?.filter(({ _id }) => _id !== id);
    });
  }
}
