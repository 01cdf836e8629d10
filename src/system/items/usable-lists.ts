import { logUnexpected, messageOf } from "../../foundry/messages.ts";
import { definitions, findAffliction } from "../../foundry/world/definitions.ts";
import { keyFor } from "../../rules/afflictions/effects.ts";
import { keyOf } from "../../rules/engine/terms.ts";
import type { Usable } from "../../rules/skirmish/items.ts";
import { field } from "../../ui/items/form-parts.ts";
import { currentMedicine } from "../../ui/items/medicine.ts";
import { definitionSetsOf } from "../../ui/items/definition-sets.ts";
import type { List, Row } from "../../ui/items/types.ts";
import { effectsText, statusName, text } from "../../ui/text.ts";
import { worldCondition } from "./read.ts";

// What an action or a piece of gear gives and lifts: afflictions, home-made conditions, medicines and cures.

const inClosedPack = (uuid: string): boolean =>
  game.packs.get(uuid.split(".", 3).slice(1).join("."))?.visible === false;

async function afflictionRow(ref: string, index: number): Promise<Row[]> {
  const place = { path: "afflictions", index };
  const lost = (name: string): Row[] => (game.user.isGM ? [{ ...place, name, lost: true }] : []);
  try {
    const found = !game.user.isGM && inClosedPack(ref) ? undefined : await findAffliction(ref);
    // A player who holds a poisoned blade is not told what is on it.
    if (!found?.testUserPermission(game.user, "LIMITED")) return lost(text("MALADY.item.lost"));
    return [{ ...place, name: found.name, img: definitions.read(found).img, uuid: found.uuid }];
  } catch (error) {
    logUnexpected(error);
    return lost(messageOf(error));
  }
}

const homeMadeSets = () => definitionSetsOf("condition", (item) => !definitions.read(item).status);

export const AFFLICTIONS: List = {
  rows: async (values) => (await Promise.all((values as Usable).afflictions.map(afflictionRow))).flat(),
  definitionSets: () => definitionSetsOf("affliction"),
};

export const CONDITIONS: List = {
  rows: (values) =>
    (values as Usable).conditions.map(({ condition, counters }, index) => {
      const { name, img, effects } = worldCondition(keyFor(condition)) ?? condition;
      const fields = [field("counters", "number")];
      return { path: "conditions", index, name, img, detail: effectsText(effects), fields, aside: String(counters) };
    }),
  definitionSets: homeMadeSets,
};

export const MEDICINES: List = {
  rows: (values) =>
    (values as Usable).medicines.map(currentMedicine).map(({ name, img, effects, duration }, index) => ({
      path: "medicines",
      index,
      name,
      img,
      detail: effectsText(effects),
      aside: duration,
    })),
  definitionSets: () => definitionSetsOf("medicine"),
};

/** The name that a home-made condition has now, given its key or an earlier name. */
export const curedName = (ref: string): string => worldCondition(keyOf(ref))?.name ?? ref;

export const CURES: List = {
  rows: (values) => [
    ...(values as Usable).cures.map((status, index) => ({ path: "cures", index, name: statusName(status) })),
    ...(values as Usable).curesConditions.map((ref, index) => ({
      path: "curesConditions",
      index,
      name: curedName(ref),
    })),
  ],
  definitionSets: homeMadeSets,
};
