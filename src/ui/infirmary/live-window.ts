import { withFeedback } from "../../foundry/commands.ts";
import { watchRoster } from "../../foundry/world/roster.ts";
import { PatchedWindow } from "../patched-window.ts";
import { actionsOf, answerPress, type Press } from "../presses.ts";

/** What each field does as it changes, by its `data-field`. */
export type Fields = Record<string, (value: string) => unknown>;

/** A window's `actions`. Each redraws it as it starts and when it is done. */
export function liveActions<App extends LiveWindow>(presses: Record<string, Press<App>>): ReturnType<typeof actionsOf> {
  const redrawing = Object.entries(presses).map(([name, press]): [string, Press<App>] => [
    name,
    (app, button, event) => app.redrawAround(() => press(app, button, event)),
  ]);
  return actionsOf(Object.fromEntries(redrawing));
}

/** A window that follows the world. */
export abstract class LiveWindow extends PatchedWindow {
  static override DEFAULT_OPTIONS = { classes: ["malady"], window: { resizable: true } };

  /** The template, which has one root element, and then its partials. */
  protected abstract readonly templates: readonly [string, ...string[]];
  protected abstract readonly fields: Fields;
  protected abstract context(): object;
  /** Answers the one form that it may hold. */
  protected submitted?(): unknown;

  #loaded?: Promise<unknown>;
  #stopWatching?: () => void;

  protected override async _renderHTML(): Promise<string> {
    const { loadTemplates, renderTemplate } = foundry.applications.handlebars;
    await (this.#loaded ??= loadTemplates([...this.templates]));
    return renderTemplate(this.templates[0], { id: this.id, ...this.context() });
  }

  async redrawAround(work: () => unknown): Promise<void> {
    this.redraw();
    try {
      await work();
    } finally {
      this.redraw();
    }
  }

  protected override _onFirstRender(...given: [never, never]): Promise<void> {
    this.element.addEventListener("input", ({ target }) => {
      const { dataset, value } = target as HTMLInputElement;
      const take = this.fields[dataset.field ?? ""];
      if (take) void withFeedback(this.redrawAround(() => take(value)));
    });
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      void answerPress(event.submitter ?? this.element, () => this.redrawAround(() => this.submitted?.()));
    });
    this.#stopWatching = watchRoster(() => this.redraw());
    return super._onFirstRender(...given);
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    this.#stopWatching?.();
  }
}
