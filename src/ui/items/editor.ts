import { type Definition, definitionAt, definitions } from "../../foundry/world/definitions.ts";
import { selectedActors } from "../../foundry/world/units.ts";
import type { Effect } from "../../rules/afflictions/effects.ts";
import { AVERAGE_SCORES, type Scores } from "../../rules/afflictions/prognosis/index.ts";
import { editedEffects, type Holder, typedNumber } from "../effects-editor.ts";
import { giveDefinition } from "../play/give.ts";
import { listText, text } from "../text.ts";
import { Draft, valueAt } from "./draft.ts";
import { labelOf } from "./fields.ts";
import { withEntries } from "./lists.ts";
import type { Addition, Spot } from "./types.ts";
import { inlineCode, unsavedText, viewOf } from "./view.ts";

const FIELDS = "[data-field], [data-effect]";

/** How long typing has to stop before a mistake is pointed out. */
const PAUSE_MS = 700;

const announce = (level: "info" | "warn", message: string): void =>
  void ui.notifications[level](foundry.utils.escapeHTML(message));

function spotOf(element: Element): Spot {
  const { effects, holder, list } = element.closest<HTMLElement>("[data-effects], [data-list]")?.dataset ?? {};
  return { path: effects ?? list ?? "", holder: holder as Holder | undefined };
}

function valueOf(control: HTMLInputElement): unknown {
  const { value, checked, type, dataset } = control;
  if (dataset.number) return dataset.number === "optional" && !value.trim() ? null : typedNumber(value);
  if (type !== "checkbox") return value;
  const ticked = control.closest("fieldset")?.querySelectorAll<HTMLInputElement>(":checked");
  return ticked ? Array.from(ticked, (box) => box.value) : checked;
}

/** What the editor needs of its window. */
export interface EditorWindow {
  readonly id: string;
  readonly document: Definition;
  readonly isEditable: boolean;
  render(): Promise<unknown>;
}

/** What happens on one definition's sheet. It outlives the window, so a mistake is still there to mend on coming back. */
export class DefinitionEditor {
  readonly #sheet: EditorWindow;
  readonly #draft: Draft;
  readonly #drawn = new Map<string, string>();
  #host: Scores = AVERAGE_SCORES;
  #typing = "";
  #pause: ReturnType<typeof setTimeout> | undefined;

  constructor(sheet: EditorWindow) {
    this.#sheet = sheet;
    this.#draft = new Draft(sheet.document);
  }

  get editing(): boolean {
    return this.#sheet.isEditable && (game.user.isGM || this.#draft.type !== "affliction");
  }

  view(isFirstRender: boolean): Promise<object> {
    const [id, draft, editing, drawn] = [this.#sheet.id, this.#draft, this.editing, this.#drawn];
    if (isFirstRender || !editing) drawn.clear();
    return viewOf({ id, draft, editing, drawn, host: this.#host, typing: this.#typing });
  }

  /** Escape closes a window without the field under the caret ever reporting its change. */
  leave(): void {
    const { definition, unsaved } = this.#draft;
    if (!this.editing || !definitions.isStored(definition)) return;
    void this.#draft.save();
    const facts = { name: definition.name, fields: listText(unsaved.map(labelOf)) };
    if (unsaved.length) announce("warn", text("MALADY.item.leftUnsaved", facts));
  }

  /** Puts what a control holds into the draft, and returns the fields changed. */
  #take(control: HTMLInputElement): string[] {
    const draft = this.#draft;
    const { field = "", effect } = control.dataset;
    const { path } = spotOf(control);
    if (effect) return [draft.set(path, editedEffects(valueAt(draft.values, path) as Effect[], control))];
    const value = valueOf(control);
    const changes = { [field]: value, ...draft.rules.follows?.(field, value, draft.stored) };
    return Object.entries(changes).map((change) => draft.set(...change));
  }

  /** Redraws at each key, and saves nothing. */
  async typed(control: HTMLInputElement): Promise<void> {
    const { field, host } = control.dataset;
    if (host && control.validity.valid) this.#host = { ...this.#host, [host]: control.valueAsNumber };
    else if (control.matches(`:is(${FIELDS}):is([type=text], textarea)`)) {
      this.#take(control);
      this.#typing = field ?? `${spotOf(control).path}.${control.closest<HTMLElement>("[data-row]")?.dataset.row}`;
      clearTimeout(this.#pause);
      this.#pause = setTimeout(() => ((this.#typing = ""), void this.#sheet.render()), PAUSE_MS);
    } else return;
    await this.#sheet.render();
  }

  async changed(control: HTMLInputElement): Promise<void> {
    if ("picker" in control.dataset) await this.#pick(control);
    else if (control.matches(FIELDS)) await this.#save(this.#take(control));
  }

  async #save(fields: string[]): Promise<void> {
    clearTimeout(this.#pause);
    this.#typing = "";
    await Promise.all([this.#draft.save(fields), this.#sheet.render()]);
    await this.#sheet.render();
  }

  /** A button that removes its own row hands the focus to the foot of its list. */
  async #keepFocus(button: HTMLElement, change: Promise<void>): Promise<void> {
    const list = button.closest("[data-effects], [data-list]");
    await change;
    const lost = list?.ownerDocument.activeElement === list?.ownerDocument.body;
    if (lost) list?.querySelector<HTMLElement>(":scope > .m-row > :is(button, select)")?.focus();
  }

  #listAt = (path: string): unknown[] => valueAt(this.#draft.values, path) as unknown[];

  #add(...[path, entries]: Addition): Promise<void> {
    return this.#save([this.#draft.set(path, withEntries(this.#listAt(path), entries))]);
  }

  async #addDefinition(uuid: string, spot: Spot): Promise<void> {
    const { definition, rules, type } = this.#draft;
    const dropped = await definitionAt(uuid);
    if (!dropped) return announce("warn", text("MALADY.item.notAnItem"));
    const addition = dropped.uuid !== definition.uuid && rules.takes?.(this.#draft.values, dropped, spot);
    if (addition) await this.#add(...addition);
    else announce("warn", text(`MALADY.item.noPlace.${type}`, { name: dropped.name }));
  }

  async dropped(event: DragEvent): Promise<void> {
    const target = event.target as Element;
    const { uuid } = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as { uuid?: string };
    // In the description, a drop makes a link.
    if (!uuid || !this.editing || target.closest("prose-mirror")) return;
    event.preventDefault();
    event.stopPropagation();
    await this.#addDefinition(uuid, spotOf(target));
  }

  /** A picker offers definitions by uuid, and plain choices by id. */
  async #pick(picker: HTMLInputElement): Promise<void> {
    const [{ value }, spot] = [picker, spotOf(picker)];
    picker.value = "";
    if (value.includes(".")) await this.#addDefinition(value, spot);
    else if (value) await this.#add(spot.path, [value]);
  }

  editEffects(button: HTMLElement): Promise<void> {
    return this.#keepFocus(button, this.#save(this.#take(button as HTMLInputElement)));
  }

  removeEntry(button: HTMLElement): Promise<void> {
    const { path = "", index } = button.dataset;
    return this.#keepFocus(button, this.#save([this.#draft.set(path, this.#listAt(path).toSpliced(Number(index), 1))]));
  }

  async writeEntry(button: HTMLElement): Promise<void> {
    const [draft, { path }, list] = [this.#draft, spotOf(button), button.closest("[data-list]")!];
    const field = Object.values(draft.rules.form(draft.sound))
      .flat()
      .find(({ id }) => id === path);
    await this.#save([draft.set(path, [...this.#listAt(path), field?.list?.blank?.()])]);
    const fold = [...list.querySelectorAll("details")].at(-1);
    fold?.toggleAttribute("open", true);
    fold?.querySelector("input")?.select();
  }

  async copyCode(): Promise<void> {
    await this.#draft.save();
    const code = inlineCode(this.#draft);
    await game.clipboard.copyPlainText(code);
    announce("info", text("MALADY.item.copied", { code }));
  }

  /** Nothing is given while the sheet shows anything but what is stored. */
  async giveToSelected(give: typeof giveDefinition): Promise<void> {
    await this.#draft.save();
    void this.#sheet.render();
    const unsaved = unsavedText(this.#draft);
    if (unsaved) announce("warn", unsaved);
    else await give(selectedActors(), this.#draft.definition);
  }
}
