import type { Data } from "../../objects.ts";
import type { FoundryDocument } from "../documents/document.ts";
import { HandlebarsApplicationMixin } from "./handlebars.ts";
import { DocumentSheetV2 } from "./sheets.ts";

/** A page's sheet is a window when it edits. In `view` mode it has no frame, and the journal's sheet holds it. */
export class JournalEntryPageSheet extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["journal-sheet", "journal-entry-page"],
    mode: "edit",
    viewClasses: [],
    viewPermission: 2,
    window: { resizable: true },
    position: { width: 600, height: 680 },
    form: { submitOnChange: true },
  };
  get page(): FoundryDocument {
    return this.document;
  }
  get isView(): boolean {
    return this.options.mode === "view";
  }
}

export class JournalEntryPageHandlebarsSheet extends HandlebarsApplicationMixin(JournalEntryPageSheet) {
  static EDIT_PARTS = {};
  static VIEW_PARTS = {};

  _configureRenderParts(): object {
    const { EDIT_PARTS, VIEW_PARTS } = this.constructor as typeof JournalEntryPageHandlebarsSheet;
    return { ...((this.options.mode === "view" ? VIEW_PARTS : EDIT_PARTS) as object) };
  }
}
