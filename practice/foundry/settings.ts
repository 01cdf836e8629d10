import { calendar } from "./calendar.ts";
import { deepClone, type Data } from "../objects.ts";
import type { ApplicationV2 } from "./apps/application.ts";
import { DataField } from "./data/fields.ts";
import { Setting } from "./documents/simple.ts";
import { announce, game } from "./globals.ts";
import { Hooks } from "./hooks.ts";

export interface SettingConfig {
  name?: string;
  hint?: string;
  scope?: string;
  config?: boolean;
  type?: unknown;
  choices?: Record<string, string>;
  default?: unknown;
  onChange?(value: unknown, options: Data, userId: string): void;
}
type Menu = { name: string; label: string; hint?: string; restricted?: boolean; type: new () => ApplicationV2 };

const stored = (id: string) =>
  game.collections.get("Setting")!.find((each) => (each as Setting).key === id) as Setting | undefined;
const localKey = (id: string) => `${game.userId}.${id}`;

function registered(id: string): SettingConfig {
  const config = settings.settings.get(id);
  if (!config) throw new Error(`"${id}" is not a registered game setting`);
  return config;
}

function cast({ type }: SettingConfig, value: unknown): unknown {
  if (type instanceof DataField) return type.clean(value);
  return type === String || type === Number || type === Boolean ? (type as (value: unknown) => unknown)(value) : value;
}

function read(id: string): unknown {
  const config = registered(id);
  const text = config.scope === "world" ? stored(id)?.value : localStorage.getItem(localKey(id));
  return cast(config, text ? JSON.parse(text) : deepClone(config.default));
}

export const settings = {
  settings: new Map<string, SettingConfig>(),
  menus: new Map<string, Menu>(),
  register: (namespace: string, key: string, config: SettingConfig): void =>
    void settings.settings.set(`${namespace}.${key}`, Object.assign(config, { namespace, key })),
  registerMenu: (namespace: string, key: string, menu: Menu): void =>
    void settings.menus.set(`${namespace}.${key}`, menu),
  get: (namespace: string, key: string): unknown => read(`${namespace}.${key}`),
  async set(namespace: string, key: string, given: unknown, options: Data = {}): Promise<unknown> {
    const id = `${namespace}.${key}`;
    const config = registered(id);
    if (config.type instanceof DataField) config.type.check(cast(config, given));
    const value = JSON.stringify(cast(config, given));
    if (config.scope === "world") {
      if (!game.ready) throw new Error("You may not set a World-level Setting before the Game is ready.");
      await (stored(id)?.update({ value }, options) ?? Setting.create({ key: id, value }, options));
    } else {
      localStorage.setItem(localKey(id), value);
      settings._changed(id, options, game.userId);
    }
    return read(id);
  },
  _changed(id: string, options: Data, userId: string): void {
    settings.settings.get(id)?.onChange?.(read(id), options, userId);
  },
};

type Span = number | { day?: number; hour?: number; minute?: number; second?: number };

function toSeconds(span: Span): number {
  if (typeof span === "number") return span;
  const { hoursPerDay, minutesPerHour, secondsPerMinute } = time.calendar.days;
  const { day = 0, hour = 0, minute = 0, second = 0 } = span;
  return ((day * hoursPerDay + hour) * minutesPerHour + minute) * secondsPerMinute + second;
}

export const time = {
  worldTime: 0,
  calendar,
  advance: (span: Span, options?: Data): Promise<unknown> => time.set(time.worldTime + toSeconds(span), options),
  set: (span: Span, options?: Data): Promise<unknown> =>
    settings.set("core", "time", toSeconds(span), { diff: false, ...options }),
};

export function registerCoreSettings(modules: Record<string, boolean>): void {
  settings.register("core", "moduleConfiguration", {
    scope: "world",
    default: modules,
    onChange: () => location.reload(),
  });
  settings.register("core", "combatTrackerConfig", { scope: "world", default: { skipDefeated: false } });
  settings.register("core", "time", {
    scope: "world",
    default: 0,
    onChange(now: number, options, userId) {
      const delta = now - time.worldTime;
      time.worldTime = now;
      Hooks.callAll("updateWorldTime", now, delta, options, userId);
      announce("time");
    },
  });
  time.worldTime = read("core.time") as number;
}
