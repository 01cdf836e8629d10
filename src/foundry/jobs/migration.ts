import type { Saved } from "../host-types.ts";
import { host } from "../host.ts";
import { PACKAGE_ID } from "../package.ts";
import { dequal } from "dequal/lite";
import { FORMAT } from "../../rules/engine/terms.ts";
import { storedFormat } from "../settings.ts";
import { isOutdated, isUnit, lacksOwnState, savedOf } from "../store.ts";
import { touchedActors } from "../world/units.ts";
import { save } from "./save.ts";
import type { Term } from "./term.ts";

async function rewrite(term: Term, units: (Saved & { id: string })[]): Promise<void> {
  const writes = await save(term, units, term.newReceipt(units.length));
  term.faults.unsaved(units.map(({ id }) => id).filter((id) => !writes.has(id)));
}

/**
 * Saves in today's format each state that an earlier version stored. Every state names its own format and is read in
 * either, so a run that is cut short loses nothing, and the next leader's does what is left.
 * Items and cards have only gained fields with defaults, and outbreaks are read as places, so they need no write.
 */
export async function migrate(term: Term): Promise<void> {
  // First, so that an earlier version refuses a world that it could only half read.
  if (storedFormat() < FORMAT) await game.settings.set(PACKAGE_ID, "format", FORMAT);
  // Tokens go before their templates, whose old state they may still be showing.
  for (const tokens of [true, false]) {
    const outdated = touchedActors().filter((actor) => Boolean(actor.token) === tokens && isOutdated(actor._source));
    if (outdated.length)
      await rewrite(
        term,
        outdated.map((actor) => ({ id: actor.uuid, ...savedOf(actor) })),
      );
  }
}

/** A token that is unlinked from its actor starts with what that actor has. */
export async function keepStateOnUnlinking(
  term: Term,
  { actor, baseActor }: TokenDocument.Implementation,
): Promise<void> {
  if (!isUnit(actor) || !isUnit(baseActor) || !lacksOwnState(actor)) return;
  const { state } = savedOf(baseActor);
  if (!dequal(state, host.format.blank)) await rewrite(term, [{ id: actor.uuid, ...savedOf(actor), state }]);
}
