import { refusal } from "../../foundry/messages.ts";
import { actorOf, unitOf } from "../../foundry/world/units.ts";
import type { Command } from "../../rules/skirmish/commands/index.ts";
import { typedNumber } from "../../ui/effects-editor.ts";
import { send } from "../../ui/play/send.ts";

/** A button or field of the sheet, with the unit and the row that it sits in. */
export class Control {
  readonly element: HTMLInputElement;
  /** The sheet's own actor, or one that it directs. */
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

  get item(): Item.Implementation {
    const item = this.actor.items.get(this.ref);
    if (!item) throw refusal("noItem");
    return item;
  }

  /** The time on the unit's own clock, which may stand still. */
  get now(): number {
    return unitOf(this.actor).state.stoppedAt ?? game.time.worldTime;
  }

  /** A field of its form that is read only when a button is pressed. */
  draft(name: string): HTMLInputElement {
    return this.element.closest("[data-form]")!.querySelector(`[data-draft="${name}"]`)!;
  }

  send(command: Command): Promise<boolean> {
    return send(this.actor, command);
  }
}

export type Handlers = Record<string, (control: Control) => unknown>;
