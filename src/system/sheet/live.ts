import { onUnits, type UnitChange } from "../../foundry/world/changes.ts";
import { savedOf } from "../../foundry/store.ts";
import { actorOf, touchedActors } from "../../foundry/world/units.ts";
import { masterOf } from "../../rules/skirmish/consequences.ts";
import type { Reader } from "./reader.ts";
import type { UnitSheet } from "./sheet.ts";

// Core redraws a sheet when its own actor or Items change. This file does so for all else that a sheet shows.

const readers = new Map<UnitSheet, Reader>();
const waiting = new Set<UnitSheet>();

/** Each charmed or dominated unit's master, kept by hook so that no render walks the world. */
let masters: Map<string, string> | undefined;

function noteMaster(actor: Actor.Implementation): string | undefined {
  const master = masterOf(savedOf(actor).state);
  if (master) masters?.set(actor.uuid, master);
  else masters?.delete(actor.uuid);
  return master;
}

export const captivesOf = (master: string): Actor.Implementation[] =>
  [...(masters ?? [])].flatMap(([id, other]) => (other === master && actorOf(id)) || []);

/** One render serves a whole batch of changes. */
function refresh(concerns: (reader: Reader) => boolean = () => true): void {
  for (const [sheet, reader] of readers) {
    if (waiting.has(sheet) || !concerns(reader)) continue;
    waiting.add(sheet);
    queueMicrotask(() => {
      waiting.delete(sheet);
      void sheet.render();
    });
  }
}

function unitChanged({ id, actor, cause }: UnitChange): void {
  const master = actor ? noteMaster(actor) : masters?.get(id);
  refresh(({ unit, others }) => unit.id === master || others.has(id) || (unit.id === id && cause === "moved"));
}

function watchWorld(): void {
  masters = new Map();
  for (const actor of touchedActors()) noteMaster(actor);
  onUnits(unitChanged);
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const)
    Hooks.on(hook, ({ type }: Item.Implementation) => type === "condition" && refresh());
  for (const hook of ["createSetting", "updateSetting"] as const)
    Hooks.on(hook, ({ key }: { key: string }) => key.startsWith("malady.") && refresh());
  Hooks.on("updateWorldTime", () => refresh(({ stale }) => stale));
  Hooks.on("closeApplicationV2", (closed: object) => void readers.delete(closed as UnitSheet));
}

/** Keeps a sheet in step with what its latest reading depends on. */
export function follow(sheet: UnitSheet, reader: Reader): void {
  if (!masters) watchWorld();
  readers.set(sheet, reader);
}
