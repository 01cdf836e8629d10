import { commandsFor, type Context } from "../../engine/command.ts";
import { refuse } from "../../engine/refusal.ts";
import { ruleOf } from "../statuses.ts";
import type { Unit, UnitTx } from "../unit.ts";

export type UnitContext = Context<Unit, UnitTx>;

export const unitCommand = commandsFor<UnitContext>();

/** Checks that a named source exists, and that no unit charms or grapples itself. */
export function sourceOf({ tx, unit }: UnitContext, status: string, source?: string): string | undefined {
  if (source === unit.id && ruleOf(status)?.endsWithSource) refuse("ownSource");
  return source && tx.take(source).id;
}
