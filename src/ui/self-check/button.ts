import { PACKAGE_ID } from "../../foundry/package.ts";
import { withFeedback } from "../../foundry/commands.ts";
import { open } from "../windows.ts";

/** A settings button has to name an application. This one only fetches the real one. */
class SelfCheckButton extends foundry.applications.api.ApplicationV2 {
  override async render(): Promise<this> {
    await withFeedback(open("selfCheck"));
    return this;
  }
}

export function registerSelfCheck(): void {
  game.settings.registerMenu(PACKAGE_ID, "selfCheck", {
    name: "MALADY.selfCheck.title",
    label: "MALADY.selfCheck.run",
    hint: "MALADY.selfCheck.hint",
    icon: "fa-solid fa-stethoscope",
    type: SelfCheckButton,
    restricted: true,
  });
}
