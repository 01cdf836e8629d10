import { html, parse, raw } from "../foundry/apps/html.ts";
import type { ApplicationV2 } from "../foundry/apps/application.ts";
import { DocumentSheetConfig, sheetClassFor } from "../foundry/apps/sheet-config.ts";
import { DocumentSheetV2 } from "../foundry/apps/sheets.ts";
import { TextEditor } from "../foundry/apps/text-editor.ts";
import { JournalEntry, type JournalEntryPage } from "../foundry/documents/simple.ts";
import type { Data } from "../objects.ts";

const VIEW = { id: "{id}-view", tag: "div", mode: "view", window: { frame: false, positioned: false } };

/** Shows every page of an entry. A page of a package's own type is drawn by that package's sheet. */
class JournalReader extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["journal-entry"],
    position: { width: 720, height: 640 },
    window: { resizable: true },
    actions: {
      editPage(this: JournalReader, _event: Event, { dataset }: HTMLElement) {
        return (this.document as JournalEntry).pages.get(dataset.id)?.sheet?.render({ force: true });
      },
    },
  };
  #views: ApplicationV2[] = [];

  async #draw(page: JournalEntryPage): Promise<HTMLElement> {
    const { id, uuid, name, text } = page;
    const Sheet = sheetClassFor(page);
    const section = parse(
      html`<section data-page-id="${id}">
        <h2 draggable="true" data-type="JournalEntryPage" data-uuid="${uuid}">${name}</h2>
        ${Sheet && this.isEditable && html`<button type="button" data-action="editPage" data-id="${id}">Edit page</button>`}
        ${page.type === "text" && raw(await TextEditor.enrichHTML(text.content))}
      </section>`,
    );
    if (!Sheet) return section;
    const view = await new Sheet({ ...VIEW, document: page }).render({ force: true });
    this.#views.push(view);
    // Only `viewClasses` reach a page that is shown in its entry.
    section.classList.add(...(view.options.viewClasses as string[]));
    view.element?.removeAttribute("class");
    if (view.element) section.append(view.element);
    return section;
  }
  #closeViews(): Promise<unknown> {
    return Promise.all(this.#views.splice(0).map((view) => view.close()));
  }

  override async _renderHTML(): Promise<HTMLElement> {
    await this.#closeViews();
    const pages = (this.document as JournalEntry).pages.contents.sort((a, b) => a.sort - b.sort);
    const article = parse(html`<article class="journal-page-content" tabindex="0"></article>`);
    article.append(...(await Promise.all(pages.map((page) => this.#draw(page)))));
    return article;
  }
  override _replaceHTML(article: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(article);
  }
  override async _onRender(_context: Data, { pageId }: Data): Promise<void> {
    this.element.querySelector(`[data-page-id="${String(pageId)}"]`)?.scrollIntoView();
  }
  override _onClose(): void {
    super._onClose();
    void this.#closeViews();
  }
}

DocumentSheetConfig.registerSheet(JournalEntry, "core", JournalReader);
