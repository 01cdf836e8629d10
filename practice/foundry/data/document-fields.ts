// The fields that only documents have, and short names for the common ones.
import { isPlain, randomID, type Data } from "../../objects.ts";
import type { Kind } from "../../protocol.ts";
import type { FoundryDocument } from "../documents/document.ts";
import { CONFIG, game } from "../globals.ts";
import { declaredTypes } from "../packages.ts";
import {
  ArrayField,
  BooleanField,
  DataField,
  DocumentIdField,
  FilePathField,
  NumberField,
  ObjectField,
  StringField,
} from "./fields.ts";
import type { DataModel } from "./model.ts";

export const text = (initial = "") => new StringField({ required: true, initial });
export const number = (initial: number | null) =>
  new NumberField({ required: true, nullable: initial === null, initial });
export const flag = (initial = false) => new BooleanField({ initial });
export const object = (initial: Data = {}) => new ObjectField({ initial });
export const list = (element: DataField) => new ArrayField(element);
export const image = (initial: string | null) => new FilePathField({ categories: ["IMAGE"], initial });
export const id = () => new DocumentIdField();
export const name = () => new StringField({ required: true, blank: false });

/** The fields of a document that is listed in the sidebar. */
export const listed = () => ({
  name: name(),
  folder: new ForeignDocumentField("Folder"),
  sort: number(0),
  ownership: object({ default: 0 }),
});

export function subtypes(kind: Kind, core: string[]): string[] {
  return [...core, ...Object.keys(declaredTypes(kind))];
}
export const typed = (kind: Kind, core: string[] = []) => ({
  type: new StringField({ choices: () => subtypes(kind, core), initial: core[0] }),
  system: new TypeDataField({ kind }),
});

export class ForeignDocumentField extends DocumentIdField {
  constructor(kind: Kind, options?: Data) {
    super({ ...options, kind });
  }
  find(id: unknown, model: FoundryDocument): unknown {
    const kind = this.options.kind as Kind;
    const collection =
      kind === "Folder" && model.pack ? game.packs.get(model.pack)?.folders : game.collections.get(kind);
    return collection?.get(id as string) ?? null;
  }
}

export class TypeDataField extends ObjectField {
  model(source?: Data) {
    return CONFIG[this.options.kind as Kind].dataModels[source?.type as string];
  }
  override initialize(value: Data, parent: DataModel): unknown {
    const Model = this.model(parent._source);
    return Model ? new Model(value, { parent, shared: true }) : super.initialize(value, parent);
  }
  protected override _cast(value: Data, source?: Data): unknown {
    return this.model(source)?.cleanData(value) ?? super._cast(value);
  }
  protected override _check(value: Data, source?: Data): void {
    this.model(source)?.schema.check(value);
    this.model(source)?.validateJoint(value);
  }
}

/** Its elements are validated one by one when they are built, so that a bad one does not spoil its parent. */
export class EmbeddedCollectionField extends DataField {
  static override defaults: Data = { required: true, initial: [] };
  declare kind: Kind;

  constructor(kind: Kind) {
    super({ kind });
  }
  protected override _cast(value: Iterable<Data | DataModel>): Data[] {
    const Class = CONFIG[this.kind].documentClass;
    return Array.from(value, (entry) => {
      const source = Class.cleanData(Class.migrateData(isPlain(entry) ? entry : entry.toObject()));
      return { ...source, _id: source._id ?? randomID() };
    });
  }
}
