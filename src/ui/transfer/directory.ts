import { withFeedback } from "../../foundry/commands.ts";
import { definitions } from "../../foundry/world/definitions.ts";
import { open } from "../windows.ts";

const DIRECTORY_HOOKS = { Item: "renderItemDirectory", JournalEntry: "renderJournalDirectory" } as const;
const BUTTONS = [
  { name: "library", icon: "fa-book-medical", label: "MALADY.library.title" },
  { name: "import", icon: "fa-file-import", label: "MALADY.transfer.import.title" },
  { name: "export", icon: "fa-file-export", label: "MALADY.transfer.export.title" },
];

/** Gives the GM's directory of definitions a button for each window. */
export function registerTransferButtons(): void {
  Hooks.on(DIRECTORY_HOOKS[definitions.entryType], (_directory: unknown, element: HTMLElement) => {
    if (!game.user.isGM || element.querySelector(".malady-transfer-buttons")) return;
    const row = Object.assign(document.createElement("div"), { className: "malady-transfer-buttons" });
    for (const { name, icon, label } of BUTTONS) {
      const button = Object.assign(document.createElement("button"), { type: "button" });
      button.innerHTML = `<i class="fa-solid ${icon}" aria-hidden="true"></i> `;
      button.append(game.i18n.localize(label));
      button.addEventListener("click", () => void withFeedback(open(name)));
      row.append(button);
    }
    (element.querySelector(".directory-footer") ?? element).append(row);
  });
}
