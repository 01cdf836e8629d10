import * as z from "zod";
import { flagsOf } from "../flags.ts";

const number = z.number().catch(0);
const list = <Shape extends z.ZodRawShape>(shape: Shape) => z.array(z.object(shape)).catch([]);

/** What the add-on has done to an actor. It is kept beside the state, and Undo leaves it alone. */
const Note = z.object({
  /** True in an unlinked token's own note. Without it, what the token shows is its template's. */
  token: z.boolean().catch(false),
  /** How much of the state's harm is dealt. */
  harm: number,
  /** What each of the latest blows really took, and the `harm` before it. */
  losses: list({ from: number, value: number, temp: number }),
  deaths: number,
  /** Levels of exhaustion: those that the cases call for, those given, and those that somebody has taken off again. */
  wanted: number,
  given: number,
  waived: number,
  /** Each effect as it was last written. */
  shown: list({ id: z.string(), mark: z.string() }),
});
export type Note = z.output<typeof Note>;

export const BLANK_NOTE: Note = Note.parse({});

/** The note in an Actor's plain data or an unlinked token's delta, whoever's it is. */
export function noteIn(data: object): Note {
  const stored = flagsOf(data)?.applied;
  return (stored ? Note.safeParse(stored).data : undefined) ?? BLANK_NOTE;
}

export function noteOf(actor: Actor.Implementation): Note {
  const note = noteIn(actor);
  return actor.token && !note.token ? BLANK_NOTE : note;
}
