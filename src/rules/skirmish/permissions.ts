import { directs, mustBeGm, mustDirect, type Sender } from "../engine/command.ts";
import { statusLabel } from "../engine/labels.ts";
import { Refusal, refuse } from "../engine/refusal.ts";
import { mustBeAble } from "./checks.ts";
import { fellBy } from "./consequences.ts";
import { ruleOf, type StatusId } from "./statuses.ts";
import type { Unit } from "./unit.ts";

/** What takes magic or a ruling to give or lift. */
// prettier-ignore
export const GM_STATUSES: readonly StatusId[] = [
  "dead", "stone", "dismemberment", "poison", "toxify", "infection", "stabilized",
];

/** Whether a unit's owner may change these counters. Those that give it a master are not its owner's to change. */
export const mayChangeCounters = (sender: Sender, unit: Unit, id: string): boolean =>
  !ruleOf(id)?.turnsSide || directs(sender, unit);

/** Who may lift a status that is set, of those who own its unit. */
export function mustBeAllowedToLift(sender: Sender, unit: Unit, id: StatusId): void {
  if (GM_STATUSES.includes(id) || id === "grappled") mustBeGm({ sender });
  if (id !== "prone") return;
  const down = fellBy(unit);
  if (down) refuse("forbidden", { unit: { unit: unit.id }, cause: statusLabel(down) });
  if (sender.gm) return;
  // Getting up is a move.
  mustDirect(sender, unit);
  mustBeAble(unit, "move");
}

export function mayLift(sender: Sender, unit: Unit, id: StatusId): boolean {
  try {
    mustBeAllowedToLift(sender, unit, id);
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}
