import * as z from "zod";
import { read, refuse } from "../../engine/refusal.ts";
import { masterOf } from "../consequences.ts";
import type { Transaction } from "../../engine/transaction.ts";
import { isDead, type Unit } from "../unit.ts";
import { AFFLICTION_COMMANDS } from "../../afflictions/commands/cases.ts";
import { BODY_COMMANDS } from "./body.ts";
import type { CommandRule, Sender } from "../../engine/command.ts";
import { DEED_COMMANDS } from "./actions.ts";

const COMMANDS = { ...BODY_COMMANDS, ...DEED_COMMANDS, ...AFFLICTION_COMMANDS };
type CommandType = keyof typeof COMMANDS;
export const COMMAND_TYPES = Object.keys(COMMANDS) as CommandType[];

export type Command = {
  [Type in CommandType]: { type: Type } & Omit<z.input<(typeof COMMANDS)[Type]["fields"]>, "type">;
}[CommandType];

/** A command for one unit or a group. It comes from outside, so it is checked before it is believed. */
export interface Order {
  units: readonly string[];
  command: unknown;
}

const Typed = z.looseObject({ type: z.enum(COMMAND_TYPES) });

/** Whether a sender may act for a unit: as its owner, or as its charmer's. */
export function directs(sender: Sender, unit: Unit): boolean {
  const master = masterOf(unit.state);
  return sender.gm || sender.owns(unit.id) || (master !== undefined && sender.owns(master));
}

function authorize(rule: CommandRule<object>, fields: object, unit: Unit, sender: Sender): void {
  const { by } = rule;
  if (sender.gm) return;
  if (by === "gm") refuse("gmOnly");
  const allowed = by === "director" ? directs(sender, unit) : sender.owns(by === "owner" ? unit.id : by(fields));
  if (!allowed) refuse("notYours");
}

export function playOrder(tx: Transaction, order: Order, sender: Sender): void {
  const { type, ...input } = read(Typed, order.command);
  const rule = COMMANDS[type] as CommandRule<object> & { fields: z.ZodType<object> };
  const fields = read(rule.fields, input);
  const named = [...new Set(order.units)].map((id) => tx.take(id));
  if (!named.length) refuse("nobody");
  for (const unit of named) authorize(rule, fields, unit, sender);

  const living = named.filter((unit) => !isDead(unit) || rule.onDead?.(fields));
  if (named.length === 1 && !living.length) refuse("dead", { unit: { unit: named[0]!.id } });
  const concerned = living.filter((unit) => rule.concerns?.({ tx, unit, sender }) ?? true);
  // With nobody concerned, the first unit's own refusal gives the cause.
  for (const unit of concerned.length ? concerned : living) rule.play({ tx, unit, sender }, fields);
}
