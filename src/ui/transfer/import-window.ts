import { withFeedback } from "../../foundry/commands.ts";
import { messageOf } from "../../foundry/messages.ts";
import { pathTo } from "../../foundry/package.ts";
import { definitions } from "../../foundry/world/definitions.ts";
import type { Options } from "../../import/entries.ts";
import { readImport } from "../../import/read.ts";
import { writeTemplate } from "../../import/write.ts";
import { actionsOf } from "../presses.ts";
import { download } from "./download.ts";
import { entryFolders } from "./folders.ts";
import { shippedFinder, traumaFinder } from "./known.ts";
import { type Filter, Preview, say } from "./preview.ts";
import { type Receipt, saveImport, undoImport } from "./save.ts";
import { dropped, fromFile, type Source } from "./sources.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

const TYPING_MS = 250;
const PAINT_MS = 20;
/** A text box is slow to lay out more than this, so a longer paste is held like a file. */
const LONGEST_SHOWN = 50_000;
const RESULTS = ["preview", "footer"];

function saveTemplate(): void {
  download(writeTemplate(readImport(say("sample")).entries.flatMap(({ written }) => written ?? [])), "csv");
}

class ImportWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "malady-import",
    classes: ["malady", "malady-transfer"],
    window: { title: "MALADY.transfer.import.title", resizable: true },
    position: { width: 760, height: 700 },
    actions: actionsOf<ImportWindow>({
      chooseFile: (app) => app.element.querySelector<HTMLElement>("[type=file]")?.click(),
      clearSource: (app) => app.#take({ content: "" }),
      saveTemplate,
      showRows: (app, { dataset }) => app.#showRows(dataset),
      confirmImport: (app) => app.#confirm(),
      undoImport: (app) => app.#undo(),
    }),
  };

  static override PARTS = {
    source: { template: pathTo("templates/transfer/source.hbs") },
    preview: { template: pathTo("templates/transfer/preview.hbs") },
    footer: { template: pathTo("templates/transfer/footer.hbs") },
  };

  #finders: Pick<Options, "trauma" | "shipped"> = {};
  #source: Source = { content: "" };
  #skipUnknown = false;
  #folder = "";
  #preview?: Preview;
  #typing?: ReturnType<typeof setTimeout>;
  #working = false;
  #status?: { words: string; tone: string };
  #receipt?: Receipt;

  async show(): Promise<void> {
    const [trauma, shipped] = await Promise.all([traumaFinder(), shippedFinder()]);
    this.#finders = { trauma, shipped };
    await this.render({ force: true });
    if (!this.#working && this.#preview?.stale) await this.#read(RESULTS);
  }

  protected override _prepareContext(): Promise<object> {
    const preview = this.#preview;
    const ready = preview && !preview.blocked && preview.count;
    const standing = preview && !ready && { words: say(preview.blocked ? "blocked" : "nothing"), tone: "" };
    return Promise.resolve({
      held: this.#source.name,
      typed: this.#source.name ? "" : this.#source.content,
      preview: preview?.view,
      skipUnknown: this.#skipUnknown,
      folders: entryFolders().map((folder) => ({ ...folder, selected: folder.id === this.#folder })),
      status: this.#status ?? standing,
      working: this.#working,
      canUndo: Boolean(this.#receipt),
      cannotConfirm: !ready || this.#working,
      confirm: ready ? say("confirmCount", { count: ready }) : say("confirm"),
    });
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    const { element } = this;
    element.addEventListener("input", ({ target }) => this.#typed(target as HTMLTextAreaElement));
    element.addEventListener("change", ({ target }) => this.#chosen(target as HTMLInputElement));
    element.addEventListener("paste", (event) => {
      const content = event.clipboardData?.getData("text/plain") ?? "";
      if (content.length <= LONGEST_SHOWN) return;
      event.preventDefault();
      void this.#take({ content, name: say("pasted") });
    });
    element.addEventListener("dragover", (event) => event.preventDefault());
    element.addEventListener("drop", (event) => {
      const source = dropped(event);
      if (!source) return;
      event.preventDefault();
      void withFeedback(this.#receive(source));
    });
  }

  #typed({ name, value }: HTMLTextAreaElement): void {
    if (name !== "rows") return;
    this.#source = { content: value };
    clearTimeout(this.#typing);
    this.#typing = setTimeout(() => void this.#read(RESULTS), TYPING_MS);
  }

  #chosen({ name, value, checked, files }: HTMLInputElement): void {
    if (name === "folder") this.#folder = value;
    if (files?.[0]) void withFeedback(this.#receive(fromFile(files[0])));
    if (name !== "skipUnknown") return;
    this.#skipUnknown = checked;
    void this.#read(RESULTS);
  }

  async #receive(arriving: Promise<Source | string>): Promise<void> {
    const source = await arriving;
    await (typeof source === "string" ? this.#read(RESULTS, { words: source, tone: "m-warn" }) : this.#take(source));
  }

  async #take(source: Source, status?: string): Promise<void> {
    this.#source = source;
    this.#preview = undefined;
    this.#skipUnknown = false;
    if (source.content.length > LONGEST_SHOWN) await this.#announce("reading");
    await this.#read(["source", ...RESULTS], status ? { words: status, tone: "m-good" } : undefined);
    this.element?.querySelector<HTMLElement>("[name=rows], [data-action=clearSource]")?.focus();
  }

  async #read(parts: string[], status?: { words: string; tone: string }): Promise<void> {
    clearTimeout(this.#typing);
    this.#typing = undefined;
    const { content, name } = this.#source;
    const options = { ...this.#finders, skipUnknown: this.#skipUnknown };
    this.#preview = name || content ? new Preview(content, options) : undefined;
    this.#status = status;
    await this.render({ parts });
  }

  /** Says what is about to hold up the page, and gives the browser a moment to paint it. */
  async #announce(work: "reading" | "working"): Promise<void> {
    this.#status = { words: say(work), tone: "" };
    await this.render({ parts: ["footer"] });
    await new Promise((done) => setTimeout(done, PAINT_MS));
  }

  /** Runs one write at a time. A failure is shown beside the buttons. */
  async #work(job: () => Promise<void>): Promise<void> {
    if (this.#working) return;
    this.#working = true;
    await this.#announce("working");
    try {
      await job();
    } catch (error) {
      await this.#read(RESULTS, { words: messageOf(error), tone: "m-bad" });
    }
    this.#working = false;
    await this.render({ parts: ["footer"] });
  }

  async #showRows(dataset: DOMStringMap): Promise<void> {
    if (!this.#preview) return;
    this.#preview.filter = (dataset.filter as Filter | undefined) ?? this.#preview.filter;
    this.#preview.page = Number(dataset.page ?? 0);
    await this.render({ parts: ["preview"] });
  }

  async #confirm(): Promise<void> {
    // Only what the GM has seen is saved.
    if (this.#typing) return this.#read(RESULTS);
    const preview = this.#preview;
    if (!preview || preview.blocked) return;
    await this.#work(async () => {
      if (preview.stale) return this.#read(RESULTS, { words: say("stale"), tone: "m-warn" });
      const { created, replaced } = (this.#receipt = await saveImport(preview.reading.entries, this.#folder));
      const words = say("done", {
        created: created.length,
        updated: replaced.length,
        directory: say(`directory.${definitions.entryType}`),
      });
      // What was typed meanwhile is kept.
      if (preview === this.#preview && !this.#typing) await this.#take({ content: "" }, words);
      else await this.#read(RESULTS, { words, tone: "m-good" });
    });
  }

  #undo(): Promise<void> {
    return this.#work(async () => {
      if (this.#receipt) await undoImport(this.#receipt);
      this.#receipt = undefined;
      await this.#read(RESULTS, { words: say("undone"), tone: "m-good" });
    });
  }
}

/** It keeps its text and its undo while it is closed. */
const app = new ImportWindow();

export const open = (): Promise<void> => app.show();
