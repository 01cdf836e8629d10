import { pathTo } from "../../foundry/package.ts";
import { allMistakes, readImport } from "../../import/read.ts";
import { type Format, FORMATS, writeAfflictions } from "../../import/write.ts";
import { actionsOf } from "../presses.ts";
import { text } from "../text.ts";
import { download } from "./download.ts";
import { packSets, type ExportSet, worldSets, writtenOn } from "./known.ts";
import { sentences } from "./preview.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

const LONGEST_SHOWN = 4000;

class ExportWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "malady-export",
    classes: ["malady", "malady-transfer"],
    window: { title: "MALADY.transfer.export.title", resizable: true },
    position: { width: 620, height: 520 },
    actions: actionsOf<ExportWindow>({ saveFile: (app) => app.#download(), copyText: (app) => app.#copy() }),
  };

  static override PARTS = { main: { template: pathTo("templates/transfer/export.hbs") } };

  #chosen: { exportSet?: string; format: Format } = { format: "csv" };

  #packs: ExportSet[] = [];

  async show(): Promise<void> {
    this.#packs = await packSets();
    await this.render({ force: true });
  }

  #exportSets(): ExportSet[] {
    return [...worldSets(), ...this.#packs];
  }

  #chosenIn(all: ExportSet[]): ExportSet {
    return all.find(({ id }) => id === this.#chosen.exportSet) ?? all.find(({ count }) => count) ?? all[0]!;
  }

  /** Written afresh at each press, as an affliction may have been edited since the window was drawn. */
  async #content(exportSet = this.#chosenIn(this.#exportSets())): Promise<string> {
    return writeAfflictions(await writtenOn(exportSet), this.#chosen.format);
  }

  protected override async _prepareContext(): Promise<object> {
    const all = this.#exportSets();
    const exportSet = this.#chosenIn(all);
    const content = exportSet.count ? await this.#content(exportSet) : "";
    // What one becomes need not be in the same file.
    const readBack = content ? readImport(content, { shipped: (key) => ({ name: key }) }) : undefined;
    return {
      exportSets: all.map(({ id, label }) => ({ id, label, selected: id === exportSet.id })),
      formats: Object.keys(FORMATS).map((id) => ({
        id,
        label: text(`MALADY.transfer.export.formats.${id}`),
        selected: id === this.#chosen.format,
      })),
      start: content.length > LONGEST_SHOWN ? `${content.slice(0, LONGEST_SHOWN)}…` : content,
      mistakes: readBack && sentences([...allMistakes(readBack), ...readBack.notes]),
    };
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("change", ({ target }) => {
      const { name, value } = target as HTMLSelectElement;
      this.#chosen = { ...this.#chosen, [name]: value };
      void this.render();
    });
  }

  async #download(): Promise<void> {
    download(await this.#content(), this.#chosen.format);
  }

  async #copy(): Promise<void> {
    await game.clipboard.copyPlainText(await this.#content());
    ui.notifications.info(text("MALADY.transfer.export.copied"));
  }
}

const app = new ExportWindow();

export const open = (): Promise<void> => app.show();
