import { withFeedback } from "../foundry/commands.ts";
import { PACKAGE_ID } from "../foundry/package.ts";
import { open } from "./windows.ts";

/** Adds a button to the settings that opens one of the GM's windows. Its words are keys of the language file. */
export function addSettingsButton(
  window: string,
  icon: string,
  words: Record<"name" | "label" | "hint", string>,
): void {
  // A settings button has to name an application. This one only fetches the real one.
  class SettingsButton extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await withFeedback(open(window));
      return this;
    }
  }
  game.settings.registerMenu(PACKAGE_ID, window, {
    ...words,
    icon: `fa-solid fa-${icon}`,
    type: SettingsButton,
    restricted: true,
  });
}
