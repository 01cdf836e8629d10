// The hosts' actor sheets: a few numbers, what is on the actor, and the host's own buttons.
import { html, parse } from "../foundry/apps/html.ts";
import { ActorSheetV2, ItemSheetV2 } from "../foundry/apps/sheets.ts";
import { ActorSheet } from "../foundry/apps/v1-sheet.ts";
import type { Actor, Item } from "../foundry/documents/actor.ts";
import type { FoundryDocument } from "../foundry/documents/document.ts";
import { game, ui } from "../foundry/globals.ts";
import { getProperty, type Data } from "../objects.ts";

export interface SheetView {
  /** The paths, below `system`, of the numbers that can be typed in, by label. */
  boxes: Record<string, string>;
  facts?: Record<string, unknown>;
  listed: FoundryDocument[];
  buttons?: Record<string, () => unknown>;
}

/** A button for each weapon, which strikes the user's target. */
export function strikeButtons(weapons: Item[], strike: (weapon: Item, target: Actor) => unknown): SheetView["buttons"] {
  const use = (weapon: Item) => {
    const target = game.user.targets.first()?.actor;
    return target ? strike(weapon, target) : ui.notifications.warn("Target a token first: press T on it.");
  };
  return game.user.isGM ? Object.fromEntries(weapons.map((weapon) => [weapon.name, () => use(weapon)])) : {};
}

function draw(actor: Actor, { boxes, facts = {}, listed, buttons = {} }: SheetView): HTMLElement {
  const root = parse(html`<fieldset class="host-sheet standard-form" ${!actor.isOwner && "disabled"}></fieldset>`);
  for (const [label, path] of Object.entries(boxes)) {
    const value = getProperty(actor.system, path);
    const row = parse(
      html`<label class="form-group"><span>${label}</span><input type="number" value="${value}" /></label>`,
    );
    const box = row.querySelector("input")!;
    box.onchange = () => void actor.update({ [`system.${path}`]: Number(box.value) });
    root.append(row);
  }
  for (const [label, value] of Object.entries(facts))
    root.append(parse(html`<div class="form-group"><span>${label}</span><strong>${value}</strong></div>`));
  for (const each of listed) {
    const row = parse(
      html`<div class="form-group">
        <a role="link" tabindex="0" draggable="true" data-link data-type="${each.documentName}" data-uuid="${each.uuid}"
          >${each.name}</a
        >
        <button type="button" aria-label="Delete ${each.name}">Delete</button>
      </div>`,
    );
    row.querySelector("button")!.onclick = () => void each.delete();
    root.append(row);
  }
  for (const [label, press] of Object.entries(buttons))
    root.append(Object.assign(parse(html`<button type="button">${label}</button>`), { onclick: press }));
  return root;
}

export const sheetV2 = <Shown extends Actor>(view: (actor: Shown) => SheetView) =>
  class HostActorSheet extends ActorSheetV2 {
    static override DEFAULT_OPTIONS: Data = { position: { width: 360 } };
    override async _renderHTML(): Promise<HTMLElement> {
      return draw(this.actor, view(this.actor as Shown));
    }
    override _replaceHTML(root: HTMLElement, content: HTMLElement): void {
      content.replaceChildren(root);
    }
  };

export const sheetV1 = <Shown extends Actor>(view: (actor: Shown) => SheetView) =>
  class HostActorSheet extends ActorSheet {
    _renderInner(): HTMLElement {
      return draw(this.actor, view(this.actor as Shown));
    }
  };

/** Only its frame matters, to which a module can add. */
export class HostItemSheet extends ItemSheetV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 360 } };
  override async _renderHTML(): Promise<string> {
    return this.item.name;
  }
  override _replaceHTML(name: string, content: HTMLElement): void {
    content.textContent = name;
  }
}
