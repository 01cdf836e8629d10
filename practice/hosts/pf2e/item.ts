import type { ModelContext } from "../../foundry/data/model.ts";
import { Item } from "../../foundry/documents/actor.ts";
import { ActiveEffect } from "../../foundry/documents/effect.ts";
import type { User } from "../../foundry/documents/simple.ts";
import { game, ui } from "../../foundry/globals.ts";
import { getProperty, type Data } from "../../objects.ts";

export class ItemPF2e extends Item {
  /** pf2e refuses a module's subtype, and its own unfinished `affliction`, wherever one is made. */
  constructor(data: Data = {}, context: ModelContext = {}) {
    const type = String(data.type);
    if (type === "affliction" || !game.system.documentTypes!.Item![type])
      throw new Error(`pf2e has no Item of type "${type}"`);
    super(data, context);
  }
  get slug(): string | null {
    return (getProperty(this.system, "slug") as string | undefined) ?? null;
  }
  get sourceId(): unknown {
    return getProperty(this._source, "_stats.compendiumSource");
  }
  /** A condition's value, or null if it has none. */
  get value(): number | null {
    return (getProperty(this.system, "value.value") as number | undefined) ?? null;
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    const marks = [this.slug, ...((getProperty(this.system, "traits.value") ?? []) as string[])];
    const immunities = (getProperty(this.parent?.system, "attributes.immunities") ?? []) as { type: string }[];
    if (!["effect", "condition"].includes(this.type) || !immunities.some(({ type }) => marks.includes(type)))
      return super._preCreate(data, options, user);
    ui.notifications.info(`${this.parent!.name} is immune to ${this.name}.`);
    return false;
  }
}

export class ActiveEffectPF2e extends ActiveEffect {
  /** No effect can be stored but the one for death, and nothing is said. */
  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    return this.statuses.has("dead") && super._preCreate(data, options, user);
  }
}
