import { getProperty, type Data } from "../../objects.ts";
import type { Kind } from "../../protocol.ts";
import type { DocumentCollection } from "../collections.ts";
import { CONST } from "../config.ts";
import { EmbeddedCollectionField, image, listed, subtypes, typed } from "../data/document-fields.ts";
import { SchemaField, type DataField } from "../data/fields.ts";
import { CONFIG, game, isV14 } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import { canvas } from "../placeable.ts";
import { FoundryDocument } from "./document.ts";
import { ActiveEffect } from "./effect.ts";
import type { User } from "./simple.ts";
import { tokenLooks, tokensOf, type TokenDocument } from "./token.ts";

export class Item extends FoundryDocument {
  static override documentName: Kind = "Item";
  declare effects: DocumentCollection<ActiveEffect>;

  static override defineSchema(): Record<string, DataField> {
    const effects = new EmbeddedCollectionField("ActiveEffect");
    return { ...super.defineSchema(), ...listed(), ...typed("Item"), img: image("icons/svg/item-bag.svg"), effects };
  }
  get actor(): Actor | null {
    return this.parent as Actor | null;
  }
  override getUserLevel(user?: User): number {
    return this.parent?.getUserLevel(user) ?? super.getUserLevel(user);
  }
  getRollData(): unknown {
    return this.system;
  }
}

export class Actor extends FoundryDocument {
  static override documentName: Kind = "Actor";
  declare items: DocumentCollection<Item>;
  declare effects: DocumentCollection<ActiveEffect>;
  declare statuses: Set<string>;
  declare prototypeToken: Data;

  static override defineSchema(): Record<string, DataField> {
    return {
      ...super.defineSchema(),
      ...listed(),
      ...typed("Actor"),
      img: image(CONST.DEFAULT_TOKEN),
      prototypeToken: new SchemaField(tokenLooks()),
      items: new EmbeddedCollectionField("Item"),
      effects: new EmbeddedCollectionField("ActiveEffect"),
    };
  }

  get isToken(): boolean {
    return Boolean(this.parent);
  }
  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }
  get inCombat(): boolean {
    return Boolean(game.combat?.getCombatantsByActor(this).length);
  }
  get itemTypes(): Record<string, Item[]> {
    const types = subtypes("Item", []);
    return Object.fromEntries(types.map((type) => [type, this.items.filter((item) => item.type === type)]));
  }
  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    for (const item of this.items) yield* item.effects.filter(({ transfer }) => transfer);
  }
  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter(({ active }) => active);
  }
  get temporaryEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter((each) => each.active && each.isTemporary);
  }

  override prepareData(): void {
    const special = Object.values(CONFIG.specialStatusEffects);
    const before = new Set((this.statuses ??= new Set()));
    this.statuses.clear();
    super.prepareData();
    if (isV14()) this.applyActiveEffects("final");
    for (const id of special.filter((each) => before.has(each) !== this.statuses.has(each))) {
      for (const token of this.getDependentTokens()) token.object?._onApplyStatusEffect(id, this.statuses.has(id));
    }
  }
  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    if (isV14()) this.applyActiveEffects("initial");
    else this.applyActiveEffects();
  }
  applyActiveEffects(phase?: string): void {
    if (phase === "final") return;
    const active = [...this.allApplicableEffects()].filter((effect) => effect.active);
    for (const effect of active) for (const id of effect.statuses) this.statuses.add(id);
    const changes = active.flatMap((effect) => effect._changes.map((change) => ({ effect, change })));
    for (const { effect, change } of changes.sort((a, b) => a.change.priority - b.change.priority))
      effect._applyChange(this, change);
  }
  getRollData(): unknown {
    return this.system;
  }

  getDependentTokens({ linked = false, scenes }: { linked?: boolean; scenes?: object | null } = {}): TokenDocument[] {
    const tokens = this.token ? [this.token] : game.actors.get(this.id) === this ? tokensOf(this.id) : [];
    return tokens.filter(
      (token) => (!linked || token.actorLink || this.token) && (!scenes || [scenes].flat().includes(token.parent!)),
    );
  }
  /** Only the tokens of the scene that this client views. */
  getActiveTokens(linked = false, document = false): unknown[] {
    const tokens = canvas.ready ? this.getDependentTokens({ linked, scenes: canvas.scene }) : [];
    return document ? tokens : tokens.map((token) => token.object);
  }
  async getTokenDocument(data: Data = {}, context = {}): Promise<TokenDocument> {
    const prototype = { ...(this._source.prototypeToken as Data), actorId: this.id };
    const token = new CONFIG.Token.documentClass(prototype, context) as TokenDocument;
    token.updateSource(data);
    return token;
  }

  async toggleStatusEffect(
    statusId: string,
    { active, overlay = false }: { active?: boolean; overlay?: boolean } = {},
  ): Promise<unknown> {
    const effect = await (CONFIG.ActiveEffect.documentClass as typeof ActiveEffect).fromStatusEffect(statusId);
    const existing = this.effects.filter(
      ({ id, statuses }) => id === effect.id || (statuses.size === 1 && statuses.has(statusId)),
    );
    if (existing.length) {
      if (!active)
        await this.deleteEmbeddedDocuments(
          "ActiveEffect",
          existing.map(({ id }) => id),
        );
      return Boolean(active);
    }
    if (active === false) return undefined;
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return ActiveEffect.create(effect.toObject(), { parent: this, keepId: true });
  }
  async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true): Promise<unknown> {
    const path = isBar ? `${attribute}.value` : attribute;
    const wanted = isDelta ? (getProperty(this.system, path) as number) + value : value;
    const held = isBar ? Math.min(Math.max(wanted, 0), getProperty(this.system, `${attribute}.max`) as number) : wanted;
    const changes = { [`system.${path}`]: held };
    return Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, changes, this)
      ? this.update(changes)
      : this;
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const looks = this._source.prototypeToken as { name: string; texture: { src: string } };
    looks.name ||= this.name;
    if (looks.texture.src === CONST.DEFAULT_TOKEN) looks.texture.src = this.img;
  }
  override _onUpdate(changes: Data, options: Data, userId: string): void {
    this.#refreshTokens();
    super._onUpdate(changes, options, userId);
  }
  override _onEmbeddedDocumentChange(): void {
    this.#refreshTokens();
    super._onEmbeddedDocumentChange();
  }
  #refreshTokens(): void {
    for (const token of this.getDependentTokens()) {
      if (!this.isToken) token._rebuildActor();
      token.object?.renderFlags.set({ redrawEffects: true });
    }
  }
}
