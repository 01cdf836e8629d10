import { refusal } from "../foundry/messages.ts";

/** The GM's windows. Each is loaded when first opened. */
const WINDOWS: Record<string, () => Promise<{ open(subject?: string): unknown }>> = {
  damage: () => import("../system/damage-window.ts"),
  expose: () => import("./selected/expose.ts"),
  infirmary: () => import("./infirmary/window.ts"),
  selfCheck: () => import("./self-check/window.ts"),
  import: () => import("./transfer/import-window.ts"),
  export: () => import("./transfer/export-window.ts"),
};

/** The Infirmary takes a unit's uuid as its `subject`, and opens on that patient. */
export async function open(name: string, subject?: string): Promise<void> {
  const load = Object.hasOwn(WINDOWS, name) ? WINDOWS[name] : undefined;
  if (!load) throw refusal("notOneOf", { value: name, choices: Object.keys(WINDOWS).join(", ") });
  if (!game.user.isGM) throw refusal("gmOnly");
  await (await load()).open(subject);
}
