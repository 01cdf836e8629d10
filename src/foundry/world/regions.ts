import { tokenOf, tokensOf } from "./tokens.ts";

type Behavior = RegionBehavior.Implementation;

export const behaviorsAt = (token?: TokenDocument.Implementation): Behavior[] =>
  token?.regions?.size
    ? [...token.regions].flatMap((region) => region.behaviors.contents.filter(({ active }) => active))
    : [];

/** Regions that tokens have walked into, kept until the rules have seen them. */
export const crossings = new Set<{ token: TokenDocument.Implementation; behavior: Behavior }>();

/** The active behaviours of the regions that a unit stands in, or has just walked through. */
export function behaviorsAround(actor: Actor.Implementation): Behavior[] {
  const here = tokenOf(actor);
  const crossed = [...crossings].flatMap(({ token, behavior }) => (token === here ? [behavior] : []));
  return [...new Set([...behaviorsAt(here), ...crossed])];
}

/** Those around a unit's tokens on the scenes that are not in play. */
export function behaviorsElsewhere(actor: Actor.Implementation): Behavior[] {
  const here = tokenOf(actor);
  return tokensOf(actor).flatMap((token) => (token === here ? [] : behaviorsAt(token)));
}
