import { isUnit } from "../foundry/store.ts";

/** Core draws a full bar green, as for hit points. Wounds count the other way, so the bar shows the Health left. */
class MaladyTokenObject extends foundry.canvas.placeables.Token {
  protected override _drawBar(...given: Parameters<foundry.canvas.placeables.Token["_drawBar"]>): boolean {
    const [number, bar, data] = given;
    if (data.attribute !== "wounds" || data.type !== "bar") return super._drawBar(...given);
    return super._drawBar(number, bar, { ...data, value: Math.max(0, data.max - data.value) });
  }
}

export function registerWoundBar(): void {
  CONFIG.Token.objectClass = MaladyTokenObject;
  // Core shows no bar unless asked. An NPC's numbers are secret, so only owners see them.
  Hooks.on("preCreateActor", (actor, data) => {
    if (isUnit(actor) && foundry.utils.getProperty(data, "prototypeToken.displayBars") === undefined)
      actor.updateSource({ prototypeToken: { displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER } });
  });
}
