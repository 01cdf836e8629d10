import { readyNewScene, stopClockIn } from "../../foundry/state/copies.ts";

export class MaladyScene extends Scene {
  /** Also serves the export to a file. */
  override toCompendium(...given: unknown[]): never {
    const data: unknown = super.toCompendium(...(given as []));
    for (const { delta } of (data as { tokens?: { delta?: unknown }[] }).tokens ?? [])
      stopClockIn(delta, { token: true });
    return data as never;
  }

  protected override async _preCreate(...given: Parameters<Scene["_preCreate"]>): Promise<boolean | void> {
    if ((await super._preCreate(...given)) === false) return false;
    readyNewScene(this);
  }
}
