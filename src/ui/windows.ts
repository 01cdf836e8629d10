import { refusal } from "../foundry/messages.ts";
import { extensions, type Extensions } from "./extensions.ts";

/** The GM's windows. Each is loaded when first opened. */
const WINDOWS: Extensions["windows"] = {
  expose: () => import("./selected/expose.ts"),
  infirmary: () => import("./infirmary/window.ts"),
  places: () => import("./places/window.ts"),
  selfCheck: () => import("./self-check/window.ts"),
  import: () => import("./transfer/import-window.ts"),
  export: () => import("./transfer/export-window.ts"),
};

/** The Infirmary takes a unit's uuid as its `subject`, and opens on that patient. */
export async function open(name: string, subject?: string): Promise<void> {
  const windows = { ...extensions.windows, ...WINDOWS };
  const load = Object.hasOwn(windows, name) ? windows[name] : undefined;
  if (!load) throw refusal("notOneOf", { value: name, choices: Object.keys(windows).join(", ") });
  if (!game.user.isGM) throw refusal("gmOnly");
  await (await load()).open(subject);
}
