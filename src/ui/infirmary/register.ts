import { PACKAGE_ID } from "../../foundry/package.ts";
import { keepRoster } from "../../foundry/world/roster.ts";
import { withFeedback } from "../../foundry/commands.ts";
import { text } from "../text.ts";
import { open } from "../windows.ts";

const openInfirmary = (): void => void withFeedback(open("infirmary"));

function addButton(directory: HTMLElement): void {
  if (!game.user.isGM || directory.querySelector(".malady-open-infirmary")) return;
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className: "malady-open-infirmary",
    innerHTML: '<i class="fa-solid fa-bed-pulse" aria-hidden="true"></i>',
    onclick: openInfirmary,
  });
  button.append(text("MALADY.infirmary.title"));
  (directory.querySelector(".header-actions") ?? directory).append(button);
}

export function registerInfirmary(): void {
  game.keybindings.register(PACKAGE_ID, "infirmary", {
    name: "MALADY.infirmary.open",
    editable: [{ key: "KeyI", modifiers: ["Shift" as foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS] }],
    restricted: true,
    onDown: () => (openInfirmary(), true),
  });
  Hooks.on("renderActorDirectory", (_directory, element) => addButton(element));
  Hooks.once("ready", () => game.user.isGM && keepRoster());
}
