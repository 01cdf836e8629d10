import { pathTo } from "../../foundry/package.ts";
import { type Definition, definitionAt, definitions } from "../../foundry/world/definitions.ts";
import { faceOf } from "../../foundry/world/sight.ts";
import { selectedActors } from "../../foundry/world/units.ts";
import { Failure } from "../../foundry/messages.ts";
import { type Fields, liveActions, LiveWindow } from "../infirmary/live-window.ts";
import { giveDefinition } from "../play/give.ts";
import { open as openWindow } from "../windows.ts";
import { listText } from "../text.ts";
import { Catalogue } from "./catalogue.ts";
import { FILTERS, type Query, say } from "./filters.ts";
import type { Type } from "./listing.ts";
import { Results } from "./results.ts";

/** Odds are worked out for this long between the GM's keys, and drawn this often. */
const [SLICE_MS, REDRAW_MS] = [10, 150];
const MOST_NAMED = 3;

async function definitionOf(uuid: string): Promise<Definition> {
  const definition = await definitionAt(uuid);
  if (!definition) throw new Failure(say("gone"));
  return definition;
}

function namesOf(actors: readonly Actor.Implementation[]): string {
  const { length: count } = actors;
  return count > MOST_NAMED ? say("tokens", { count }) : listText(actors.map((actor) => faceOf(actor).name));
}

class Library extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "malady-library",
    classes: ["malady-library"],
    window: { title: "MALADY.library.title", icon: "fa-solid fa-book-medical", resizable: true },
    position: { width: 860, height: 640 },
    actions: liveActions<Library>({
      showType: (app, { value }) => app.#ask(app.#results.query, value as Type),
      unfilter: (app) => app.show(""),
      turnPage: (app, { value }) => app.#turnTo(Number(value)),
      rollOne: (app) => app.#roll(),
      retry: (app) => app.#catalogue?.retry(),
      openRow: async (_app, { value }) => definitions.open(await definitionOf(value)),
      giveRow: (app, { value }) => app.#give(value),
      exposeRow: (_app, { value }) => openWindow("expose", value),
      async copyRow(_app, { value }) {
        const copy = await definitions.copyToWorld(await definitionOf(value));
        if (copy) await definitions.open(copy);
      },
    }),
  };

  protected readonly templates = [
    pathTo("templates/library/window.hbs"),
    pathTo("templates/library/row.hbs"),
    pathTo("templates/parts/icon.hbs"),
  ] as const;

  protected readonly fields: Fields = Object.fromEntries(
    ["search", "source", ...Object.keys(FILTERS)].map((name) => [
      name,
      (value) => this.#ask({ ...this.#results.query, [name]: value }, this.#results.tab),
    ]),
  );

  #catalogue?: Catalogue;
  readonly #results = new Results();
  #rating?: ReturnType<typeof setTimeout>;
  #drawnAt = 0;
  #said = "";

  async show(search?: string): Promise<void> {
    if (search !== undefined) this.#ask({ search }, undefined);
    await this.render({ force: true });
    const box = this.element?.querySelector<HTMLInputElement>("[data-field=search]");
    if (!box) return;
    // A redraw spares what is being typed.
    box.value = this.#results.query.search ?? "";
    box.focus();
    box.select();
  }

  #ask(query: Query, tab: Type | undefined): void {
    Object.assign(this.#results, { query, tab, rolled: "" });
    this.#said = "";
    this.#turnTo(0);
  }

  #turnTo(page: number): void {
    this.#results.page = page;
    this.element?.querySelector(".m-library-list")?.scrollTo(0, 0);
  }

  async #roll(): Promise<void> {
    const picked = this.#results.roll();
    this.#said = picked ? say("rolled", { name: picked.written.name }) : say("allBroken");
    await this.render();
    this.element?.querySelector(".m-rolled")?.scrollIntoView({ block: "nearest" });
  }

  async #give(uuid: string): Promise<void> {
    const [actors, definition] = [selectedActors(), await definitionOf(uuid)];
    this.#said = "";
    if (await giveDefinition(actors, definition))
      this.#said = say("gave", { name: definition.name, names: namesOf(actors) });
  }

  readonly #rateSome = (): void => {
    const [waiting, start] = [this.#results.toRate, performance.now()];
    const cut = waiting.some((listing) => (this.#catalogue?.rate(listing), performance.now() - start > SLICE_MS));
    this.#rating = cut ? setTimeout(this.#rateSome) : undefined;
    if (!cut || performance.now() - this.#drawnAt > REDRAW_MS) this.redraw();
  };

  protected context(): object {
    const catalogue = (this.#catalogue ??= new Catalogue(() => this.redraw()));
    const view = this.#results.view(catalogue.all, catalogue.loading);
    if (this.#results.toRate.length) this.#rating ??= setTimeout(this.#rateSome);
    this.#drawnAt = performance.now();
    const actors = selectedActors();
    const { source = "" } = this.#results.query;
    const choices = catalogue.sources.map(({ id, label }) => ({ id, label, selected: id === source }));
    return {
      ...view,
      filters: [...view.filters, { name: "source", label: say("filter.source"), choices }],
      failed: catalogue.failed.map((pack) => say("failed", { pack })),
      said: this.#said || view.count,
      targets: actors.length ? say("targets", { names: namesOf(actors) }) : say("noTargets"),
    };
  }

  /** Up and Down go from the search box through the rows. */
  #keyPressed(event: KeyboardEvent): void {
    const [from, step] = [event.target as HTMLElement, { ArrowDown: 1, ArrowUp: -1 }[event.key]];
    const stops = [...this.element.querySelectorAll<HTMLElement>("[data-field=search], [data-action=openRow]")];
    const at = stops.indexOf(from.closest("li")?.querySelector("[data-action=openRow]") ?? from);
    if (!step || at < 0) return;
    event.preventDefault();
    // Core would move the selected tokens.
    event.stopPropagation();
    stops[at + step]?.focus();
  }

  #dragged({ target, dataTransfer }: DragEvent): void {
    const listing = this.#results.listing((target as HTMLElement).dataset?.key);
    if (!listing) return;
    dataTransfer?.setData("text/plain", JSON.stringify({ type: listing.documentName, uuid: listing.uuid }));
  }

  protected override _onFirstRender(...given: [never, never]): Promise<void> {
    this.element.addEventListener("keydown", (event) => this.#keyPressed(event));
    this.element.addEventListener("dragstart", (event) => this.#dragged(event));
    return super._onFirstRender(...given);
  }

  protected override _onClose(options: never): void {
    super._onClose(options);
    clearTimeout(this.#rating);
    this.#catalogue?.close();
    [this.#catalogue, this.#rating, this.#said] = [undefined, undefined, ""];
  }
}

/** It keeps its search and filters while it is closed. */
const app = new Library();

export const open = (search?: string): Promise<void> => app.show(search);
