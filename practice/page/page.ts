import DOMPurify from "dompurify";
import { html, parse, raw, type Markup } from "../foundry/apps/html.ts";
import { CONFIG, game, ui } from "../foundry/globals.ts";
import { canvas } from "../foundry/placeable.ts";
import { fromUuid } from "../foundry/uuid.ts";
import type { Data } from "../objects.ts";
import { Board } from "./board.ts";
import { ChatLog } from "./chat.ts";
import { Clock } from "./clock.ts";
import { ActorDirectory, CompendiumDirectory, ItemDirectory } from "./directories.ts";
import { Panel, iconButton } from "./panel.ts";
import "./readers.ts";
import { Settings } from "./settings.ts";
import { CombatTracker } from "./tracker.ts";

const NOTICE_MS = 6000;

function setTheme(dark: boolean): void {
  document.body.classList.toggle("theme-dark", dark);
  document.body.classList.toggle("theme-light", !dark);
}

class Seat extends Panel {
  static override DEFAULT_OPTIONS: Data = {
    id: "seat",
    actions: { theme: () => setTheme(document.body.matches(".theme-light")) },
  };

  draw(): Markup {
    const { generation } = game.release;
    const others = game.users.filter(({ isSelf }) => !isSelf).slice(0, 5);
    const links = others.map(
      ({ name }) =>
        html`<a href="?user=${encodeURIComponent(name)}&generation=${generation}" target="_blank">${name}</a> `,
    );
    return html`<span
        >You are <strong>${game.user.name}</strong>, with v${generation}'s behaviour. Join as ${links}</span
      >${iconButton("theme", "Switch between light and dark", "circle-half-stroke")}`;
  }
}

const notifier =
  (type: string) =>
  (message: string, { localize, format, permanent }: Data = {}) => {
    const text = format ? game.i18n.format(message, format as Data) : localize ? game.i18n.localize(message) : message;
    // Foundry reads a notification as HTML, and cleans it.
    const notice = document
      .querySelector("#notifications")!
      .appendChild(parse(html`<p class="notification ${type}">${raw(DOMPurify.sanitize(text))}</p>`));
    notice.onclick = () => notice.remove();
    if (!permanent) setTimeout(() => notice.remove(), NOTICE_MS);
  };

function listen(): void {
  const linkAt = ({ target }: Event) => (target as Element).closest?.<HTMLElement>("a[data-link]")?.dataset;
  addEventListener(
    "click",
    (event) => void fromUuid(linkAt(event)?.uuid).then((linked) => linked?.sheet?.render({ force: true })),
  );
  addEventListener("dragstart", (event) => {
    const { type, uuid } = linkAt(event) ?? {};
    if (uuid) event.dataTransfer!.setData("text/plain", JSON.stringify({ type, uuid }));
  });
  addEventListener("keydown", ({ key, target }) => {
    if (key === "Enter" && (target as Element).matches("a[data-link], img.effect-control"))
      (target as HTMLElement).click();
  });
}

export async function drawPage(): Promise<void> {
  setTheme(matchMedia("(prefers-color-scheme: dark)").matches);
  listen();
  const tabs = {
    chat: new ChatLog(),
    actors: new ActorDirectory(),
    items: new ItemDirectory(),
    compendium: new CompendiumDirectory(),
    settings: new Settings(),
  };
  const combat = new CombatTracker();
  Object.assign(ui, tabs, { combat });
  canvas.hud.token = new CONFIG.Token.hudClass();
  const buttons = [...document.querySelectorAll<HTMLElement>("[data-panel]")];
  for (const pressed of buttons) {
    pressed.onclick = () => {
      for (const button of buttons) {
        const panel = tabs[button.dataset.panel as keyof typeof tabs];
        button.ariaPressed = String(button === pressed);
        panel.element.parentElement!.hidden = button !== pressed;
        if (button === pressed) void (panel instanceof ChatLog ? panel.scrollBottom() : panel.render());
      }
    };
  }
  await Promise.all(
    [...Object.values(tabs), combat, new Board(), new Clock(), new Seat()].map((panel) =>
      panel.render({ force: true }),
    ),
  );
}

ui.notifications = {
  info: notifier("info"),
  warn: notifier("warning"),
  error: notifier("error"),
  success: notifier("success"),
};
