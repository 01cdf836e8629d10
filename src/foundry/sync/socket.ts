import * as z from "zod";
import { CHANNEL } from "../package.ts";

const MOST_UNITS = 100_000;

const id = z.string().max(200);
const ids = z.array(id).max(MOST_UNITS);
const cards = z.array(z.looseObject({ _id: id, whisper: ids }));

/** What a client asks of the leading tab. `idle` only waits its turn. */
export const Job = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("orders"),
    orders: z.array(z.object({ units: ids, command: z.unknown() })).max(MOST_UNITS),
  }),
  /** `through` is the GM's consent to what an earlier answer listed. `dateOnly` makes the clock's move a change of date. */
  z.object({
    type: z.literal("undo"),
    change: id.optional(),
    through: id.optional(),
    dateOnly: z.boolean().optional(),
  }),
  z.object({ type: z.literal("advance"), amount: z.union([z.number(), z.literal("next")]) }),
  /** The answer to whether a jump of the clock was time passing. */
  z.object({ type: z.literal("jump"), passed: z.boolean() }),
  z.object({ type: z.literal("places"), commands: z.array(z.unknown()).max(1000) }),
  /** Something that happened in the game on one client, for the Host to hear. */
  z.object({ type: z.literal("news"), news: z.unknown() }),
  z.object({ type: z.literal("idle") }),
]);
export type Job = z.output<typeof Job>;

/** An entry of the history. What happened in it is on its `card`. */
const Summary = z.object({
  id,
  occasion: id,
  round: z.number(),
  clock: z.object({ from: z.number(), to: z.number() }).optional(),
  card: id.optional(),
});
export type Summary = z.output<typeof Summary>;

/** What an undo took back, with the units whose edits by hand went too. With `through`, it only would, given consent. */
const Undone = z.object({ changes: z.array(Summary), edited: ids, through: id.optional() });
export type Undone = z.output<typeof Undone>;

const Answer = z.object({
  undone: Undone.optional(),
  events: z.array(z.unknown()).optional(),
  problems: z.array(z.unknown()).optional(),
  error: z.string().optional(),
});
export type Answer = z.output<typeof Answer>;

const Message = z.discriminatedUnion("type", [
  /** `done` lists the units that an earlier leader had already saved for it. */
  z.object({ type: z.literal("request"), id, term: id, job: Job, done: ids }),
  z.object({ type: z.literal("reply"), id, term: id, answer: Answer }),
  /** Cards that an earlier leader had yet to post. */
  z.object({ type: z.literal("owed"), cards }),
  /** Cards that the leader will post once their units are saved. */
  z.object({ type: z.literal("outbox"), receipt: id, term: id, units: ids, change: id, cards }),
  /** The history. While a `running` clock lengthens its last change, that is no news. A jump of the clock bars it all. */
  z.object({
    type: z.literal("undoable"),
    term: id,
    changes: z.array(Summary),
    running: z.boolean(),
    barred: z.boolean(),
  }),
  /** A GM's tab has opened, and has yet to hear what can be undone. */
  z.object({ type: z.literal("joined") }),
  z.object({ type: z.literal("ping"), tab: id }),
  z.object({ type: z.literal("pong"), tab: id, since: z.number() }),
  /** The leader may be deaf for a while. */
  z.object({ type: z.literal("busy"), tab: id, busy: z.boolean() }),
  z.object({ type: z.literal("leaving"), tab: id }),
]);
export type Message = z.output<typeof Message>;

/** Every tab has its own, as one user can be logged in twice. */
export const thisTab = foundry.utils.randomID();

/** Sends to the other tabs of some users. Foundry hands it to every client, and the rest pass it over. */
export function emit(message: Message, users: readonly User.Implementation[]): void {
  game.socket.emit(CHANNEL, { ...message, to: users.map((user) => user.id) });
}

export const gms = (): User.Implementation[] => game.users.filter((user) => user.isGM && user.active);

/** The sender is the one that the server names. Only a request may come from a player. */
export function listen(hear: (message: Message, sender: User.Implementation) => void): void {
  game.socket.on(CHANNEL, (data: unknown, senderId: unknown) => {
    const { to } = Object(data) as { to?: unknown };
    if (Array.isArray(to) && !to.includes(game.user.id)) return;
    const { data: message } = Message.safeParse(data);
    const sender = typeof senderId === "string" ? game.users.get(senderId) : undefined;
    if (message && sender && (sender.isGM || message.type === "request")) hear(message, sender);
    else console.warn(`Malady | Dropped a malformed message from ${sender?.name ?? "an unknown sender"}`);
  });
}
