import { api } from "../ui/api.ts";
import { replaceStatusEffects } from "../foundry/compat.ts";
import { connect, leaderChanged } from "../foundry/sync/connect.ts";
import { MaladyActor } from "./documents/actor.ts";
import { MaladyItem } from "./documents/item.ts";
import { MaladyScene } from "./documents/scene.ts";
import { MaladyToken } from "./documents/token.ts";
import { followWorld } from "./hooks.ts";
import { followUnits } from "../foundry/world/changes.ts";
import { statusEffects } from "../foundry/icons.ts";
import { lookAtEveryone } from "../foundry/jobs/watch.ts";
import { registerSettings, storedFormat, worldIsNewer } from "../foundry/settings.ts";
import { MODELS } from "./subtypes.ts";
import { refusal } from "../foundry/messages.ts";
import { ROUND } from "../rules/engine/terms.ts";
import { registerInterface } from "./interface.ts";
import { registerWoundBar } from "./wound-bar.ts";

Hooks.once("init", () => {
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
  registerSettings(lookAtEveryone, leaderChanged);
  Object.assign(game.system, { api });
  registerWoundBar();
  registerInterface();
  replaceStatusEffects(statusEffects());
});

Hooks.once("ready", () => {
  followWorld();
  if (!worldIsNewer()) connect();
  else if (game.user.isGM)
    ui.notifications.error(refusal("newerWorld", { format: storedFormat() }).message, { permanent: true });
  followUnits();
});
