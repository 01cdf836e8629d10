// The documents that are little more than their data.
import type { Data } from "../../objects.ts";
import type { Kind } from "../../protocol.ts";
import type { DocumentCollection } from "../collections.ts";
import { CONST } from "../config.ts";
import {
  EmbeddedCollectionField,
  ForeignDocumentField,
  image,
  listed,
  name,
  number,
  object,
  text,
  typed,
} from "../data/document-fields.ts";
import { StringField, type DataField } from "../data/fields.ts";
import { game } from "../globals.ts";
import { canvas, type Token } from "../placeable.ts";
import type { Actor } from "./actor.ts";
import { FoundryDocument } from "./document.ts";

export const online = new Set<string>();

export class User extends FoundryDocument {
  static override documentName: Kind = "User";
  declare role: number;
  declare character: Actor | null;
  readonly targets = Object.assign(new Set<Token>(), {
    first(this: Set<Token>) {
      return [...this][0];
    },
  });

  static override defineSchema(): Record<string, DataField> {
    return {
      ...super.defineSchema(),
      name: name(),
      role: number(1),
      color: text("#888888"),
      character: new ForeignDocumentField("Actor"),
    };
  }
  get active(): boolean {
    return online.has(this.id);
  }
  get isGM(): boolean {
    return this.role >= CONST.USER_ROLES.ASSISTANT;
  }
  get isSelf(): boolean {
    return this.id === game.userId;
  }
  get isActiveGM(): boolean {
    return game.users.activeGM === this;
  }
  hasRole(role: keyof typeof CONST.USER_ROLES | number): boolean {
    return this.role >= (typeof role === "number" ? role : CONST.USER_ROLES[role]);
  }
}

export class Setting extends FoundryDocument {
  static override documentName: Kind = "Setting";
  declare key: string;
  declare value: string;

  static override defineSchema(): Record<string, DataField> {
    return { ...super.defineSchema(), key: name(), value: text("null") };
  }
  override _onCreate(_data: Data, options: Data, userId: string): void {
    game.settings._changed(this.key, options, userId);
  }
  override _onUpdate(changes: Data, options: Data, userId: string): void {
    this._onCreate(changes, options, userId);
  }
}

export class Folder extends FoundryDocument {
  static override documentName: Kind = "Folder";

  static override defineSchema(): Record<string, DataField> {
    const { ownership: _, ...place } = listed();
    return {
      ...super.defineSchema(),
      ...place,
      type: name(),
      sorting: text("a"),
      color: new StringField({ nullable: true }),
    };
  }
  get contents(): unknown[] {
    if (this.pack) return game.packs.get(this.pack)!.index.filter(({ folder }) => folder === this.id);
    return game.collections.get(this.type)!.filter(({ folder }) => folder === this);
  }
}

const AsyncFunction = (async () => {}).constructor as new (
  ...source: string[]
) => (...values: unknown[]) => Promise<unknown>;

export class Macro extends FoundryDocument {
  static override documentName: Kind = "Macro";
  declare command: string;

  static override defineSchema(): Record<string, DataField> {
    return {
      ...super.defineSchema(),
      ...listed(),
      type: text("chat"),
      author: new ForeignDocumentField("User", { initial: () => game.userId }),
      scope: text("global"),
      command: text(),
      img: image("icons/svg/dice-target.svg"),
    };
  }
  execute(given: Data = {}): Promise<unknown> {
    if (this.type !== "script") throw new Error("The stand-in runs only script macros");
    const [token] = canvas.tokens.controlled;
    const { character } = game.user;
    const scope = { speaker: {}, actor: token?.actor ?? character, token, character, scope: given, ...given };
    return new AsyncFunction(...Object.keys(scope), `{${this.command}\n}`).apply(this, Object.values(scope));
  }
}

export class JournalEntryPage extends FoundryDocument {
  static override documentName: Kind = "JournalEntryPage";
  declare text: { content?: string };
  declare sort: number;

  static override defineSchema(): Record<string, DataField> {
    return {
      ...super.defineSchema(),
      ...typed("JournalEntryPage", ["text"]),
      name: name(),
      title: object(),
      text: object(),
      sort: number(0),
    };
  }
}

export class JournalEntry extends FoundryDocument {
  static override documentName: Kind = "JournalEntry";
  declare pages: DocumentCollection<JournalEntryPage>;

  static override defineSchema(): Record<string, DataField> {
    return { ...super.defineSchema(), ...listed(), pages: new EmbeddedCollectionField("JournalEntryPage") };
  }
}
