import { copyNumber, watchCopyNumbers } from "../../foundry/world/copy-numbers.ts";
import { text } from "../text.ts";

// Shows a copy's number wherever core shows its name, so that "Ghoul 2" on a card can be found. Nothing is written, and
// a name that another module has changed is left alone.

type Token = TokenDocument.Implementation;

function labelOf(token: Token): string {
  const number = !token.actorLink && copyNumber(token);
  return number ? text("MALADY.name.numbered", { name: token.name, number: String(number) }) : token.name;
}

let asked = false;

/** One token's coming or going can change its namesakes' labels. A whole batch is drawn once. */
function redrawSoon(): void {
  if (asked) return;
  asked = true;
  setTimeout(() => {
    asked = false;
    for (const token of canvas?.ready ? (canvas.tokens?.placeables ?? []) : [])
      if (!token.document.actorLink) token.renderFlags.set({ refreshNameplate: true });
    if (game.combats.size) void ui.combat.render();
  });
}

export function labelCopies(): void {
  Hooks.on("refreshToken", ({ document, nameplate }) => {
    const label = labelOf(document);
    if (nameplate?.text === document.name && label !== document.name) nameplate.text = label;
  });
  Hooks.on("renderCombatTracker", ({ viewed }, element) => {
    for (const row of element.querySelectorAll<HTMLElement>("[data-combatant-id]")) {
      const token = viewed?.combatants.get(row.dataset.combatantId!)?.token;
      const name = row.querySelector(".token-name .name");
      if (token && name?.textContent.trim() === token.name) name.textContent = labelOf(token);
    }
  });
  watchCopyNumbers(redrawSoon);
}
