// The objects that Foundry puts in the global scope. `boot` fills them in.
import type { Data } from "../objects.ts";
import type { Kind } from "../protocol.ts";
import type { ApplicationV2 } from "./apps/application.ts";
import type { Collection, WorldCollection } from "./collections.ts";
import type { TypeDataModel } from "./data/model.ts";
import type { Actor, Item } from "./documents/actor.ts";
import type { ChatMessage } from "./documents/chat.ts";
import type { Combat } from "./documents/combat.ts";
import type { FoundryDocument } from "./documents/document.ts";
import type { Scene } from "./documents/scene.ts";
import type { Folder, JournalEntry, Macro, User } from "./documents/simple.ts";
import type { i18n } from "./i18n.ts";
import type { Pack, PackData } from "./packs.ts";
import type { Token } from "./placeable.ts";
import type { settings, time } from "./settings.ts";

export interface Manifest {
  id: string;
  title: string;
  version: string;
  socket?: boolean;
  esmodules?: string[];
  styles?: (string | { src: string })[];
  languages?: { lang: string; path: string }[];
  packs?: PackData[];
  relationships?: { systems?: { id: string }[] };
  documentTypes?: Partial<Record<Kind, Record<string, { htmlFields?: string[] }>>>;
  primaryTokenAttribute?: string;
  secondaryTokenAttribute?: string;
  initiative?: string;
}

interface Game {
  ready: boolean;
  _documentsReady: boolean;
  system: Manifest;
  modules: Collection<Manifest & { active: boolean }>;
  release: { generation: number; build: number; version: string };
  userId: string;
  user: User;
  users: WorldCollection<User> & { activeGM: User | null };
  actors: WorldCollection<Actor>;
  items: WorldCollection<Item>;
  scenes: WorldCollection<Scene> & { active?: Scene };
  combats: WorldCollection<Combat>;
  combat: Combat | null;
  messages: WorldCollection<ChatMessage>;
  folders: WorldCollection<Folder>;
  macros: WorldCollection<Macro>;
  journal: WorldCollection<JournalEntry>;
  collections: Collection<WorldCollection<FoundryDocument>>;
  packs: Collection<Pack>;
  settings: typeof settings;
  time: typeof time;
  i18n: typeof i18n;
}
export const game = { ready: false, _documentsReady: false } as Game;
export const isV14 = (): boolean => game.release.generation >= 14;

export interface StatusEffect extends Data {
  id: string;
  name: string;
  img: string;
  hud?: boolean | { actorTypes?: string[] };
  statuses?: string[];
}
export interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher(match: RegExpMatchArray, options: Data): Promise<HTMLElement | null> | HTMLElement | null;
  onRender?(element: HTMLElement): void;
}
type DocumentConfig = {
  documentClass: typeof FoundryDocument;
  dataModels: Record<string, typeof TypeDataModel>;
  compendiumIndexFields: string[];
};
export const CONFIG = {
  specialStatusEffects: {
    DEFEATED: "dead",
    BLIND: "blind",
    INVISIBLE: "invisible",
    BURROW: "burrow",
    HOVER: "hover",
    FLY: "fly",
  },
  time: { roundTime: 0, turnTime: 0 },
  Dice: { randomUniform: () => Math.random(), rolls: [] as object[] },
  TextEditor: { enrichers: [] as Enricher[] },
} as Record<Kind, DocumentConfig> & {
  Token: { objectClass: typeof Token; hudClass: new () => ApplicationV2 };
  Combat: { initiative: { formula: string | null } };
  statusEffects: StatusEffect[];
  specialStatusEffects: Record<"DEFEATED" | "BLIND" | "INVISIBLE" | "BURROW" | "HOVER" | "FLY", string>;
  time: { roundTime: number; turnTime: number };
  Dice: { randomUniform: () => number; rolls: object[] };
  TextEditor: { enrichers: Enricher[] };
};

type Notify = (message: string, options?: { localize?: boolean; format?: Data; permanent?: boolean }) => unknown;
export const ui = {} as Record<"actors" | "items" | "combat" | "chat", ApplicationV2> & {
  notifications: Record<"info" | "warn" | "error" | "success", Notify>;
};

/** Tells the page what to redraw: an event named after each kind of document that changes. */
export const changes = new EventTarget();
export const announce = (name: string, detail?: unknown): void =>
  void changes.dispatchEvent(new CustomEvent(name, { detail }));
