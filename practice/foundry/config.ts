import { CONFIG, isV14, type StatusEffect } from "./globals.ts";

const REGION_EVENTS = `tokenEnter tokenExit tokenMoveIn tokenMoveOut tokenMoveWithin tokenTurnStart tokenTurnEnd
  tokenRoundStart tokenRoundEnd regionBoundary behaviorActivated behaviorDeactivated behaviorViewed behaviorUnviewed`;
const shout = (name: string) => name.replace(/[A-Z]/g, "_$&").toUpperCase();

export const CONST = {
  DOCUMENT_OWNERSHIP_LEVELS: { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 },
  USER_ROLES: { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 },
  TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
  TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
  CHAT_MESSAGE_STYLES: { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 },
  WALL_MOVEMENT_TYPES: { NONE: 0, NORMAL: 20 },
  REGION_VISIBILITY: { LAYER: 0, GAMEMASTER: 1, ALWAYS: 2 },
  KEYBINDING_PRECEDENCE: { PRIORITY: 0, NORMAL: 1, DEFERRED: 2 },
  REGION_EVENTS: Object.fromEntries(REGION_EVENTS.split(/\s+/).map((name) => [shout(name), name])),
  DEFAULT_TOKEN: "icons/svg/mystery-man.svg",
};

/** v14 keeps the list by id behind a proxy, which `splice`, `sort` and assignment all break. */
function keyedById(list: StatusEffect[]): StatusEffect[] {
  return new Proxy(list, {
    get(target, key) {
      if (key === "splice" || key === "sort") throw new Error(`CONFIG.statusEffects.${key} is unsafe on v14`);
      return (Reflect.get(target, key) as unknown) ?? target.find(({ id }) => id === key);
    },
  });
}

export function configureGeneration(): void {
  const core = Object.entries({ dead: "skull", blind: "blind", sleep: "sleep", invisible: "invisible" });
  const statuses = core.map(([id, icon]) => ({ id, name: id, img: `icons/svg/${icon}.svg` }));
  const modes = (names: string[]) => Object.fromEntries(names.map((label) => [label, { label }]));
  if (isV14()) {
    Object.defineProperty(CONFIG, "statusEffects", {
      value: keyedById(statuses),
      enumerable: true,
      configurable: true,
    });
    Object.assign(CONST, { ACTIVE_EFFECT_SHOW_ICON: { NEVER: 0, CONDITIONAL: 1, ALWAYS: 2 } });
    Object.assign(CONFIG.ChatMessage, { modes: modes(["public", "gm", "blind", "self", "ic"]) });
  } else {
    CONFIG.statusEffects = statuses;
    Object.assign(CONST, {
      ACTIVE_EFFECT_MODES: { CUSTOM: 0, MULTIPLY: 1, ADD: 2, DOWNGRADE: 3, UPGRADE: 4, OVERRIDE: 5 },
      DICE_ROLL_MODES: { PUBLIC: "publicroll", PRIVATE: "gmroll", BLIND: "blindroll", SELF: "selfroll" },
    });
    Object.assign(CONFIG.Dice, { rollModes: modes(["publicroll", "gmroll", "blindroll", "selfroll"]) });
  }
}
