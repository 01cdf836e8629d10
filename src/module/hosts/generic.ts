import { keyOf } from "../../rules/engine/terms.ts";
import type { GameAdapter } from "./adapter.ts";

/** The id of the game's own status that goes by this key, if it has one. */
const statusFor = (key: string): string | undefined =>
  Object.values(CONFIG.statusEffects).find(({ id }) => keyOf(id) === key)?.id;

/** For a game of which nothing is known: everyone is average, and all that would change a sheet is told to the GM. */
export const GENERIC: GameAdapter = {
  id: "",
  typeOf: ({ type, hasPlayerOwner }) => (hasPlayerOwner || (type as string) === "character" ? "character" : "npc"),
  score: () => 10,
  save: () => ({ modifier: 0 }),
  medicine: (actor) => (GENERIC.typeOf(actor) === "character" ? 0 : undefined),
  hitPoints: () => undefined,
  translate(symptom) {
    const status = symptom.kind === "condition" && symptom.value === null && statusFor(symptom.key);
    return status ? { statuses: [status] } : undefined;
  },
};
