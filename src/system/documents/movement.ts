import { notify, refusal } from "../../foundry/messages.ts";
import { isUnit } from "../../foundry/store.ts";
import { actorOf, unitOf } from "../../foundry/world/units.ts";
import { statusLabel } from "../../rules/engine/labels.ts";
import { redactLabel } from "../../rules/engine/secrets.ts";
import { bannedBy } from "../../rules/skirmish/figures.ts";
import { ruleOf } from "../../rules/skirmish/statuses.ts";

/** A player cannot move a token that cannot move, or that obeys somebody else, and is told why. The GM always can. */
export function mayMove({ actor, name }: TokenDocument.Implementation): boolean {
  if (game.user.isGM || !isUnit(actor)) return true;
  const unit = unitOf(actor);
  const bond = unit.state.counters.findLast(({ id }) => ruleOf(id)?.turnsSide);
  const cause = bond && !actorOf(bond.source)?.isOwner ? statusLabel(bond.id) : bannedBy(unit, "move");
  if (cause) notify(refusal("forbidden", { unit: name, cause: redactLabel(cause, () => "open") }));
  return !cause;
}
