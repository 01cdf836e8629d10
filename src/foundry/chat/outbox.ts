import { PACKAGE_ID } from "../package.ts";
import { currentTerm } from "../sync/election.ts";
import { emit, gms } from "../sync/socket.ts";
import { wasSaved } from "../world/units.ts";
import type { MessageData } from "./compose.ts";

// Where units and cards go in separate requests, the leader can be lost in between. So it first hands the cards to
// the other GM tabs, and leaves them in this browser for itself after a reload.

/** The cards of a job whose units are about to be saved. */
export interface Outbox {
  receipt: string;
  term: string;
  units: string[];
  change: string;
  cards: MessageData[];
}

let latest: Outbox | undefined;

const storageKey = (): string => `${PACKAGE_ID}.outbox.${game.world.id}.${game.user.id}`;

function inStorage(act: (storage: Storage) => void): void {
  try {
    act(localStorage);
  } catch (error) {
    // A browser can be full, or forbid it. The job goes on without this safeguard.
    console.warn(error);
  }
}

export function hearOutbox(outbox: Outbox): void {
  if (outbox.term === currentTerm()) latest = outbox;
}

function keep(outbox: Outbox): void {
  latest = outbox;
  inStorage((storage) => storage.setItem(storageKey(), JSON.stringify(outbox)));
}

export function announce(outbox: Outbox): void {
  keep(outbox);
  emit({ type: "outbox", ...outbox, cards: outbox.cards.map((card) => ({ ...card })) }, gms());
}

/** The leader has done what it could, and only these cards, all of saved changes, are still to be posted. */
export function leaveInOutbox(cards: MessageData[]): void {
  if (cards.length) return keep({ receipt: "", term: currentTerm(), units: [], change: "", cards });
  if (latest) inStorage((storage) => storage.removeItem(storageKey()));
  latest = undefined;
}

/** Takes the cards that a lost leader left. They tell only of what it saved, and its changes cannot be undone. */
export function takeOutbox(): MessageData[] {
  if (!latest) return [];
  const { receipt, units, change, cards } = latest;
  latest = undefined;
  const saved = new Set(units.filter((id) => wasSaved(id, receipt)));
  const whole = saved.size === units.length;
  return cards.flatMap((message) => {
    const lines = message.card.lines.flatMap((line) => {
      if (whole || line.change !== change || saved.has(line.unit)) return line;
      return line.undone ? { ...line, undone: false } : [];
    });
    return lines.length
      ? { ...message, card: { ...message.card, change: "", lines }, rolls: whole ? message.rolls : [] }
      : [];
  });
}

export function dropFromOutbox(id: string | null): void {
  if (latest) latest.cards = latest.cards.filter(({ _id }) => _id !== id);
}

/** Once another tab has led, it has posted them already, so `hearOutbox` passes them over. */
export function reopenOutbox(): void {
  inStorage((storage) => {
    const text = storage.getItem(storageKey());
    if (text) hearOutbox(JSON.parse(text) as Outbox);
  });
}
