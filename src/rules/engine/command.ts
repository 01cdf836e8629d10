import * as z from "zod";
import { readAffliction } from "../afflictions/definition.ts";
import type { Affliction } from "../afflictions/fields.ts";
import type { AfflictionSource } from "../afflictions/cases.ts";
import { refuse } from "./refusal.ts";
import { ruleOf } from "../skirmish/statuses.ts";
import type { Transaction } from "./transaction.ts";
import { type Case, isRunning, type Unit } from "../skirmish/unit.ts";

export interface Sender {
  gm: boolean;
  owns(unit: string): boolean;
}

export interface Context {
  tx: Transaction;
  unit: Unit;
  sender: Sender;
}

export interface CommandRule<Fields> {
  /**
   * Who may send it, beside a GM: nobody, the unit's owner, also the owner of the unit's charmer,
   * or the owner of another unit that the command names.
   */
  by: "gm" | "owner" | "director" | ((fields: Fields) => string);
  /** Whether it is meant for the dead. */
  onDead?: (fields: Fields) => boolean;
  /** In a group, a unit for which this is false is passed over. */
  concerns?: (context: Context) => boolean;
  play(context: Context, fields: Fields): void;
}

export function command<Shape extends z.ZodRawShape>(
  shape: Shape,
  rule: CommandRule<z.output<z.ZodObject<Shape, z.core.$strict>>>,
) {
  return { fields: z.strictObject(shape), ...rule };
}

export const id = z.string().min(1).max(2000);

export function mustBeGm({ sender }: Context): void {
  if (!sender.gm) refuse("gmOnly");
}

/** Finds a case by its id or key. To a player, one that is secret is one that does not exist. */
export function findCase({ unit, sender }: Context, ref: string, running = true): Case {
  const illness = unit.state.cases.findLast(
    (other) =>
      (sender.gm || other.appeared) &&
      (other.id === ref || (other.affliction.key === ref && (sender.gm || other.diagnosed))),
  );
  return illness && (!running || isRunning(illness))
    ? illness
    : refuse("noCase", { unit: { unit: unit.id }, value: ref });
}

export function findSymptomatic(context: Context, ref: string): Case {
  const illness = findCase(context, ref);
  return illness.phase === "symptomatic" ? illness : refuse("notSymptomatic", { unit: { unit: context.unit.id } });
}

// One definition is checked once, however many units it is given to.
const checked = new WeakMap<object, Affliction>();

/** A definition, or the uuid of an Item. */
export const afflictionRef = z.union([id, z.looseObject({})]);

export function doseOf({ world }: Transaction, ref: z.output<typeof afflictionRef>, source?: string): AfflictionSource {
  if (typeof ref === "string")
    return { affliction: world.affliction(ref) ?? refuse("noAffliction", { value: ref }), item: ref, source };
  const affliction = checked.get(ref) ?? readAffliction(ref);
  checked.set(ref, affliction);
  return { affliction, source };
}

/** Checks that a named source exists, and that no unit charms or grapples itself. */
export function sourceOf({ tx, unit }: Context, status: string, source?: string): string | undefined {
  if (source === unit.id && ruleOf(status)?.endsWithSource) refuse("ownSource");
  return source && tx.take(source).id;
}
