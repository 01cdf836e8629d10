import type { Card } from "../foundry/chat/card.ts";
import type { Host } from "../foundry/host.ts";
import { StateFormat } from "../foundry/state/format.ts";
import { squaresBetween } from "../foundry/world/distance.ts";
import { tokenOf } from "../foundry/world/tokens.ts";
import { actorOf } from "../foundry/world/units.ts";
import { COMMANDS } from "../rules/skirmish/commands/index.ts";
import { bondsOf } from "../rules/skirmish/consequences.ts";
import { specimen } from "../rules/skirmish/specimen.ts";
import { State, type World } from "../rules/skirmish/unit.ts";
import { iconsOf } from "./icons.ts";
import { usableOf, worldCondition } from "./items/read.ts";
import { ITEMS } from "./items/store.ts";
import { addAreas, clearDefeat, readUnit } from "./patient.ts";

const itemOf: World["item"] = (unit, id) => {
  const item = actorOf(unit)?.items.get(id);
  return item && usableOf(item);
};

function placeOf(id: string): TokenDocument.Implementation | undefined {
  const actor = actorOf(id);
  return actor && tokenOf(actor);
}

/** Our own game system. It derives all that it shows from the state, so it has next to nothing to apply. */
export const SYSTEM: Host = {
  title: "Malady",
  // Modules can add types of Actor, and those are left alone.
  isPatient: ({ type }) => type === "character" || type === "npc",
  typeOf: ({ type }) => (type === "npc" ? "npc" : "character"),

  statePath: "system.state",
  format: new StateFormat<State>(State),
  valuePaths: { stamina: "system.stamina.value" },
  definitions: ITEMS,

  patientOf: readUnit,
  addSurroundings: addAreas,
  specimen,
  holdersOf: ({ state }) => bondsOf(state).map(({ source }) => source),
  iconsOf,

  commands: COMMANDS,
  worldOf: (shared, captives) => ({
    ...shared,
    captives,
    item: itemOf,
    condition: worldCondition,
    distance: (one, other) => squaresBetween(placeOf(one), placeOf(other)),
    caseName: (key) => game.i18n.localize(`MALADY.status.${key}.name`),
  }),
  afflictionsIn({ units, command }) {
    const { type, item } = Object(command) as Record<string, unknown>;
    return type === "use" ? units.flatMap((id) => itemOf(id, String(item))?.afflictions ?? []) : [];
  },
  apply: clearDefeat,

  storeCard: (card) => ({ type: "card", system: card }),
  cardIn: (message) => (message.type === "card" ? (message.system as unknown as Card) : undefined),
};
