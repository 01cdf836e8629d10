import { type Orders, withFeedback } from "../../foundry/commands.ts";
import { refusal } from "../../foundry/messages.ts";
import { rulesTime } from "../../foundry/world/dates.ts";
import { actorOf, unitOf } from "../../foundry/world/units.ts";
import { timeOf } from "../../rules/engine/transaction.ts";
import { typedNumber } from "../effects-editor.ts";
import { send } from "../play/send.ts";
import { actionsOf, type Press } from "../presses.ts";

/** A button or field of a panel or a sheet, with the unit and the row that it sits in. */
export class Control {
  readonly element: HTMLInputElement;
  /** The panel's own actor, or one that it directs. */
  readonly actor: Actor.Implementation;

  constructor(actor: Actor.Implementation, element: HTMLElement) {
    this.element = element as HTMLInputElement;
    const other = element.closest<HTMLElement>("[data-unit]")?.dataset.unit;
    const found = other ? actorOf(other) : actor;
    if (!found) throw refusal("noUnit");
    this.actor = found;
  }

  /** The status, case, trauma or Item of its row. */
  get ref(): string {
    return this.element.closest<HTMLElement>("[data-ref]")?.dataset.ref ?? "";
  }

  /** Anything but a number stays text, which the rules refuse by name. */
  get number(): number {
    return typedNumber(this.element.value) as number;
  }

  /** What a field holds. */
  get value(): string | number | boolean {
    const { type, checked, value } = this.element;
    return type === "checkbox" ? checked : type === "text" ? this.number : value;
  }

  /** The time on the unit's own clock, which may stand still. */
  get now(): number {
    return timeOf(unitOf(this.actor), rulesTime());
  }

  /** A field of its form that is read only when a button is pressed. */
  draft(name: string): HTMLInputElement {
    return this.element.closest("[data-form]")!.querySelector(`[data-draft="${name}"]`)!;
  }

  send(command: Orders[number][1]): Promise<boolean> {
    return send(this.actor, command);
  }
}

export type Handlers = Record<string, (control: Control) => unknown>;

/** An application's `actions`, for one that shows an actor. */
export function actionsFrom(handlers: Handlers): ReturnType<typeof actionsOf> {
  const presses = Object.entries(handlers).map(([name, handler]): [string, Press<{ actor: Actor.Implementation }>] => [
    name,
    ({ actor }, button) => handler(new Control(actor, button)),
  ]);
  return actionsOf(Object.fromEntries(presses));
}

/** Shows what is stored, whether that is what was typed or not. */
function showStored(field: HTMLInputElement): void {
  for (const option of field.querySelectorAll("option")) option.selected = option.defaultSelected;
  if (field.type === "checkbox") field.checked = field.defaultChecked;
  else if (field.type === "text") field.value = field.defaultValue;
}

/** Saves a field that has changed, by the handler that its `data-sets` names. */
export async function saveField(
  handlers: Handlers,
  actor: Actor.Implementation,
  field: HTMLInputElement,
): Promise<void> {
  const { sets = "", effect } = field.dataset;
  const handler = handlers[effect ? "effect" : sets];
  if (!handler) return;
  const typed = field.value;
  // An emptied box is no number, and goes back to the stored one. An effect's counters and a rating can be blank.
  const emptied = field.type === "text" && !typed.trim() && effect !== "counters" && sets !== "rating";
  if (!emptied) await withFeedback((async () => handler(new Control(actor, field)))());
  if (field.value === typed) showStored(field);
}
