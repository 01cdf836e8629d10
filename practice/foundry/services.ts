import { game } from "./globals.ts";
import { guarded } from "./hooks.ts";
import { ask, listeners } from "./line.ts";
import { activeModules } from "./packages.ts";

type Handler = (data: unknown, senderId?: string) => unknown;
const handlers: Record<string, Handler[]> = {};

export const socket = {
  on: (channel: string, handler: Handler): void => void (handlers[channel] ??= []).push(handler),
  off(channel: string, handler?: Handler): void {
    handlers[channel] = handler ? (handlers[channel] ?? []).filter((each) => each !== handler) : [];
  },
  /** Only a package's own channel is relayed, and only if its manifest asks for one. */
  emit(channel: string, data: unknown, { recipients }: { recipients?: string[] } = {}): void {
    const owner =
      channel === `system.${game.system.id}`
        ? game.system
        : activeModules().find(({ id }) => channel === `module.${id}`);
    if (owner?.socket) void ask({ type: "emit", channel, data, recipients });
  },
};
listeners.emitted = ({ channel, data, senderId }) => {
  for (const handler of handlers[channel] ?? []) guarded(() => handler(data, senderId));
};

interface Keybinding {
  editable?: { key: string; modifiers?: string[] }[];
  restricted?: boolean;
  onDown?(context: { event: KeyboardEvent }): unknown;
}

export const keybindings = {
  actions: new Map<string, Keybinding>(),
  register(namespace: string, action: string, binding: Keybinding): void {
    if (game._documentsReady) throw new Error("You cannot register a Keybinding after the init hook");
    keybindings.actions.set(`${namespace}.${action}`, binding);
  },
};

addEventListener("keydown", (event) => {
  if ((event.target as Element).closest("input, textarea, select, [contenteditable]")) return;
  const held = Object.entries({ Alt: event.altKey, Control: event.ctrlKey || event.metaKey, Shift: event.shiftKey });
  for (const binding of keybindings.actions.values()) {
    const pressed = binding.editable?.some(
      ({ key, modifiers = [] }) =>
        key === event.code && held.every(([name, down]) => modifiers.includes(name) === down),
    );
    if (pressed && (!binding.restricted || game.user.isGM) && binding.onDown?.({ event }))
      return event.preventDefault();
  }
});

export const clipboard = { copyPlainText: (text: string): Promise<void> => navigator.clipboard.writeText(text) };

const tip = (): HTMLElement => document.querySelector("#tooltip")!;

export const tooltip = {
  activate(owner: HTMLElement, { text = owner.dataset.tooltipText } = {}): void {
    const shown = tip();
    // Foundry reads `data-tooltip` as HTML.
    if (text === undefined) shown.innerHTML = game.i18n.localize(owner.dataset.tooltip || (owner.ariaLabel ?? ""));
    else shown.textContent = text;
    shown.hidden = !shown.textContent;
    const { left, top, bottom } = owner.getBoundingClientRect();
    shown.style.left = `${Math.min(left, innerWidth - shown.offsetWidth - 4)}px`;
    shown.style.top = `${bottom + shown.offsetHeight + 8 > innerHeight ? top - shown.offsetHeight - 4 : bottom + 4}px`;
  },
  deactivate: (): void => void (tip().hidden = true),
};

addEventListener("pointerdown", tooltip.deactivate);
addEventListener("pointerover", ({ target }) => {
  const owner = (target as Element).closest<HTMLElement>("[data-tooltip], [data-tooltip-text]");
  if (owner) tooltip.activate(owner);
  else tooltip.deactivate();
});
