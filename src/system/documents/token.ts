import { klona } from "klona/json";
import { detach, resume } from "../../rules/afflictions/stopped.ts";
import { showSide } from "../../foundry/world/changes.ts";
import { setDelta } from "../../foundry/compat.ts";
import { isUnit, savedOf, stateIn, updateFor } from "../../foundry/store.ts";
import { mayMove } from "./movement.ts";

export class MaladyToken extends TokenDocument {
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    // Actors cannot be looked up while the world is still loading; `ready` makes up for that.
    if (game.ready && this.id && this.parent?.tokens.get(this.id) === this) showSide(this);
  }

  /** Wounds are derived, which core takes to mean that their bar cannot be edited. */
  override getBarAttribute(
    ...given: Parameters<TokenDocument["getBarAttribute"]>
  ): ReturnType<TokenDocument["getBarAttribute"]> {
    const bar = super.getBarAttribute(...given);
    return bar?.attribute === "wounds" ? { ...bar, editable: true } : bar;
  }

  /** An unlinked token is a unit of its own, whose clock starts now. */
  protected override async _preCreate(
    data: TokenDocument.CreateData,
    options: TokenDocument.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const template = game.actors.get(this.actorId ?? "");
    if (this.actorLink || !isUnit(template)) return;
    const state = klona({ ...savedOf(template).state, ...stateIn(data.delta) });
    detach(state, game.time.worldTime);
    if (!state.paused) resume(state, game.time.worldTime);
    setDelta(this, updateFor({ state }));
  }

  protected override async _preUpdateMovement(
    ...given: Parameters<TokenDocument["_preUpdateMovement"]>
  ): Promise<boolean | void> {
    const [{ origin, destination }] = given;
    const moves = (["x", "y", "elevation"] as const).some((axis) => origin[axis] !== destination[axis]);
    return moves && !mayMove(this) ? false : super._preUpdateMovement(...given);
  }
}
