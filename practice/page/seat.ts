import { html, type Markup } from "../foundry/apps/html.ts";
import { game } from "../foundry/globals.ts";
import type { Data } from "../objects.ts";
import { Panel, iconButton } from "./panel.ts";

const GAMES = { malady: "Malady", dnd5e: "dnd5e", pf2e: "pf2e", plain: "any other" };

export function setTheme(dark: boolean): void {
  document.body.classList.toggle("theme-dark", dark);
  document.body.classList.toggle("theme-light", !dark);
}

/** The address that starts a system's sample world afresh. */
export const sampleAddress = (id: string): string =>
  `?world=sample&generation=${game.release.generation}${id === "malady" ? "" : `&host=${id}`}`;

/** Who this tab is, and the other users and systems on offer. */
export class Seat extends Panel {
  static override DEFAULT_OPTIONS: Data = {
    id: "seat",
    actions: { theme: () => setTheme(document.body.matches(".theme-light")) },
  };

  draw(): Markup {
    const { generation } = game.release;
    const others = game.users.filter(({ isSelf }) => !isSelf).slice(0, 5);
    const users = others.map(
      ({ name }) =>
        html`<a href="?user=${encodeURIComponent(name)}&generation=${generation}" target="_blank">${name}</a> `,
    );
    const games = Object.entries(GAMES).map(([id, label]) =>
      id === game.system.id ? html`<strong>${label}</strong> ` : html`<a href="${sampleAddress(id)}">${label}</a> `,
    );
    return html`<span
        >You are <strong>${game.user.name}</strong>, with v${generation}'s behaviour. Join as ${users}<br />Start afresh
        in the system ${games}</span
      >${iconButton("theme", "Switch between light and dark", "circle-half-stroke")}`;
  }
}
