import { withFeedback } from "../../foundry/commands.ts";
import { isItem } from "../../foundry/world/definitions.ts";
import { statusIcon } from "../../foundry/icons.ts";
import { selectedActors } from "../../foundry/world/units.ts";
import { type Effect, Trauma } from "../../rules/afflictions/effects.ts";
import { AVERAGE_SCORES, type Scores } from "../../rules/afflictions/prognosis/index.ts";
import { isStatus } from "../../rules/skirmish/statuses.ts";
import { keyOf } from "../../rules/engine/terms.ts";
import { editedEffects, type Holder, typedNumber } from "../effects-editor.ts";
import { patch } from "../patch.ts";
import { text } from "../text.ts";
import { Draft, valueAt } from "./draft.ts";
import { labelOf } from "./fields.ts";
import { exposeTo, giveItem } from "../play/give.ts";
import { additionOf, type Spot, withEntries } from "./lists.ts";
import type { MaladyItemSheet } from "./sheet.ts";
import { inlineCode, viewOf } from "./view.ts";

/** How long typing has to stop before a mistake is pointed out. */
const PAUSE_MS = 700;

const tell = (level: "info" | "warn", key: string, facts = {}): void =>
  void ui.notifications[level](foundry.utils.escapeHTML(text(`MALADY.item.${key}`, facts)));

function spotOf(element: Element): Spot {
  const { effects, holder, list } = element.closest<HTMLElement>("[data-effects], [data-list]")?.dataset ?? {};
  return { path: effects ?? list ?? "", holder: holder as Holder | undefined };
}

function valueOf(control: HTMLInputElement): unknown {
  const { value, checked, type, dataset } = control;
  if (dataset.none !== undefined) return typedNumber(value, dataset.none ? Number(dataset.none) : null);
  if (type !== "checkbox") return value;
  const ticked = control.closest("fieldset")?.querySelectorAll<HTMLInputElement>(":checked");
  return ticked ? Array.from(ticked, (box) => box.value) : checked;
}

/** What happens on one Item's sheet. It outlives the window, so a mistake is still there to mend on coming back. */
export class ItemEditor {
  readonly #sheet: MaladyItemSheet;
  readonly #draft: Draft;
  readonly #drawn = new Map<string, string>();
  #host: Scores = AVERAGE_SCORES;
  #typing = "";
  #pause: ReturnType<typeof setTimeout> | undefined;

  constructor(sheet: MaladyItemSheet) {
    this.#sheet = sheet;
    this.#draft = new Draft(sheet.document);
  }

  get #editing(): boolean {
    return this.#sheet.isEditable && (game.user.isGM || this.#draft.type !== "affliction");
  }

  view(isFirstRender: boolean): Promise<object> {
    const [id, draft, editing, drawn] = [this.#sheet.id, this.#draft, this.#editing, this.#drawn];
    if (isFirstRender || !editing) drawn.clear();
    return viewOf({ id, draft, editing, drawn, host: this.#host, typing: this.#typing });
  }

  readonly redraw = patch;

  listen(root: HTMLElement): void {
    const on = (
      type: string,
      selector: string,
      handle: (control: HTMLInputElement, event: Event) => Promise<unknown>,
    ) =>
      root.addEventListener(type, (event) => {
        const control = (event.target as Element).closest<HTMLInputElement>(selector);
        if (control) void withFeedback(handle(control, event));
      });
    const fields = "[data-field], [data-effect]:not(button)";
    on("input", `:is(${fields}):is([type=text], textarea)`, (control) => this.#type(control));
    on("change", fields, (control) => this.#save(this.#take(control)));
    on("input", "[data-host]", (control) => this.#judgeFor(control));
    on("click", "button[data-effect]", (button) => this.#keepFocus(button, this.#save(this.#take(button))));
    on("click", "[data-do]", (button) => this.#press(button));
    on(
      "keydown",
      "img[data-action]",
      async (image, event) => (event as KeyboardEvent).key === "Enter" && image.click(),
    );
    root.addEventListener("dragover", (event) => this.#editing && event.preventDefault());
    root.addEventListener("drop", (event) => void withFeedback(this.#drop(event)));
  }

  /** Escape closes a window without the field under the caret ever reporting its change. */
  leave(): void {
    if (!this.#editing) return;
    const { item, unsaved } = this.#draft;
    if (!item.pack && !(item.parent?.items ?? game.items).has(item.id!)) return;
    void this.#draft.save();
    if (unsaved.length) tell("warn", "leftUnsaved", { name: item.name, fields: unsaved.map(labelOf).join(", ") });
  }

  /** Puts what a control holds into the draft, and returns the fields changed. */
  #take(control: HTMLInputElement): string[] {
    const draft = this.#draft;
    const { field = "", effect } = control.dataset;
    const { path } = spotOf(control);
    if (effect) return [draft.set(path, editedEffects(valueAt(draft.values, path) as Effect[], control))];
    const { key, name, img, status, injury } = draft.stored;
    const fields = [draft.set(field, valueOf(control))];
    // A renamed copy of Marsh Fever is another affliction, and must not answer to its key.
    if (field === "name" && key === keyOf(name as string)) fields.push(draft.set("key", ""));
    const standsFor = (field === "status" || field === "injury") && isStatus(control.value);
    if (standsFor && img === statusIcon((status ?? injury) as string))
      fields.push(draft.set("img", statusIcon(control.value)));
    return fields;
  }

  #type(control: HTMLInputElement): Promise<unknown> {
    this.#take(control);
    const row = control.closest<HTMLElement>("[data-row]")?.dataset.row;
    this.#typing = control.dataset.field ?? `${spotOf(control).path}.${row}`;
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => ((this.#typing = ""), void this.#sheet.render()), PAUSE_MS);
    return this.#sheet.render();
  }

  async #save(fields: string[]): Promise<void> {
    clearTimeout(this.#pause);
    this.#typing = "";
    await Promise.all([this.#draft.save(fields), this.#sheet.render()]);
    await this.#sheet.render();
  }

  async #judgeFor(control: HTMLInputElement): Promise<void> {
    if (!control.validity.valid) return;
    this.#host = { ...this.#host, [control.dataset.host!]: control.valueAsNumber };
    await this.#sheet.render();
  }

  /** A button that removes its own row hands the focus to the foot of its list. */
  async #keepFocus(button: HTMLElement, change: Promise<void>): Promise<void> {
    const list = button.closest("[data-effects], [data-list]");
    await change;
    const lost = list?.ownerDocument.activeElement === list?.ownerDocument.body;
    if (lost) list?.querySelector<HTMLElement>(":scope > .m-row > :is(button, select)")?.focus();
  }

  #add(path: string, entries: unknown[]): Promise<void> {
    return this.#save([this.#draft.set(path, withEntries(this.#draft, path, entries))]);
  }

  async #addItem(uuid: string, spot: Spot): Promise<void> {
    const item: unknown = await fromUuid(uuid);
    if (!isItem(item)) return tell("warn", "notAnItem");
    const addition = additionOf(this.#draft, item, spot);
    return addition ? this.#add(...addition) : tell("warn", `noPlace.${this.#draft.type}`, { name: item.name });
  }

  async #drop(event: DragEvent): Promise<void> {
    const target = event.target as Element;
    const { uuid } = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as { uuid?: string };
    // In the description, a drop makes a link.
    if (!uuid || !this.#editing || target.closest("prose-mirror")) return;
    event.preventDefault();
    event.stopPropagation();
    await this.#addItem(uuid, spotOf(target));
  }

  async #pick(button: HTMLElement): Promise<void> {
    const picker = button.parentElement!.querySelector("select")!;
    const { value } = picker;
    picker.value = "";
    if (!value) return picker.focus();
    return isStatus(value) ? this.#add("cures", [value]) : this.#addItem(value, spotOf(button));
  }

  async #writeTrauma(button: HTMLElement): Promise<void> {
    const list = button.closest("[data-list]")!;
    const trauma = Trauma.parse({ name: text("MALADY.item.newTrauma") });
    await this.#save([this.#draft.set("traumas", [...(this.#draft.values.traumas as Trauma[]), trauma])]);
    const fold = [...list.querySelectorAll("details")].at(-1);
    fold?.toggleAttribute("open", true);
    fold?.querySelector("input")?.select();
  }

  async #press(button: HTMLElement): Promise<unknown> {
    const draft = this.#draft;
    const { item } = draft;
    const { do: deed, path = "", index, uuid = "" } = button.dataset;
    if (deed === "pick") return this.#pick(button);
    if (deed === "write") return this.#writeTrauma(button);
    if (deed === "open") return ((await fromUuid(uuid)) as Item.Implementation | null)?.sheet?.render(true);
    if (deed === "remove") {
      const rest = (draft.values[path] as unknown[]).toSpliced(Number(index), 1);
      return this.#keepFocus(button, this.#save([draft.set(path, rest)]));
    }
    if (deed === "copy")
      return Item.create(game.items.fromCompendium(item, { clearFolder: true }), { renderSheet: true });
    await draft.save();
    if (deed === "code") {
      await game.clipboard.copyPlainText(inlineCode(draft));
      return tell("info", "copied", { code: inlineCode(draft) });
    }
    if (draft.unsaved.length) return tell("warn", "unsaved", { fields: draft.unsaved.map(labelOf).join(", ") });
    return deed === "expose" ? exposeTo(selectedActors(), item) : giveItem(selectedActors(), item);
  }
}
