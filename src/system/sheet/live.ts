import { savedOf } from "../../foundry/store.ts";
import { onUnits } from "../../foundry/world/changes.ts";
import { actorOf, touchedActors } from "../../foundry/world/units.ts";
import { masterOf } from "../../rules/skirmish/consequences.ts";
import { refreshPanels } from "../../ui/panel/live.ts";

// What a sheet shows beside its panel: the units that it directs, and the world's conditions.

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

/** Starts with the first sheet that opens. */
export function watchForSheets(): void {
  if (masters) return;
  masters = new Map();
  for (const actor of touchedActors()) noteMaster(actor);
  onUnits(({ id, actor }) => {
    const master = actor ? noteMaster(actor) : masters?.get(id);
    if (master) refreshPanels(({ unit }) => unit.id === master);
  });
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const)
    Hooks.on(hook, ({ type }: Item.Implementation) => type === "condition" && refreshPanels());
}
