import type { Bout } from "./state.ts";

export interface Chain {
  bout: Bout;
  /** Those who caught it from this one, earliest first. */
  passedTo: Chain[];
  /** All the cases that follow from this one. */
  descendants: number;
}

/** Who gave it to whom: the bouts that no member is known to have given, each with all that came of it. */
export function chainsOf(bouts: readonly Bout[]): Chain[] {
  const chains = bouts
    .toSorted((one, other) => one.at - other.at)
    .map((bout): Chain => ({ bout, passedTo: [], descendants: 0 }));
  const latest = new Map<string, Chain>();
  const roots: Chain[] = [];
  // Only an earlier bout can be a giver, so sources that a GM typed cannot form a ring.
  for (const chain of chains) {
    const { source, unit } = chain.bout;
    (latest.get(source)?.passedTo ?? roots).push(chain);
    latest.set(unit, chain);
  }
  for (const chain of chains.toReversed())
    chain.descendants = chain.passedTo.reduce((sum, { descendants }) => sum + descendants + 1, 0);
  return roots;
}
