import { PACKAGE_ID } from "../../foundry/package.ts";
import { onUnits } from "../../foundry/world/changes.ts";
import { watchNextAfflictions } from "../../foundry/world/next-afflictions.ts";
import type { Reader } from "./reader.ts";

// Core redraws a sheet when its own actor or Items change. This file does so for all else that a panel shows.

interface Shown {
  render(): Promise<unknown>;
}

const readers = new Map<Shown, Reader>();
const waiting = new Set<Shown>();
let watching = false;

/** One render serves a whole batch of changes. */
export function refreshPanels(concerns: (reader: Reader) => boolean = () => true): void {
  for (const [app, reader] of readers) {
    if (waiting.has(app) || !concerns(reader)) continue;
    waiting.add(app);
    queueMicrotask(() => {
      waiting.delete(app);
      void app.render();
    });
  }
}

function watchWorld(): void {
  watching = true;
  onUnits(({ id, cause }) =>
    refreshPanels(({ unit, others }) => others.has(id) || (unit.id === id && cause === "moved")),
  );
  for (const hook of ["createSetting", "updateSetting"] as const)
    Hooks.on(hook, ({ key }: { key: string }) => key.startsWith(`${PACKAGE_ID}.`) && refreshPanels());
  watchNextAfflictions(refreshPanels);
  Hooks.on("updateWorldTime", () => refreshPanels(({ stale }) => stale));
  Hooks.on("closeApplicationV2", (closed: object) => void readers.delete(closed as Shown));
}

/** Keeps an application in step with what its latest reading depends on. */
export function follow(app: Shown, reader: Reader): void {
  if (!watching) watchWorld();
  readers.set(app, reader);
}
