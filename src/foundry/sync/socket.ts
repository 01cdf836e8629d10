import * as z from "zod";

export const CHANNEL = "system.malady";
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
  z.object({ type: z.literal("undo"), change: id.optional() }),
  z.object({ type: z.literal("idle") }),
]);
export type Job = z.output<typeof Job>;

const Answer = z.object({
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
  z.object({ type: z.literal("ping"), tab: id }),
  z.object({ type: z.literal("pong"), tab: id, since: z.number() }),
  /** The leader may be deaf for a while. */
  z.object({ type: z.literal("busy"), tab: id, busy: z.boolean() }),
  z.object({ type: z.literal("leaving"), tab: id }),
]);
export type Message = z.output<typeof Message>;

/** Every tab has its own, as one user can be logged in twice. */
export const thisTab = foundry.utils.randomID();

/** Sends to the tabs of some users. This tab may hear it too, if its user is among them. */
export function emit(message: Message, users: readonly User.Implementation[]): void {
  game.socket.emit(CHANNEL, message, { recipients: users.map((user) => user.id) });
}

export const gms = (): User.Implementation[] => game.users.filter((user) => user.isGM && user.active);

/** The sender is the one that the server names. Only a request may come from a player. */
export function listen(hear: (message: Message, sender: User.Implementation) => void): void {
  game.socket.on(CHANNEL, (data: unknown, senderId: unknown) => {
    const { data: message } = Message.safeParse(data);
    const sender = typeof senderId === "string" ? game.users.get(senderId) : undefined;
    if (message && sender && (sender.isGM || message.type === "request")) hear(message, sender);
    else console.warn(`Malady | Dropped a malformed message from ${sender?.name ?? "an unknown sender"}`);
  });
}
