import type { Pace } from "../rules/engine/terms.ts";
import type { MaladyActor } from "../system/documents/actor.ts";
import type { MaladyItem } from "../system/documents/item.ts";
import type { MaladyToken } from "../system/documents/token.ts";
import type { LeaderRecord } from "./sync/election.ts";
import type { StoredDates } from "./world/dates.ts";
import type { StoredOutbreak } from "./world/outbreaks.ts";
import type { CharacterModel, NpcModel } from "../system/models/actor.ts";
import type { CardModel } from "./chat/card.ts";
import type * as items from "../system/models/items.ts";
import type { AntiMagicBehavior, ExposureBehavior, SilenceBehavior } from "../system/models/regions.ts";

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }
  interface DataModelConfig {
    Actor: { character: typeof CharacterModel; npc: typeof NpcModel };
    Item: {
      affliction: typeof items.AfflictionModel;
      condition: typeof items.ConditionModel;
      injury: typeof items.InjuryModel;
      trauma: typeof items.TraumaModel;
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
  interface SettingConfig {
    "malady.checkDice": string;
    "malady.damagePerWound": number;
    "malady.paceCharacter": Pace;
    "malady.paceNpc": Pace;
    "malady.format": number;
    "malady.leader": LeaderRecord;
    "malady.dates": StoredDates;
    "malady.probe": string;
    "malady.outbreaks": { list: StoredOutbreak[] };
  }
}
