import { withFeedback } from "../../foundry/commands.ts";
import { watchRoster } from "../../foundry/world/roster.ts";
import { PatchedWindow } from "../patched-window.ts";

/** What a control does, by its `data-do`. Buttons act on a click, and fields as they change. */
export type Controls = Record<string, (control: HTMLInputElement, event: Event) => unknown>;

/** A window that follows the world. */
export abstract class LiveWindow extends PatchedWindow {
  static override DEFAULT_OPTIONS = { classes: ["malady"], window: { resizable: true } };

  /** The template, which has one root element, and then its partials. */
  protected abstract readonly templates: readonly [string, ...string[]];
  protected abstract readonly controls: Controls;
  protected abstract context(): object;

  #loaded?: Promise<unknown>;
  #stopWatching?: () => void;

  protected override async _renderHTML(): Promise<string> {
    const { loadTemplates, renderTemplate } = foundry.applications.handlebars;
    await (this.#loaded ??= loadTemplates([...this.templates]));
    return renderTemplate(this.templates[0], { id: this.id, ...this.context() });
  }

  #act(event: Event, selector: string): void {
    const control = (event.target as Element).closest<HTMLInputElement>(`[data-do]:is(${selector})`);
    const act = control && this.controls[control.dataset.do!];
    if (!act) return;
    if (event.type === "submit") event.preventDefault();
    const work = async (): Promise<unknown> => act(control, event);
    void withFeedback(work()).then(() => this.redraw());
    this.redraw();
  }

  protected override _onFirstRender(...given: [never, never]): Promise<void> {
    const heard = { click: "button, [type=checkbox]", input: "select, input:not([type=checkbox])", submit: "form" };
    for (const [type, selector] of Object.entries(heard))
      this.element.addEventListener(type, (event) => this.#act(event, selector));
    this.#stopWatching = watchRoster(() => this.redraw());
    return super._onFirstRender(...given);
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.#stopWatching?.();
  }
}
