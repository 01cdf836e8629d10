import { Failure } from "../../foundry/messages.ts";
import { shelvesOf } from "../items/shelves.ts";
import { text } from "../text.ts";
import { ask } from "./ask.ts";

/** Asks the GM for a medicine of the world or a compendium, and resolves to its uuid. */
export async function chooseMedicine(): Promise<string | undefined> {
  const shelves = await shelvesOf("medicine");
  if (!shelves.length) throw new Failure(text("MALADY.ask.dose.none"));
  return (await ask("dose", { shelves }))?.medicine;
}
