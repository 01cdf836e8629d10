import { html, type Markup } from "../foundry/apps/html.ts";
import { DocumentSheetConfig } from "../foundry/apps/sheet-config.ts";
import { DocumentSheetV2 } from "../foundry/apps/sheets.ts";
import { Macro } from "../foundry/documents/simple.ts";
import type { Data } from "../objects.ts";

class MacroReader extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    position: { width: 480 },
    window: { resizable: true },
    actions: {
      execute(this: MacroReader) {
        return (this.document as Macro).execute();
      },
    },
  };

  override async _renderHTML(): Promise<Markup> {
    return html`<pre>${(this.document as Macro).command}</pre>
      <button type="button" data-action="execute">Run macro</button>`;
  }
  override _replaceHTML({ text }: Markup, content: HTMLElement): void {
    content.innerHTML = text;
  }
  override _toggleDisabled(): void {}
}

DocumentSheetConfig.registerSheet(Macro, "core", MacroReader);
