import { isStatus, STATUSES } from "../rules/skirmish/statuses.ts";
import { onUnits } from "../foundry/world/changes.ts";
import { withFeedback } from "../foundry/commands.ts";
import { allTokens } from "../foundry/world/tokens.ts";
import { refuseInNewerWorld } from "../foundry/settings.ts";
import { isUnit } from "../foundry/store.ts";
import { isTouched } from "../foundry/world/units.ts";
import { redraw } from "./redraw.ts";

// What every client does to keep its own picture of the world true.

function keepTokensDrawn(): void {
  onUnits(({ actor, cause }) => actor && cause !== "looks" && redraw(actor));
  for (const token of allTokens()) {
    const actor = (token.actorLink || isTouched(token)) && token.actor;
    if (isUnit(actor) && (token.regions?.size || actor.statuses.size)) redraw(actor);
  }
}

function guardWrites(): void {
  for (const hook of ["preCreateActor", "preCreateItem", "preCreateToken", "preUpdateRegionBehavior"] as const)
    Hooks.on(hook, refuseInNewerWorld);
  // No stored effect can stand for Dead or Dying, which have causes. It becomes the command that gives the cause.
  Hooks.on("preCreateActiveEffect", ({ parent, statuses }) => {
    const [id] = statuses;
    if (!isUnit(parent) || statuses.size !== 1 || !id || !isStatus(id) || !STATUSES[id].derived) return true;
    void withFeedback(parent.toggleStatusEffect(id, { active: true }));
    return false;
  });
}

export function followWorld(): void {
  keepTokensDrawn();
  guardWrites();
}
