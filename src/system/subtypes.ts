import { CharacterModel, NpcModel } from "./models/actor.ts";
import { CardModel } from "../foundry/chat/card.ts";
import { ActionModel, AfflictionModel, ConditionModel, GearModel, InjuryModel, TraumaModel } from "./models/items.ts";
import { AntiMagicBehavior, ExposureBehavior, SilenceBehavior } from "./models/regions.ts";

/** The build checks this table against system.json. */
export const MODELS = {
  Actor: { character: CharacterModel, npc: NpcModel },
  Item: {
    affliction: AfflictionModel,
    condition: ConditionModel,
    injury: InjuryModel,
    trauma: TraumaModel,
    action: ActionModel,
    gear: GearModel,
  },
  ChatMessage: { card: CardModel },
  RegionBehavior: { antiMagic: AntiMagicBehavior, silence: SilenceBehavior, exposure: ExposureBehavior },
};
