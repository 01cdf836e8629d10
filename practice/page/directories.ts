import { DialogV2 } from "../foundry/apps/dialog.ts";
import { selectOptions } from "../foundry/apps/forms.ts";
import { html, type Markup } from "../foundry/apps/html.ts";
import { subtypes } from "../foundry/data/document-fields.ts";
import { CONFIG, game } from "../foundry/globals.ts";
import type { IndexEntry, Pack } from "../foundry/packs.ts";
import type { Data } from "../objects.ts";
import type { Kind } from "../protocol.ts";
import { Panel, portrait } from "./panel.ts";

const MOST_ENTRIES = 100;

const drawEntry = (kind: Kind, { _id, uuid, name, img }: Pick<IndexEntry, "_id" | "uuid" | "name" | "img">) =>
  html`<li class="directory-item entry" data-entry-id="${_id}">
    <a role="link" tabindex="0" draggable="true" data-link data-type="${kind}" data-uuid="${uuid}"
      >${portrait(img, name)}<span class="entry-name">${name}</span></a
    >
  </li>`;

abstract class Directory extends Panel {
  #query = "";

  abstract drawList(matches: (entry: { name: string }) => boolean, searching: boolean): Markup;
  drawActions(): Markup | false {
    return false;
  }
  #list(): Markup {
    return this.drawList(({ name }) => name.toLowerCase().includes(this.#query.toLowerCase()), Boolean(this.#query));
  }
  draw(): Markup {
    return html`<div class="directory-header">
        <div class="header-actions action-buttons">${this.drawActions()}</div>
        <input type="search" id="${this.id}-search" aria-label="Search" placeholder="Search" value="${this.#query}" />
      </div>
      <ul class="directory-list scrolls">
        ${this.#list()}
      </ul>
      <div class="directory-footer action-buttons"></div>`;
  }
  override async _onRender(): Promise<void> {
    const search = this.element.querySelector<HTMLInputElement>("[type=search]")!;
    search.oninput = () => {
      this.#query = search.value;
      this.element.querySelector(".directory-list")!.innerHTML = this.#list().text;
    };
  }
}

class DocumentDirectory extends Directory {
  static override DEFAULT_OPTIONS: Data = {
    actions: {
      async createEntry(this: DocumentDirectory) {
        const { kind } = this;
        const types = Object.fromEntries(subtypes(kind, []).map((type) => [type, `TYPES.${kind}.${type}`]));
        const content = html`<label>Name <input type="text" name="name" autofocus /></label
          ><label
            >Type
            <select name="type">
              ${selectOptions(types, { localize: true })}
            </select></label
          >`;
        const data = (await DialogV2.input({
          window: { title: `Create ${kind}` },
          content: content.text,
        })) as Data | null;
        if (data)
          await CONFIG[kind].documentClass.create({ ...data, name: data.name || `New ${kind}` }, { renderSheet: true });
      },
    },
  };
  get kind(): Kind {
    return this.options.kind as Kind;
  }

  override drawActions(): Markup | false {
    return (
      game.user.isGM &&
      html`<button type="button" class="create-entry" data-action="createEntry">Create ${this.kind}</button>`
    );
  }
  drawList(matches: (entry: { name: string }) => boolean): Markup {
    const found = game.collections.get(this.kind)!.filter((each) => matches(each) && each.visible);
    const shown = found.slice(0, MOST_ENTRIES).sort((a, b) => a.name.localeCompare(b.name));
    const more = found.length - shown.length;
    return html`${shown.map((each) => drawEntry(this.kind, each))}${more > 0 && html`<li class="hint">Search to find the other ${more}.</li>`}`;
  }
}

export class ActorDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: Data = { id: "actors", kind: "Actor", watches: ["Actor"] };
}
export class ItemDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: Data = { id: "items", kind: "Item", watches: ["Item"] };
}
export class JournalDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: Data = { id: "journal", kind: "JournalEntry", watches: ["JournalEntry"] };

  /** The stand-in has no editor for pages of text. */
  override drawActions(): false {
    return false;
  }
}

export class CompendiumDirectory extends Directory {
  static override DEFAULT_OPTIONS: Data = { id: "compendium" };

  drawList(matches: (entry: { name: string }) => boolean, searching: boolean): Markup {
    const branch = (pack: Pack, label: string, folderId: string | null): Markup | false => {
      const folders = pack.folders
        .filter((each) => each._source.folder === folderId)
        .map(({ name, id }) => branch(pack, name, id));
      const entries = pack.index
        .filter((each) => (each.folder ?? null) === folderId && matches(each))
        .sort((a, b) => a.name.localeCompare(b.name));
      const rows = [...folders.filter(Boolean), ...entries.map((each) => drawEntry(pack.documentName, each))];
      return (
        rows.length > 0 &&
        html`<li data-pack="${pack.collection}">
          <details ${searching && "open"}>
            <summary>${label}</summary>
            <ul>
              ${rows}
            </ul>
          </details>
        </li>`
      );
    };
    return html`${game.packs.filter(({ visible }) => visible).map((pack) => branch(pack, pack.title, null))}`;
  }
}
