import type { Order } from "../../rules/engine/command.ts";
import { refuse } from "../../rules/engine/refusal.ts";
import { faceFor, sightOf } from "../world/sight.ts";
import { actorOf } from "../world/units.ts";
import type { Term } from "./term.ts";

/** The units that an order is for, and any others that its fields name. */
const namedBy = ({ units, command }: Order): string[] =>
  [...units, ...Object.values(Object(command) as object).flat()].filter((id) => typeof id === "string");

/**
 * To a player, a unit that they cannot see is one that does not exist. Whether a command on it works, and why
 * it does not, would both tell how it fares. One that their character has charmed is known to them.
 */
export function mustBeSeen(term: Term, orders: readonly Order[], user: User.Implementation): void {
  if (user.isGM) return;
  const isCaptive = (id: string): boolean =>
    game.actors.some(
      (own) => own.testUserPermission(user, "OWNER") && [...term.schedule.captivesOf(own.uuid)].includes(id),
    );
  for (const id of orders.flatMap(namedBy).filter((one) => /^(Actor|Scene\..+\.Actor)\.[^.]+$/.test(one))) {
    const actor = actorOf(id);
    if (!actor || (sightOf(actor, user) === "hidden" && !isCaptive(id))) refuse("noUnit");
  }
}

/** For a message that the leader words for another user. */
export function nameFor(id: string, user: User.Implementation): string {
  const actor = actorOf(id);
  return actor && sightOf(actor, user) !== "hidden"
    ? faceFor(actor, user).name
    : game.i18n.localize("MALADY.cause.unseen");
}
