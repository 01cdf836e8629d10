// Starts a client as Foundry does: globals, the system's code, init, translations, documents, setup, ready.
import { expandObject, merge, type Data, type Source } from "../objects.ts";
import { SHELVES, WORLD_KINDS, type Welcome } from "../protocol.ts";
import { Collection, WorldCollection } from "./collections.ts";
import { configureGeneration } from "./config.ts";
import { addMessageModes } from "./documents/chat.ts";
import { receive } from "./documents/database.ts";
import { online } from "./documents/simple.ts";
import { CONFIG, announce, game, type Manifest } from "./globals.ts";
import { Hooks, guarded } from "./hooks.ts";
import { i18n, localizeDataModel } from "./i18n.ts";
import { listeners, startListening } from "./line.ts";
import { DOCUMENTS, exposeGlobals } from "./namespace.ts";
import { Pack } from "./packs.ts";
import { canvas, view } from "./placeable.ts";
import { clipboard, keybindings, socket, tooltip } from "./services.ts";
import { registerCoreSettings, settings, time } from "./settings.ts";

const ROOT = "systems/malady";

async function fetchJson<T>(path: string): Promise<T> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} could not be loaded (${response.status})`);
  return response.json() as Promise<T>;
}

function addStyles({ styles = [] }: Manifest): Promise<unknown> {
  const style = document.createElement("style");
  style.textContent = styles
    .map((each) => `@import "${ROOT}/${typeof each === "string" ? each : each.src}" layer(system);`)
    .join("\n");
  document.head.append(style);
  return new Promise((done) => (style.onload = style.onerror = done));
}

function addCollections(): void {
  game.collections = new Collection(WORLD_KINDS.map((kind) => [kind, new WorldCollection(kind)]));
  for (const kind of WORLD_KINDS.slice(1)) Object.assign(game, { [SHELVES[kind]]: game.collections.get(kind) });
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

export async function boot(welcome: Welcome, generation: number, drawPage: () => Promise<void>): Promise<void> {
  const system = await fetchJson<Manifest>(`${ROOT}/system.json`);
  const styled = addStyles(system);
  const english = (system.languages ?? []).filter(({ lang }) => lang === "en");
  const translations = Promise.all(english.map(({ path }) => fetchJson<Data>(`${ROOT}/${path}`)));
  const packs = Promise.all(
    (system.packs ?? []).map(async (data) => [data, await fetchJson<Source[]>(`packs/${data.name}.json`)] as const),
  );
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
    system,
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
  registerCoreSettings();

  for (const path of system.esmodules ?? [])
    await import(/* @vite-ignore */ new URL(`${ROOT}/${path}`, location.href).href);
  Hooks.callAll("init");
  for (const each of await translations) merge(i18n.translations, expandObject(each));
  for (const { documentName } of Object.values(DOCUMENTS))
    Object.values(CONFIG[documentName].dataModels).forEach(localizeDataModel);
  Hooks.callAll("i18nInit");

  for (const [data, entries] of await packs) game.packs.set(`${system.id}.${data.name}`, new Pack(data, entries));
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
