import { attempt } from "../../foundry/commands.ts";
import { DEFAULT_IMAGES, statusIcon } from "../../foundry/icons.ts";
import { pathTo } from "../../foundry/package.ts";
import { refuseInNewerWorld } from "../../foundry/settings.ts";
import { isUnit } from "../../foundry/store.ts";
import { commandFor } from "../../foundry/world/definitions.ts";
import { conditionIcon } from "../icons.ts";
import { keepKey, keyNewItem } from "../items/keys.ts";
import { statusOf } from "../items/read.ts";
import { statusCommand } from "../play/status-command.ts";

const CORE_IMAGE = "icons/svg/item-bag.svg";

/** For an Item that is made with no image of its own. */
const IMAGES: Record<string, string> = {
  ...DEFAULT_IMAGES,
  condition: conditionIcon(""),
  injury: statusIcon("bleed"),
  action: pathTo("icons/game/crossed-swords.svg"),
  gear: pathTo("icons/game/knapsack.svg"),
};

export class MaladyItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  /** A definition is never owned: creating one on an actor becomes its command. */
  protected override async _preCreate(
    data: Item.CreateData,
    options: Item.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    const status = statusOf(this);
    const command = isUnit(this.parent) && (status ? statusCommand(status, true) : commandFor(this));
    if (!command) {
      if (this.img === CORE_IMAGE && this.type in IMAGES) this.updateSource({ img: IMAGES[this.type] });
      keyNewItem(this);
      return super._preCreate(data, options, user);
    }
    await attempt(this.parent!, command);
    return false;
  }

  /** An import from a file calls no hooks, so the guard is here. */
  protected override async _preUpdate(...given: Parameters<Item["_preUpdate"]>): Promise<boolean | void> {
    keepKey(this, given[0]);
    return refuseInNewerWorld() ?? super._preUpdate(...given);
  }
}
