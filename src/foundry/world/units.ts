import type { Unit } from "../../rules/skirmish/unit.ts";
import { bareUnit, isUnit } from "../store.ts";
import { areasAround } from "./regions.ts";
import { allTokens, isTemplate, tokensFrom } from "./tokens.ts";

/** The actor of a unit in this world, by its uuid. */
export function actorOf(id: string): Actor.Implementation | undefined {
  const [kind, first = "", , token = ""] = id.split(".");
  const actor = kind === "Actor" ? game.actors.get(first) : game.scenes.get(first)?.tokens.get(token)?.actor;
  return isUnit(actor) && actor.uuid === id ? actor : undefined;
}

/** Every unit of the world: the sidebar's actors, and the unlinked tokens of every scene. */
export const allActors = (): Actor.Implementation[] =>
  [...game.actors, ...allTokens().map((token) => (token.actorLink ? null : token.actor))].filter(isUnit);

/** The unlinked tokens' actors that were made from a sidebar actor. */
export const copiesOf = (actor: Actor.Implementation): Actor.Implementation[] =>
  tokensFrom(actor, false).flatMap((token) => token.actor ?? []);

/** A unit as it stands, to be read. Its state is the stored one, not a copy. */
export function unitOf(actor: Actor.Implementation): Unit {
  const unit = bareUnit(actor);
  unit.areas = areasAround(actor);
  unit.still = Boolean(actor.pack) || isTemplate(actor);
  return unit;
}

/** The actors of the selected tokens. */
export const selectedActors = (): Actor.Implementation[] => [
  ...new Set((canvas.tokens?.controlled ?? []).map((token) => token.actor).filter(isUnit)),
];
