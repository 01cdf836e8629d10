import type { Command } from "../rules/skirmish/commands/index.ts";
import type { Unit, World } from "../rules/skirmish/unit.ts";
import type { CardModel } from "./models/card.ts";
import type { MaladyActor } from "./documents/actor.ts";
import type { MaladyItem } from "./documents/item.ts";
import type { MaladyToken } from "./documents/token.ts";
import type { CharacterModel, NpcModel } from "./models/actor.ts";
import type * as items from "./models/items.ts";
import type { AntiMagicBehavior, ExposureBehavior, SilenceBehavior } from "./models/regions.ts";

declare module "../foundry/host-types.ts" {
  interface HostTypes {
    patient: Unit;
    world: World;
    command: Command;
    values: { stamina: number };
  }
}

declare module "fvtt-types/configuration" {
  interface DataModelConfig {
    Actor: { character: typeof CharacterModel; npc: typeof NpcModel };
    Item: {
      affliction: typeof items.AfflictionModel;
      condition: typeof items.ConditionModel;
      injury: typeof items.InjuryModel;
      trauma: typeof items.TraumaModel;
      medicine: typeof items.MedicineModel;
      action: typeof items.ActionModel;
      gear: typeof items.GearModel;
    };
    ChatMessage: { card: typeof CardModel };
    RegionBehavior: {
      antiMagic: typeof AntiMagicBehavior;
      silence: typeof SilenceBehavior;
      exposure: typeof ExposureBehavior;
    };
  }
  interface DocumentClassConfig {
    Actor: typeof MaladyActor<Actor.SubType>;
    Item: typeof MaladyItem<Item.SubType>;
    Token: typeof MaladyToken;
  }
  interface ConfiguredActor<SubType extends Actor.SubType> {
    document: MaladyActor<SubType>;
  }
  interface ConfiguredItem<SubType extends Item.SubType> {
    document: MaladyItem<SubType>;
  }
}
