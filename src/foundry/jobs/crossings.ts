import { regionChanged } from "../world/changes.ts";
import { crossings } from "../world/regions.ts";
import { ownTerm } from "./term.ts";

/** Core splits a move at a region's border and carries on, so the token may be out again before its job runs. */
export function walkedInto(token: TokenDocument.Implementation, behavior: RegionBehavior.Implementation): void {
  const term = ownTerm();
  if (!term) return;
  const crossing = { token, behavior };
  crossings.add(crossing);
  regionChanged([token]);
  // The queue keeps its order, so this follows the job that was just asked for.
  void term.queue.add(async () => {
    crossings.delete(crossing);
    regionChanged([token]);
  });
}
