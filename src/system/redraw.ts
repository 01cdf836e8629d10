import { isUnit, savedOf } from "../foundry/store.ts";
import { combatantsOf, tokensOf } from "../foundry/world/tokens.ts";
import { actorOf, isTouched } from "../foundry/world/units.ts";
import { masterOf } from "../rules/skirmish/consequences.ts";

/** A charmed unit's token shows its master's side. Nothing is stored, so all goes back by itself. */
export function showSide(token: TokenDocument.Implementation): void {
  const actor = (token.actorLink || isTouched(token)) && token.actor;
  const master = isUnit(actor) ? actorOf(masterOf(savedOf(actor).state) ?? "") : undefined;
  const side = master ? (tokensOf(master)[0]?._source ?? master.prototypeToken) : token._source;
  token.disposition = side.disposition;
}

const blinded = new WeakSet<TokenDocument.Implementation>();

/** Shows a unit anew on its tokens and in the tracker. Core does so only for stored effects. */
export function redraw(actor: Actor.Implementation): void {
  const blind = actor.statuses.has("blind");
  for (const token of tokensOf(actor)) {
    showSide(token);
    const drawn = token.parent?.isView ? token.object : null;
    if (!drawn) continue;
    drawn.renderFlags.set({ redrawEffects: true, refreshState: true });
    if (blind !== blinded.has(token)) drawn["_onApplyStatusEffect"]("blind", blind);
    if (blind) blinded.add(token);
    else blinded.delete(token);
  }
  if (combatantsOf(actor).length) renderTracker();
}

let trackerAsked = false;

/** Once for a whole batch of updates. */
function renderTracker(): void {
  if (trackerAsked) return;
  trackerAsked = true;
  queueMicrotask(() => {
    trackerAsked = false;
    void ui.combat.render();
  });
}
