import * as z from "zod";
import type { EventKind, GameEvent } from "../../rules/engine/events.ts";
import { address, count, flag, time, word } from "../../rules/engine/fields.ts";

/** An event on a card, with the change that it was part of. */
export interface CardLine extends GameEvent {
  change: string;
  /** Which of its turns, where the change passed over several. */
  stop?: number;
  undone?: boolean;
}

export const Card = z.object({
  audience: z.enum(["everyone", "gms", "player"]).default("everyone"),
  /** The GMs have a fuller card of their own, so this one is not shown to them. */
  repeated: flag,
  occasion: z.enum(["command", "turn", "clock", "fightEnd", "leftBehind", "jump", "setBack"]).default("command"),
  /** Seconds that the clock moved. */
  elapsed: z.number().default(0),
  /** The world time that it tells of. Notices and old cards have none. */
  at: time,
  /** The sum of all changes of date when it was written. */
  shift: z.number().default(0),
  round: count.default(0),
  /** What the GM's Undo button takes back; blank for none. */
  change: word,
  /** The name and image of each unit that the lines speak of, as this audience knows it. */
  units: z.array(z.object({ id: address, name: word, img: address, nameless: flag })).default([]),
  lines: z.array(z.record(z.string(), z.unknown())).default([]),
  /** Events that did not fit, counted by kind. */
  rest: z.array(z.object({ kind: word, count: count.default(0) })).default([]),
});

export type Card = Omit<z.output<typeof Card>, "lines" | "rest"> & {
  lines: CardLine[];
  rest: { kind: EventKind; count: number }[];
};
