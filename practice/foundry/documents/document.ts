import { getProperty, isPlain, type Data, type Source } from "../../objects.ts";
import type { Kind } from "../../protocol.ts";
import type { ApplicationV2 } from "../apps/application.ts";
import { sheetClassFor } from "../apps/sheet-config.ts";
import { DocumentCollection } from "../collections.ts";
import { CONST } from "../config.ts";
import { EmbeddedCollectionField, ForeignDocumentField, TypeDataField, id, object } from "../data/document-fields.ts";
import type { DataField } from "../data/fields.ts";
import { DataModel, TypeDataModel, type ModelContext } from "../data/model.ts";
import { CONFIG, game, isV14 } from "../globals.ts";
import { guarded } from "../hooks.ts";
import { ForcedDeletion } from "../utils.ts";
import { fromUuid } from "../uuid.ts";
import * as database from "./database.ts";
import type { Operation } from "./database.ts";
import type { User } from "./simple.ts";

type Level = keyof typeof CONST.DOCUMENT_OWNERSHIP_LEVELS | number;
type Many = Promise<FoundryDocument[]>;

export class FoundryDocument extends DataModel {
  static documentName: Kind;
  declare parent: FoundryDocument | null;
  declare pack: string | null;
  declare collections: Partial<Record<Kind, DocumentCollection<FoundryDocument>>>;
  declare apps: Record<string, ApplicationV2>;
  declare _id: string;
  declare name: string;
  declare type: string;
  declare img: string;
  declare system: TypeDataModel | Data | undefined;
  declare flags: Data;
  declare folder: FoundryDocument | null;
  declare ownership?: Record<string, number>;
  declare private _sheet?: ApplicationV2;
  /** True while the embedded documents are being built: this document prepares them itself afterwards. */
  declare _building: boolean;

  static override defineSchema(): Record<string, DataField> {
    return { _id: id(), flags: object(), _stats: object({ compendiumSource: null }) };
  }
  /** `type` is the stored subtype, for the partial data of an update. */
  static override migrateData(source: Data, type = source.type): Data {
    const field = this.schema.fields.system;
    const Model = field instanceof TypeDataField ? field.model({ type }) : undefined;
    if (Model && isPlain(source.system)) source.system = Model.migrateData(source.system);
    return source;
  }
  static get implementation(): typeof FoundryDocument {
    return CONFIG[this.documentName].documentClass;
  }
  /** Called before a write is applied; what it returns is called after. */
  static _watch(_parent: FoundryDocument | null, _userId: string): (() => void) | void {}

  static createDocuments(list: Data[] = [], operation: Operation = {}): Many {
    return database.create(this.documentName, list, operation);
  }
  static updateDocuments(list: Data[] = [], operation: Operation = {}): Many {
    return database.update(this.documentName, list, operation);
  }
  static deleteDocuments(ids: string[] = [], operation: Operation = {}): Many {
    return database.remove(this.documentName, ids, operation);
  }
  static async create<T extends FoundryDocument>(this: new () => T, data: Data, operation: Operation = {}): Promise<T> {
    const made = await (this as unknown as typeof FoundryDocument).implementation.createDocuments(
      [data].flat(),
      operation,
    );
    if (operation.renderSheet) void made[0]?.sheet?.render({ force: true });
    return (Array.isArray(data) ? made : made[0]) as T;
  }
  static async fromDropData({ uuid, data }: { uuid?: string; data?: Data }): Promise<FoundryDocument> {
    const document = data ? new this.implementation(data) : await fromUuid(uuid);
    if (document?.documentName !== this.documentName)
      throw new Error("Failed to resolve Document from provided DragData.");
    return document;
  }

  protected override _configure({ pack }: ModelContext): void {
    const own = {
      pack: pack ?? this.parent?.pack ?? null,
      collections: {},
      apps: {},
      _sheet: undefined,
      _building: false,
    };
    for (const [key, value] of Object.entries(own)) Object.defineProperty(this, key, { value, writable: true });
    for (const [name, field] of this.schema.entries()) {
      if (field instanceof ForeignDocumentField) {
        Object.defineProperty(this, name, { get: () => field.find(this._source[name], this) });
      } else if (field instanceof EmbeddedCollectionField) {
        Object.defineProperty(this, name, {
          value: (this.collections[field.kind] = new DocumentCollection(field.kind, this)),
        });
      }
    }
  }
  protected override _initialize(): void {
    const nested = this.parent?._building ?? false;
    this._building = true;
    for (const [name, field] of this.schema.entries()) {
      const value = this._source[name];
      if (field instanceof EmbeddedCollectionField) this.collections[field.kind]!._sync(value as Source[]);
      else if (!(field instanceof ForeignDocumentField)) (this as Data)[name] = field.initialize(value, this);
    }
    this._building = false;
    if (game._documentsReady && !nested) guarded(() => this.prepareData());
  }

  prepareData(): void {
    modelOf(this)?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    modelOf(this)?.prepareDerivedData();
    this.prepareDerivedData();
  }
  prepareBaseData(): void {}
  prepareEmbeddedDocuments(): void {
    for (const collection of Object.values(this.collections))
      for (const each of collection) guarded(() => each.prepareData());
  }
  prepareDerivedData(): void {}

  get #class(): typeof FoundryDocument {
    return this.constructor as typeof FoundryDocument;
  }
  get id(): string {
    return this._source._id as string;
  }
  get documentName(): Kind {
    return (this.constructor as typeof FoundryDocument).documentName;
  }
  get inCompendium(): boolean {
    return Boolean(this.pack);
  }
  get uuid(): string {
    const above = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return `${above ? `${above}.` : ""}${this.documentName}.${this.id}`;
  }
  get link(): string {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }
  get sheet(): ApplicationV2 | null {
    const Sheet = sheetClassFor(this);
    return (this._sheet ??= Sheet && new Sheet({ document: this })) ?? null;
  }
  render(force = false): void {
    for (const app of Object.values(this.apps)) void app.render({ force });
  }

  getUserLevel(user: User = game.user): number {
    if (this.pack) return game.packs.get(this.pack)?.visible ? 2 : 0;
    if (!this.ownership) return this.parent?.getUserLevel(user) ?? 0;
    return this.ownership[user.id] ?? this.ownership.default ?? 0;
  }
  testUserPermission(user: User, permission: Level, { exact = false } = {}): boolean {
    const wanted = typeof permission === "number" ? permission : CONST.DOCUMENT_OWNERSHIP_LEVELS[permission];
    const level = user.isGM ? 3 : this.getUserLevel(user);
    return exact ? level === wanted : level >= wanted;
  }
  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }
  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }
  get hasPlayerOwner(): boolean {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  async update(changes: Data = {}, operation: Operation = {}): Promise<this | undefined> {
    const place = { ...operation, parent: this.parent, pack: this.pack };
    return (await this.#class.updateDocuments([{ ...changes, _id: this.id }], place))[0] as this | undefined;
  }
  async delete(operation: Operation = {}): Promise<this | undefined> {
    return (
      await this.#class.deleteDocuments([this.id], { ...operation, parent: this.parent, pack: this.pack })
    )[0] as this;
  }
  createEmbeddedDocuments(kind: Kind, list: Data[], operation?: Operation): Many {
    return CONFIG[kind].documentClass.createDocuments(list, { ...operation, parent: this });
  }
  updateEmbeddedDocuments(kind: Kind, list: Data[], operation?: Operation): Many {
    return CONFIG[kind].documentClass.updateDocuments(list, { ...operation, parent: this });
  }
  deleteEmbeddedDocuments(kind: Kind, ids: string[], operation?: Operation): Many {
    return CONFIG[kind].documentClass.deleteDocuments(ids, { ...operation, parent: this });
  }
  getEmbeddedDocument(kind: Kind, id: string): FoundryDocument | undefined {
    return this.collections[kind]?.get(id);
  }

  getFlag(scope: string, key: string): unknown {
    return getProperty(this, flagPath(scope, key));
  }
  async setFlag(scope: string, key: string, value: unknown): Promise<unknown> {
    return this.update({ [flagPath(scope, key)]: value });
  }
  async unsetFlag(scope: string, key: string): Promise<unknown> {
    const path = flagPath(scope, key);
    return this.update(isV14() ? { [path]: new ForcedDeletion() } : { [path.replace(/[^.]+$/, "-=$&")]: null });
  }

  override clone(changes: Data = {}, { keepId = false, save = false, ...context }: Data = {}): unknown {
    const copy = super.clone(keepId ? changes : { ...changes, _id: null }, { pack: this.pack, ...context }) as this;
    return save ? this.#class.create(copy.toObject(), { keepId, parent: this.parent }) : copy;
  }
  toDragData(): Data {
    return this.id ? { type: this.documentName, uuid: this.uuid } : { type: this.documentName, data: this.toObject() };
  }
  toCompendium(_pack?: unknown, { keepId = false, clearOwnership = true }: Data = {}): Data {
    const { _id, sort: _, ownership, ...data } = this.toObject();
    return { ...data, ...(keepId ? { _id } : {}), ...(clearOwnership ? {} : { ownership }) };
  }
  async importFromJSON(json: string): Promise<this> {
    const { _id, folder: _f, sort: _s, ownership: _o, ...data } = new this.#class(JSON.parse(json) as Data).toObject();
    await this.update(data, { diff: false, recursive: false, noHook: true });
    return this;
  }

  async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    return modelOf(this)?._preCreate(data, options, user);
  }
  async _preUpdate(changes: Data, options: Data, user: User): Promise<boolean | void> {
    return modelOf(this)?._preUpdate(changes, options, user);
  }
  async _preDelete(options: Data, user: User): Promise<boolean | void> {
    return modelOf(this)?._preDelete(options, user);
  }
  _onCreate(data: Data, options: Data, userId: string): void {
    modelOf(this)?._onCreate(data, options, userId);
  }
  _onUpdate(changes: Data, options: Data, userId: string): void {
    if (options.render !== false) this.render();
    modelOf(this)?._onUpdate(changes, options, userId);
  }
  _onDelete(options: Data, userId: string): void {
    for (const app of Object.values(this.apps)) void app.close();
    modelOf(this)?._onDelete(options, userId);
  }
  _onEmbeddedDocumentChange(): void {
    this.render();
  }
}

const modelOf = ({ system }: FoundryDocument) => (system instanceof TypeDataModel ? system : undefined);

function flagPath(scope: string, key: string): string {
  if (!["core", "world", game.system.id].includes(scope) && !game.modules.get(scope)?.active)
    throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
  return `flags.${scope}.${key}`;
}
