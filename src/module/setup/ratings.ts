import { Failure, refusal } from "../../foundry/messages.ts";
import { isOneOf } from "../../rules/engine/terms.ts";
import type { Extensions } from "../../ui/extensions.ts";
import { text } from "../../ui/text.ts";
import { flagged } from "../flags.ts";
import { typedFor, usualRating } from "../hosts/generic.ts";
import { isGeneric } from "../hosts/registry.ts";
import { RATINGS, storedSetup } from "./setup.ts";

const MOST = 100;

/** Endurance, Will and Physician, for the GM to type on the panel in a game with no adapter. */
export const TYPED_RATINGS: NonNullable<Extensions["ratings"]> = {
  of: (actor) =>
    (isGeneric() ? RATINGS : []).map((id) => ({
      id,
      label: text(`MALADY.setup.rating.${id}`),
      typed: typedFor(actor, id) ?? "",
      usual: usualRating(storedSetup(), actor, id),
    })),
  async set(actor, id, typed) {
    if (!isOneOf(RATINGS, id)) throw refusal("notOneOf", { value: id, choices: RATINGS.join(", ") });
    const value = typed.trim() ? Number(typed) : null;
    if (value !== null && !(Number.isInteger(value) && value >= 0 && value <= MOST))
      throw new Failure(text("MALADY.setup.badRating", { name: text(`MALADY.setup.rating.${id}`), most: MOST }));
    await actor.update(flagged({ ratings: { [id]: value } }));
  },
};
