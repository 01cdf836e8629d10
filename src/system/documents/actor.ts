import { attempt } from "../../foundry/commands.ts";
import { refuseInNewerWorld } from "../../foundry/settings.ts";
import { readyNewActor, stopClockIn } from "../../foundry/state/copies.ts";
import { guardState } from "../../foundry/state/guard.ts";
import { isUnit, packedIn, savedOf } from "../../foundry/store.ts";
import type { Command } from "../../rules/skirmish/commands/index.ts";
import { isStatus } from "../../rules/skirmish/statuses.ts";
import { countOf, isSet } from "../../rules/skirmish/unit.ts";
import { tryCommand } from "../../ui/play/send.ts";
import { worldCondition } from "../items/read.ts";
import { statusCommand } from "../play/status-command.ts";
import { type Effects, iconEffects, withIcons } from "./icon-effects.ts";

const toggleCommand = (actor: Actor.Implementation, id: string, active: boolean): Command =>
  statusCommand(id, active, !active && isStatus(id) && isSet(savedOf(actor).state, id));

export class MaladyActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  /** What v13 draws. */
  override get temporaryEffects(): Effects {
    return withIcons(this, super.temporaryEffects);
  }

  /** What v14 draws. */
  override get appliedEffects(): Effects {
    return withIcons(this, super.appliedEffects);
  }

  /** `fromUuid` comes through here, which is how other modules find an icon's effect. */
  override getEmbeddedDocument(...given: unknown[]): never {
    const [kind, id] = given;
    const icon = kind === "ActiveEffect" && iconEffects(this).find((effect) => effect.id === id);
    return (icon || super.getEmbeddedDocument(...(given as [never, string, never]))) as never;
  }

  override async toggleStatusEffect(
    id: string,
    options: Actor.ToggleStatusEffectOptions = {},
  ): Promise<ActiveEffect.Implementation | boolean | undefined> {
    const ours =
      isUnit(this) && (isStatus(id) || countOf(savedOf(this).state, id) > 0 || worldCondition(id) !== undefined);
    if (!ours) return super.toggleStatusEffect(id, options);
    const had = this.statuses.has(id);
    const active = options.active ?? !had;
    if (active === had) return active || undefined;
    if (!active && this.effects.some(({ statuses }) => statuses.has(id)))
      await super.toggleStatusEffect(id, { active });
    if (this.statuses.has(id) === active) return active;
    if (!(await attempt(this, toggleCommand(this, id, active)))) return undefined;
    // Blind and Deafen can be lasting and have counters too.
    if (!active && countOf(savedOf(this).state, id)) await attempt(this, toggleCommand(this, id, active));
    return this.statuses.has(id);
  }

  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    if (attribute !== "wounds" || !isUnit(this)) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    const type = !isDelta ? "setWounds" : value < 0 ? "heal" : "wound";
    await tryCommand(this, { type, count: isDelta ? Math.abs(value) : value });
    return this;
  }

  /** Also serves the export to a file. The copy's clock stops, so that its cases keep their time left. */
  override toCompendium(...given: unknown[]): never {
    const data: unknown = super.toCompendium(...(given as []));
    stopClockIn(data);
    return data as never;
  }

  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (!isUnit(this)) return;
    if (this.type === "character" && foundry.utils.getProperty(data, "prototypeToken.actorLink") === undefined) {
      const friend = { actorLink: true, disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY, sight: { enabled: true } };
      (this as Actor.Implementation).updateSource({
        prototypeToken: foundry.utils.mergeObject(friend, (data.prototypeToken ?? {}) as {}),
      });
    }
    if (packedIn(data)) readyNewActor(this);
  }

  /** An import from a file calls no hooks, so the guard is here. */
  protected override async _preUpdate(...given: Parameters<Actor["_preUpdate"]>): Promise<boolean | void> {
    const [changes, options] = given;
    return refuseInNewerWorld() ?? guardState(this, changes, options) ?? super._preUpdate(...given);
  }
}
