import type { Condition } from "../../rules/afflictions/effects.ts";
import type { Command } from "../../rules/skirmish/commands/index.ts";
import { isStatus, STATUSES } from "../../rules/skirmish/statuses.ts";

/**
 * The command that gives a status, or one counter of it, or takes it all away. It asks no questions.
 * `lasting` means the form without counters, which Blind and Deafen have too.
 */
export function statusCommand(
  status: string | Condition,
  active: boolean,
  lasting = false,
): Command & { type: "status" | "counters" } {
  if (typeof status !== "string" || !isStatus(status) || (STATUSES[status].counters && !lasting))
    return { type: "counters", status, ...(active ? { change: 1 } : { set: 0 }) };
  const appendage = active && status === "dismemberment" ? game.i18n.localize("MALADY.someLimb") : undefined;
  return { type: "status", status, active, appendage };
}
