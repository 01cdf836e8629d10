import { dequal } from "dequal/lite";
import { host } from "../../foundry/host.ts";
import { logUnexpected, messageOf } from "../../foundry/messages.ts";
import { savedOf, updateFor } from "../../foundry/store.ts";
import { ask } from "../../ui/play/ask.ts";
import type { Handlers } from "../../ui/panel/control.ts";

// What a sheet offers in place of a state that it cannot show.

export function damagedContext(actor: Actor.Implementation, error: unknown): object {
  logUnexpected(error);
  const { state } = savedOf(actor);
  // What a newer version stored is not damaged, and must stay.
  const mends = game.user.isGM && actor.isOwner && state.format <= host.format.blank.format;
  return {
    damaged: {
      mends,
      salvages: mends && !dequal(host.format.salvaged(state), state),
      // It can name a secret case.
      cause: game.user.isGM ? messageOf(error) : "",
    },
  };
}

const store = (actor: Actor.Implementation, state: typeof host.format.blank): Promise<unknown> =>
  actor.update(updateFor(actor, { state }), { diff: false });

export const REPAIRS: Handlers = {
  salvage: ({ actor }) => store(actor, host.format.salvaged(savedOf(actor).state)),
  async clearState({ actor }) {
    const answer = await ask("clearState", { name: actor.name }, ["keep", "ok"], "clear-state");
    if (answer?.button === "ok") await store(actor, host.format.blank);
  },
};
