import type { Card } from "./card.ts";
import { facesOf, gmIds, type MessageData, messageData } from "./compose.ts";

interface Notice {
  id?: string;
  change?: string;
  elapsed?: number;
  units?: readonly string[];
}

/** A card that tells the GMs of something that the clock or the tracker did, and has no lines. */
export const noticeCard = (
  occasion: Card["occasion"],
  { id = foundry.utils.randomID(), change = "", elapsed = 0, units = [] }: Notice,
): MessageData =>
  messageData(
    id,
    {
      audience: "gms",
      repeated: false,
      occasion,
      elapsed,
      at: null,
      round: 0,
      change,
      units: facesOf(units, "gms"),
      lines: [],
      rest: [],
    },
    gmIds(),
  );
