import DOMPurify from "dompurify";
import { html, parse, raw } from "../foundry/apps/html.ts";
import { CONFIG, game, ui } from "../foundry/globals.ts";
import { canvas } from "../foundry/placeable.ts";
import { fromUuid } from "../foundry/uuid.ts";
import type { Data } from "../objects.ts";
import { Board } from "./board.ts";
import { ChatLog } from "./chat.ts";
import { Clock } from "./clock.ts";
import { ActorDirectory, CompendiumDirectory, ItemDirectory, JournalDirectory } from "./directories.ts";
import "./journal.ts";
import "./macro.ts";
import { Seat, setTheme } from "./seat.ts";
import { Settings } from "./settings.ts";
import { CombatTracker } from "./tracker.ts";

const NOTICE_MS = 6000;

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

/** A link to a page opens its journal entry at that page. */
async function follow(uuid?: string): Promise<unknown> {
  const linked = await fromUuid(uuid);
  return linked?.documentName === "JournalEntryPage"
    ? linked.parent?.sheet?.render({ force: true, pageId: linked.id })
    : linked?.sheet?.render({ force: true });
}

function listen(): void {
  const dataAt = ({ target }: Event, selector: string) => (target as Element).closest?.<HTMLElement>(selector)?.dataset;
  addEventListener("click", (event) => void follow(dataAt(event, "a[data-link]")?.uuid));
  addEventListener("dragstart", (event) => {
    const { type, uuid } = dataAt(event, "a[data-link], [data-type=JournalEntryPage]") ?? {};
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
  for (const hints of document.querySelectorAll<HTMLElement>("[data-under]"))
    hints.hidden = (hints.dataset.under === "malady") !== (game.system.id === "malady");
  const tabs = {
    chat: new ChatLog(),
    actors: new ActorDirectory(),
    items: new ItemDirectory(),
    journal: new JournalDirectory(),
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
