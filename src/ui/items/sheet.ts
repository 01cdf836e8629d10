import type { ItemEditor } from "./editor.ts";

type RenderOptions = foundry.applications.api.ApplicationV2.RenderOptions;

// The types of the mixin over a document's sheet are too deep for the compiler, so it is shown the plain application.
const ItemSheet = foundry.applications.api.HandlebarsApplicationMixin(
  foundry.applications.sheets.ItemSheetV2 as unknown as typeof foundry.applications.api.ApplicationV2,
);

/** Shorter types of Item; the rest need all the height that a small screen has. */
const HEIGHTS: Record<string, number> = { injury: 480, trauma: 580 };

function sizeFor({ type, pack, isOwner }: Item.Implementation): { width: number; height: number | "auto" } {
  if (type === "affliction" && game.user.isGM) return { width: 900, height: 740 };
  return { width: 560, height: pack || !isOwner || type === "affliction" ? "auto" : (HEIGHTS[type] ?? 700) };
}

/** The sheet of every type of Item. All that it does is loaded when the first one opens. */
export class MaladyItemSheet extends ItemSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["malady", "m-item"],
    window: { resizable: true },
    form: { submitOnChange: true },
  };
  static override PARTS = {
    sheet: {
      template: "systems/malady/templates/items/sheet.hbs",
      templates: [
        "systems/malady/templates/items/field.hbs",
        "systems/malady/templates/items/facts.hbs",
        "systems/malady/templates/items/outlook.hbs",
        "systems/malady/templates/parts/effects.hbs",
        "systems/malady/templates/parts/odds.hbs",
      ],
    },
  };

  declare readonly document: Item.Implementation;
  declare readonly isEditable: boolean;
  declare private editor: ItemEditor | undefined;

  protected override _initializeApplicationOptions(options: object): never {
    const { document, position } = options as { document: Item.Implementation; position?: object };
    const sized = { ...options, position: { ...sizeFor(document), ...position } };
    return super._initializeApplicationOptions(sized as never) as never;
  }

  protected override async _prepareContext(options: RenderOptions): Promise<object> {
    this.editor ??= new (await import("./editor.ts")).ItemEditor(this);
    return Object.assign(await super._prepareContext(options), await this.editor.view(options.isFirstRender));
  }

  protected override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    const old = content.querySelector<HTMLElement>(".m-item-sheet");
    if (old && result.sheet) return this.editor?.redraw(old, result.sheet);
    super._replaceHTML(result, content, options as never);
    this.editor?.listen(content.querySelector(".m-item-sheet")!);
  }

  /** Only the description and the image are submitted. Every other field is checked and saved by itself. */
  protected override _onChangeForm(
    config: foundry.applications.api.ApplicationV2.FormConfiguration,
    event: Event,
  ): void {
    if ((event.target as HTMLElement).closest("prose-mirror")) super._onChangeForm(config, event);
  }

  /** A reader gets no fields, and the buttons that core would disable change nothing in the Item. */
  protected _toggleDisabled(): void {}

  protected override async _preClose(options: RenderOptions): Promise<void> {
    await super._preClose(options);
    this.editor?.leave();
  }
}
