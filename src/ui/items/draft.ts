import { dequal } from "dequal";
import type * as z from "zod";
import { notify, refusal } from "../../foundry/messages.ts";
import { readAffliction, withoutLeftovers } from "../../rules/afflictions/definition.ts";
import { Condition, Trauma } from "../../rules/afflictions/effects.ts";
import { AfflictionFields } from "../../rules/afflictions/fields.ts";
import { type Problem, read, Refusal, refuse } from "../../rules/engine/refusal.ts";
import { Action, Gear } from "../../rules/skirmish/items.ts";
import { statusNamed } from "../../rules/skirmish/statuses.ts";
import { ConditionItem, InjuryItem, type ItemSystems } from "../../system/models/items.ts";

export type ItemType = keyof ItemSystems;
export type Values = Record<string, unknown>;

const SHAPES: Record<ItemType, Record<string, z.ZodType>> = {
  affliction: AfflictionFields.shape,
  condition: ConditionItem.shape,
  injury: InjuryItem.shape,
  trauma: Trauma.shape,
  action: Action.shape,
  gear: Gear.shape,
};

/** Checks of one field against another. */
const WHOLE: Partial<Record<ItemType, (values: Values) => unknown>> = {
  affliction: (values) => readAffliction(withoutLeftovers(values)),
  condition({ status, ...written }) {
    if (status) return;
    const { name, effects } = read(Condition, written);
    if (effects.length && statusNamed(name)) refuse("nameTaken", { name });
  },
};

function problemsOf(check: () => unknown): Problem[] {
  try {
    check();
    return [];
  } catch (error) {
    if (error instanceof Refusal) return error.problems;
    throw error;
  }
}

export const valueAt = (values: unknown, path: string): unknown =>
  path.split(".").reduce((held, key) => (held as Values | undefined)?.[key], values);

function withValue(held: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  const inner = withValue((held as Values)[key], rest, value);
  return Array.isArray(held) ? held.with(Number(key), inner) : { ...(held as Values), [key]: inner };
}

/**
 * An Item with what has been typed over it. A field that is wrong in itself stays here and is never saved.
 * Two that only disagree are both saved, as either may be the one to change next.
 */
export class Draft {
  readonly item: Item.Implementation;
  readonly type: ItemType;
  readonly #typed = new Map<string, unknown>();
  /** Resolves when all that was sent has been answered. */
  saved: Promise<unknown> = Promise.resolve();

  constructor(item: Item.Implementation) {
    this.item = item;
    this.type = item.type as ItemType;
  }

  get stored(): Values {
    return { name: this.item.name, img: this.item.img ?? "", ...(this.item._source.system as object) };
  }

  /** Mistakes and all. */
  get values(): Values {
    return { ...this.stored, ...Object.fromEntries(this.#typed) };
  }

  /** With the stored value in place of each mistake. */
  get sound(): Values {
    const passed = [...this.#typed].filter(([field, value]) => !this.#problemsIn(field, value).length);
    return { ...this.stored, ...Object.fromEntries(passed) };
  }

  /** The fields that cannot be saved as typed. */
  get unsaved(): string[] {
    return [...this.#typed].flatMap(([field, value]) => (this.#problemsIn(field, value).length ? field : []));
  }

  #problemsIn(field: string, value: unknown): Problem[] {
    const schema = SHAPES[this.type][field];
    const found = schema ? problemsOf(() => read(schema, value)) : [];
    return found.map((problem) => ({ ...problem, path: [field, ...problem.path] }));
  }

  problems(): Problem[] {
    const own = Object.entries(this.values).flatMap(([field, value]) => this.#problemsIn(field, value));
    const between = problemsOf(() => WHOLE[this.type]?.(this.sound));
    return [...own, ...between.map((problem) => (problem.path.length ? problem : { ...problem, path: ["name"] }))];
  }

  /** Takes a path such as "traumas.0.name", and returns the field of the Item that it is in. */
  set(path: string, value: unknown): string {
    const [field = "", ...rest] = path.split(".");
    this.#typed.set(field, withValue(this.values[field], rest, value));
    return field;
  }

  /** Saves those of these fields that have no mistake, in one write. Lists are written whole. */
  save(fields: Iterable<string> = this.#typed.keys()): Promise<unknown> {
    const sent = [...fields]
      .map((field) => [field, this.#typed.get(field)] as const)
      .filter(([field, value]) => this.#typed.has(field) && !this.#problemsIn(field, value).length);
    return (this.saved = this.saved.then(() => this.#write(sent)).catch(notify));
  }

  async #write(sent: (readonly [string, unknown])[]): Promise<void> {
    const { stored, item } = this;
    const changes = sent
      .map(([field, value]) => [field, SHAPES[this.type][field]?.parse(value) ?? value] as const)
      .filter(([field, value]) => !dequal(value, stored[field]))
      .map(([field, value]) => [field === "name" || field === "img" ? field : `system.${field}`, value]);
    if (changes.length && !(await item.update(Object.fromEntries(changes) as Item.UpdateData)))
      throw refusal("notSaved", { unit: item.name });
    for (const [field, value] of sent) if (this.#typed.get(field) === value) this.#typed.delete(field);
  }
}
