// Starts a client as Foundry does: globals, the packages' code, init, translations, documents, setup, ready.
import { expandObject, merge } from "../objects.ts";
import { COLLECTION_KEYS, WORLD_KINDS, type Welcome } from "../protocol.ts";
import { Collection, WorldCollection } from "./collections.ts";
import { configureGeneration } from "./config.ts";
import { addMessageModes } from "./documents/chat.ts";
import { receive } from "./documents/database.ts";
import { online } from "./documents/simple.ts";
import { CONFIG, announce, game } from "./globals.ts";
import { Hooks, guarded } from "./hooks.ts";
import { i18n, localizeDataModel } from "./i18n.ts";
import { listeners, startListening } from "./line.ts";
import { DOCUMENTS, exposeGlobals } from "./namespace.ts";
import { addStyles, isEnabled, type Package } from "./packages.ts";
import { loadPacks } from "./packs.ts";
import { canvas, view } from "./placeable.ts";
import { clipboard, keybindings, socket, tooltip } from "./services.ts";
import { registerCoreSettings, settings, time } from "./settings.ts";

function addCollections(): void {
  game.collections = new Collection(WORLD_KINDS.map((kind) => [kind, new WorldCollection(kind)]));
  for (const kind of WORLD_KINDS.slice(1)) Object.assign(game, { [COLLECTION_KEYS[kind]]: game.collections.get(kind) });
  const getters = (target: object, all: Record<string, () => unknown>) => {
    for (const [name, get] of Object.entries(all)) Object.defineProperty(target, name, { get });
  };
  const seniorGM = () =>
    game.users.filter((user) => user.active && user.isGM).sort((a, b) => b.role - a.role || (a.id > b.id ? 1 : -1))[0];
  const viewedCombat = () => {
    const here = game.combats.filter(({ scene }) => !scene || scene === canvas.scene);
    return here.find(({ active }) => active) ?? here[0] ?? null;
  };
  getters(game, { user: () => game.users.get(game.userId) ?? null, combat: viewedCombat });
  getters(game.users, { activeGM: () => seniorGM() ?? null, players: () => game.users.filter(({ isGM }) => !isGM) });
  getters(game.scenes, {
    active: () => game.scenes.find(({ active }) => active),
    viewed: () => canvas.scene ?? undefined,
    current: () => canvas.scene ?? game.scenes.active,
  });
  getters(game.combats, { viewed: viewedCombat, active: () => game.combats.find(({ active }) => active) });
}

function listen(): void {
  listeners.written = ({ all }) => all.map(receive);
  listeners.replaced = () => location.reload();
  listeners.presence = ({ userId, online: present }) => {
    online[present ? "add" : "delete"](userId);
    Hooks.callAll("userConnected", game.users.get(userId), present);
    announce("User");
  };
  startListening();
}

export interface Installation {
  generation: number;
  system: Package;
  modules: Package[];
  /** The modules that are on until the GM says otherwise. */
  enabled: Record<string, boolean>;
}

export async function boot(welcome: Welcome, installed: Installation, drawPage: () => Promise<void>): Promise<void> {
  const { generation, system, modules } = installed;
  const build = generation === 13 ? 351 : 367;
  const version = `${generation}.${build}`;
  const services = {
    settings,
    time,
    i18n,
    socket,
    keybindings,
    clipboard,
    tooltip,
    modules: new Collection(),
    packs: new Collection(),
  };
  Object.assign(game, services, {
    system: system.manifest,
    version,
    release: { generation, build, version },
    userId: welcome.userId,
    world: { id: welcome.info.name, title: "Practice table" },
  });
  for (const id of welcome.online) online.add(id);
  exposeGlobals();
  configureGeneration();
  addMessageModes();
  addCollections();
  const admit = (kinds: typeof WORLD_KINDS) => {
    for (const kind of kinds)
      for (const source of welcome.world[kind] ?? []) game.collections.get(kind)!._admit(source);
  };
  admit(["Setting"]);
  registerCoreSettings(installed.enabled);
  for (const { manifest } of modules) game.modules.set(manifest.id, { ...manifest, active: isEnabled(manifest) });

  const active = [system, ...modules.filter(({ manifest }) => isEnabled(manifest))];
  const styled = Promise.all(active.flatMap((each) => addStyles(each) ?? []));
  const translations = Promise.all(active.map((each) => each.translations()));
  const packs = Promise.all(active.map(loadPacks));
  for (const each of active) await each.start();
  Hooks.callAll("init");
  for (const each of (await translations).flat()) merge(i18n.translations, expandObject(each));
  for (const { documentName } of Object.values(DOCUMENTS))
    Object.values(CONFIG[documentName].dataModels).forEach(localizeDataModel);
  Hooks.callAll("i18nInit");

  for (const pack of (await packs).flat()) game.packs.set(pack.collection, pack);
  welcome.world.ChatMessage?.sort((a, b) => Number(a.timestamp) - Number(b.timestamp));
  admit(WORLD_KINDS.slice(1));
  game._documentsReady = true;
  for (const collection of game.collections) for (const each of collection) guarded(() => each.prepareData());
  Hooks.callAll("setup");

  await Promise.all([styled, drawPage()]);
  view(game.scenes.active ?? null);
  game.ready = true;
  Hooks.callAll("ready");
  listen();
}
