import { host } from "../host.ts";
import type { Card } from "./card.ts";

/** A message's card, if it is one. */
export const cardOf = (message: ChatMessage.Implementation): Card | undefined => host.cardIn(message);

/** Whether this user reads it. A GM has a fuller card in place of a repeated one. */
export const isForMe = (message: ChatMessage.Implementation): boolean =>
  message.isContentVisible && !(game.user.isGM && cardOf(message)?.repeated);
