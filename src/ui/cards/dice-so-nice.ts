import { cardOf } from "../../foundry/chat/stored-card.ts";

// Dice So Nice hides only the message that holds the dice, and colours them as its author's, who is always a GM.

const LONGEST_THROW_MS = 15_000;
const RECENT_MESSAGES = 20;

interface Dice3d {
  waitFor3DAnimationByMessageID(id: string): Promise<unknown>;
}

const isRolling = (message: ChatMessage.Implementation): boolean =>
  Boolean(cardOf(message) && (message as { _dice3danimating?: boolean })._dice3danimating);

/** A whispered card has no dice of its own, and would give away the result of the public one's. */
export function hideWhileDiceRoll({ timestamp }: ChatMessage.Implementation, content: HTMLElement): void {
  const { dice3d } = game as { dice3d?: Dice3d };
  if (!dice3d) return;
  const throws = game.messages.contents
    .slice(-RECENT_MESSAGES)
    .filter((other) => isRolling(other) && other.timestamp <= timestamp)
    .map(({ id }) => dice3d.waitFor3DAnimationByMessageID(id!));
  if (!throws.length) return;
  const show = (): void => void content.style.removeProperty("visibility");
  content.style.visibility = "hidden";
  void Promise.allSettled(throws).then(show);
  setTimeout(show, LONGEST_THROW_MS);
}

/** Gives a character's dice its player's colours. */
export function registerDiceColours(): void {
  const recolour = (messageId: string, context: { user: User.Implementation }): void => {
    const message = game.messages.get(messageId);
    const actor = message && cardOf(message) && game.actors.get(message.speaker.actor ?? "");
    if (!actor) return;
    const players = game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER"));
    context.user = players.find(({ character }) => character === actor) ?? players[0] ?? context.user;
  };
  Hooks.on("diceSoNiceRollStart" as never, recolour as never);
}
