import { lookAtEveryone } from "../../foundry/jobs/watch.ts";
import { touchedActors } from "../../foundry/world/units.ts";
import { addSettingsButton } from "../../ui/settings-button.ts";
import { text } from "../../ui/text.ts";
import { mendSoon } from "../copies.ts";
import { isGeneric, isUnknownVersion } from "../hosts/registry.ts";
import { registerSetup, storedSetup } from "./setup.ts";

/** Running cases take on their new statuses at once. */
function changed(): void {
  touchedActors().forEach(mendSoon);
  lookAtEveryone();
}

/** It comes after other modules have had their turn to register an adapter. */
export function registerGeneric(): void {
  registerSetup(changed);
  const words = { name: "MALADY.setup.title", label: "MALADY.setup.label", hint: "MALADY.setup.hint" };
  if (isGeneric()) addSettingsButton("setup", "sliders", words);
}

export function offerSetup(): void {
  if (!game.user.isGM || !isGeneric()) return;
  const say = (key: string): string =>
    foundry.utils.escapeHTML(text(key, { game: game.system.title, version: game.system.version }));
  if (isUnknownVersion()) ui.notifications.warn(say("MALADY.addon.unknownVersion"), { permanent: true });
  else if (!storedSetup().saved) ui.notifications.info(say("MALADY.setup.offer"));
}
