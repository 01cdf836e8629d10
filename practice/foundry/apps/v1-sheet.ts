// The actor sheet of the old framework, which pf2e still uses. It fires none of ApplicationV2's hooks.
import { type Actor, Item } from "../documents/actor.ts";
import { game } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import type { ApplicationV2 } from "./application.ts";
import { html, parse } from "./html.ts";
import { TextEditor } from "./text-editor.ts";

interface HeaderButton {
  label: string;
  icon: string;
  class: string;
  onclick(event: Event): unknown;
}

const CLASSES = ["ActorSheet", "DocumentSheet", "FormApplication", "Application"];

export abstract class ActorSheet {
  readonly actor: Actor;
  #window?: HTMLElement;

  constructor({ document }: { document: Actor }) {
    this.actor = document;
  }
  abstract _renderInner(): HTMLElement;

  get object(): Actor {
    return this.actor;
  }
  get document(): Actor {
    return this.actor;
  }
  get id(): string {
    return `ActorSheet-${this.actor.uuid.replaceAll(".", "-")}`;
  }
  get rendered(): boolean {
    return Boolean(this.#window);
  }
  /** Stands for jQuery's wrapper: the element is its first entry. */
  get element(): HTMLElement[] {
    return this.#window ? [this.#window] : [];
  }

  /** It returns at once, and not a promise. */
  render(force: unknown = false): this {
    if (!this.#window && !(force && this.actor.visible)) return this;
    this.#window ??= this.#open();
    this.#window.querySelector(".window-title")!.textContent = this.actor.name;
    this.#window.querySelector(".window-content")!.replaceChildren(this._renderInner());
    for (const name of CLASSES) Hooks.callAll(`render${name}`, this, this.element, {});
    return this;
  }
  async close(): Promise<void> {
    this.#window?.remove();
    this.#window = undefined;
    delete this.actor.apps[this.id];
  }

  #open(): HTMLElement {
    const buttons: HeaderButton[] = [
      { label: "Close", icon: "fa-solid fa-xmark", class: "close", onclick: () => this.close() },
    ];
    for (const name of CLASSES) Hooks.callAll(`get${name}HeaderButtons`, this, buttons);
    const element = parse(
      html`<div class="app window-app" id="${this.id}" role="dialog" aria-labelledby="${this.id}-title">
        <div class="window-header"><h1 class="window-title" id="${this.id}-title"></h1></div>
        <section class="window-content"></section>
      </div>`,
    );
    for (const { label, icon, onclick, class: name } of buttons) {
      const button = html`<button type="button" class="header-button ${name}">
        <i class="${icon}" aria-hidden="true"></i>${game.i18n.localize(label)}
      </button>`;
      element.firstElementChild!.append(Object.assign(parse(button), { onclick }));
    }
    element.ondragover = (event) => event.preventDefault();
    element.ondrop = (event) => void this._onDrop(event);
    this.actor.apps[this.id] = this as unknown as ApplicationV2;
    return document.body.appendChild(element);
  }
  async _onDrop(event: DragEvent): Promise<void> {
    event.preventDefault();
    const data = TextEditor.getDragEventData(event);
    if (!this.actor.isOwner || !Hooks.call("dropActorSheetData", this.actor, this, data) || data.type !== "Item")
      return;
    const item = await Item.fromDropData(data);
    if (item.parent !== this.actor) await Item.create(item.toObject(), { parent: this.actor });
  }
}
