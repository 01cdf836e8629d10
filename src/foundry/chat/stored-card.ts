import { host } from "../host.ts";
import type { Card } from "./card.ts";

/** A message's card, if it is one. */
export const cardOf = (message: ChatMessage.Implementation): Card | undefined => host.cardIn(message);
