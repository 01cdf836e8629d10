import type manifest from "../../system.json";
import { CharacterModel, NpcModel } from "./models/actor.ts";
import { CardModel } from "./models/card.ts";
import {
  ActionModel,
  AfflictionModel,
  ConditionModel,
  GearModel,
  InjuryModel,
  MedicineModel,
  TraumaModel,
} from "./models/items.ts";
import { AntiMagicBehavior, ExposureBehavior, SilenceBehavior } from "./models/regions.ts";

type Declared = (typeof manifest)["documentTypes"];

/** A class for each subtype that system.json declares for these kinds of document, and for no other. */
export type ForEachSubtype<Kinds extends keyof Declared = keyof Declared> = {
  [Kind in Kinds]: Record<keyof Declared[Kind], abstract new (...given: never) => object>;
};

export const MODELS = {
  Actor: { character: CharacterModel, npc: NpcModel },
  Item: {
    affliction: AfflictionModel,
    condition: ConditionModel,
    injury: InjuryModel,
    trauma: TraumaModel,
    medicine: MedicineModel,
    action: ActionModel,
    gear: GearModel,
  },
  ChatMessage: { card: CardModel },
  RegionBehavior: { antiMagic: AntiMagicBehavior, silence: SilenceBehavior, exposure: ExposureBehavior },
} satisfies ForEachSubtype;
