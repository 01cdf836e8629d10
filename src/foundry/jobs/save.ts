import { isSet } from "../../rules/skirmish/unit.ts";
import { combatantsOf } from "../world/tokens.ts";
import type { Receipt } from "../sync/receipt.ts";
import { type Saved, savedOf, updateFor } from "../store.ts";
import { actorOf } from "../world/units.ts";
import { same, type Snapshot, snapshot, type Write } from "./snapshot.ts";
import type { Term } from "./term.ts";
import { logUnexpected } from "../messages.ts";

interface Pending {
  actor: Actor.Implementation;
  saved: Saved;
  before: Snapshot;
  wasDead: boolean;
}

/** Resolves to the actors that Foundry says it has written. A vetoed or invalid one is left out without a word. */
async function write(batch: readonly Pending[], receipt: Receipt): Promise<Set<unknown>> {
  const options = { diff: false, malady: receipt };
  const change = ({ actor, saved }: Pending): object =>
    updateFor({ state: saved.state, stamina: saved.stamina === savedOf(actor).stamina ? undefined : saved.stamina });
  const [first] = batch;
  try {
    if (first?.actor.token) return new Set((await first.actor.update(change(first), options)) ? [first.actor] : []);
    return new Set(
      await Actor.updateDocuments(
        batch.map((one) => ({ _id: one.actor.id, ...change(one) })),
        options,
      ),
    );
  } catch (error) {
    logUnexpected(error);
    if (batch.length === 1) return new Set();
    // One bad unit sinks its whole batch. The values are absolute, so writing one again cannot double anything.
    const halves = [batch.slice(0, batch.length / 2), batch.slice(batch.length / 2)];
    return new Set((await Promise.all(halves.map((half) => write(half, receipt)))).flatMap((written) => [...written]));
  }
}

/** Saves each unit in one write, the world's actors in one batch. Resolves to those that were saved. */
export async function save(
  term: Term,
  units: readonly (Saved & { id: string })[],
  receipt: Receipt,
): Promise<Map<string, Write>> {
  term.mustLead();
  const pending = units.flatMap((saved): Pending[] => {
    const actor = actorOf(saved.id);
    return actor
      ? [{ actor, saved, before: snapshot(savedOf(actor)), wasDead: isSet(savedOf(actor).state, "dead") }]
      : [];
  });
  const batches = [
    pending.filter(({ actor }) => !actor.token),
    ...pending.filter(({ actor }) => actor.token).map((one) => [one]),
  ].filter((batch) => batch.length);
  for (const { id } of units) term.beingSaved.add(id);
  const results = await Promise.all(
    batches.map((batch, place) => write(batch, place ? { ...receipt, cards: undefined } : receipt)),
  );
  term.beingSaved.clear();
  term.mustLead();

  const writes = new Map<string, Write>();
  const marks: Promise<unknown>[] = [];
  batches.forEach((batch, place) => {
    for (const { actor, saved, before, wasDead } of batch) {
      const now = savedOf(actorOf(actor.uuid) ?? actor);
      const after = snapshot(now);
      const answered = results[place]?.has(actor);
      const changed = !same(after, before);
      // No one sign is proof: Foundry can answer for a write that it dropped, and a sheet can be edited meanwhile.
      if (!(answered && changed) && !((answered || changed) && same(after, snapshot(saved)))) continue;
      writes.set(actor.uuid, { before, after });
      // The status alone marks a combatant defeated, but the tracker's own button also sets this field.
      if (wasDead && !isSet(now.state, "dead")) {
        for (const combatant of combatantsOf(actor))
          if (combatant.defeated) marks.push(combatant.update({ defeated: false }));
      }
    }
  });
  await Promise.allSettled(marks);
  return writes;
}
