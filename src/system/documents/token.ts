import { readyNewToken } from "../../foundry/state/copies.ts";
import { showSide } from "../redraw.ts";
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
    readyNewToken(this);
  }

  protected override async _preUpdateMovement(
    ...given: Parameters<TokenDocument["_preUpdateMovement"]>
  ): Promise<boolean | void> {
    const [{ origin, destination }] = given;
    const moves = (["x", "y", "elevation"] as const).some((axis) => origin[axis] !== destination[axis]);
    return moves && !mayMove(this) ? false : super._preUpdateMovement(...given);
  }
}
