import { getProperty, setProperty, type Data } from "../../objects.ts";
import type { Kind } from "../../protocol.ts";
import { flag, image, list, name, number, object, text, typed } from "../data/document-fields.ts";
import { SchemaField, SetField, type DataField } from "../data/fields.ts";
import { CONFIG, game, isV14 } from "../globals.ts";
import { FoundryDocument } from "./document.ts";

/** v14's names for the kinds of change, in the order of v13's numbers. */
export const CHANGE_TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

export interface Change {
  key: string;
  type: string;
  value: string | number;
  priority: number;
}
type StoredChange = Omit<Change, "priority"> & { mode: number; priority?: number | null };

const ARITHMETIC: Record<string, (old: number, given: number) => number> = {
  add: (old, given) => old + given,
  multiply: (old, given) => old * given,
  downgrade: Math.min,
  upgrade: Math.max,
  override: (_old, given) => given,
};

export class ActiveEffect extends FoundryDocument {
  static override documentName: Kind = "ActiveEffect";
  declare statuses: Set<string>;
  declare disabled: boolean;
  declare transfer: boolean;
  declare showIcon?: number;
  declare duration: Data;

  static override defineSchema(): Record<string, DataField> {
    const change = new SchemaField({ key: text(), mode: number(2), value: text(), priority: number(null) });
    return {
      ...super.defineSchema(),
      ...typed("ActiveEffect", ["base"]),
      ...(isV14() ? { showIcon: number(1) } : { changes: list(change) }),
      name: name(),
      img: image(null),
      description: text(),
      origin: text(),
      statuses: new SetField(name()),
      disabled: flag(),
      transfer: flag(true),
      duration: object(),
    };
  }
  static override migrateData(source: Data, type = source.type): Data {
    if (isV14() && "changes" in source) throw new Error("On v14 an effect's changes belong in system.changes");
    return super.migrateData(source, type);
  }
  static async fromStatusEffect(statusId: string, context = {}): Promise<ActiveEffect> {
    const status = Object.values(CONFIG.statusEffects).find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to ActiveEffect.fromStatusEffect`);
    const data = {
      showIcon: 2,
      ...status,
      name: game.i18n.localize(status.name),
      statuses: [status.id, ...(status.statuses ?? [])],
    };
    return new this.implementation(data, context) as ActiveEffect;
  }
  get active(): boolean {
    return !this.disabled;
  }
  get isTemporary(): boolean {
    const { value, seconds, rounds, turns } = this.duration;
    return Boolean(isV14() ? value : seconds || rounds || turns || this.statuses.size);
  }

  /** Its changes in one form, from wherever this generation keeps them. */
  get _changes(): Change[] {
    const stored = (getProperty(this._source, isV14() ? "system.changes" : "changes") ?? []) as StoredChange[];
    return stored.map(({ key, value, priority, ...given }) => {
      const type = isV14() ? given.type : CHANGE_TYPES[given.mode]!;
      return { key, type, value, priority: priority ?? 10 * CHANGE_TYPES.indexOf(type) };
    });
  }
  _applyChange(target: FoundryDocument, { key, type, value }: Change): void {
    const old = getProperty(target, key);
    const set = (result: unknown) => void setProperty(target as unknown as Data, key, result);
    const operate = ARITHMETIC[type];
    if (old instanceof Set && type === "add") old.add(value);
    else if (typeof old === "string" && type === "add") set(old + value);
    else if (operate && (typeof old === "number" || old === null)) set(operate(old ?? 0, Number(value)));
    else if (type === "override") set(value);
    else throw new Error(`The stand-in cannot apply a change of type "${type}" to ${key}`);
  }
}
