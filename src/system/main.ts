import { replaceStatusEffects } from "../foundry/compat.ts";
import { initHost, startHost } from "../foundry/start.ts";
import { ROUND } from "../rules/engine/terms.ts";
import { api } from "../ui/api.ts";
import { MaladyActor } from "./documents/actor.ts";
import { MaladyItem } from "./documents/item.ts";
import { MaladyScene } from "./documents/scene.ts";
import { MaladyToken } from "./documents/token.ts";
import { followWorld } from "./hooks.ts";
import { SYSTEM } from "./host.ts";
import { statusEffects } from "./icons.ts";
import { registerInterface } from "./interface.ts";
import { MODELS } from "./subtypes.ts";
import { registerWoundBar } from "./wound-bar.ts";

Hooks.once("init", () => {
  initHost(SYSTEM);
  CONFIG.Actor.documentClass = MaladyActor;
  CONFIG.Item.documentClass = MaladyItem;
  CONFIG.Scene.documentClass = MaladyScene;
  CONFIG.Token.documentClass = MaladyToken;
  for (const kind of ["Actor", "Item", "ChatMessage", "RegionBehavior"] as const)
    Object.assign(CONFIG[kind].dataModels, MODELS[kind]);
  Object.assign(CONFIG.RegionBehavior.typeIcons, {
    antiMagic: "fa-solid fa-ban",
    silence: "fa-solid fa-volume-xmark",
    exposure: "fa-solid fa-biohazard",
  });
  const tracked = { bar: ["wounds", "stamina"], value: [] };
  CONFIG.Actor.trackableAttributes = { character: tracked, npc: tracked };
  CONFIG.time.roundTime = ROUND;
  Object.assign(game.system, { api });
  registerWoundBar();
  registerInterface();
  replaceStatusEffects(statusEffects());
});

Hooks.once("ready", () => {
  startHost();
  followWorld();
});
