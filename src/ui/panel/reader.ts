import { translator } from "../../foundry/messages.ts";
import { rulesTime } from "../../foundry/world/dates.ts";
import { viewerFor } from "../../foundry/world/sight.ts";
import type { Patient } from "../../rules/afflictions/patient.ts";
import { isDead } from "../../rules/engine/entity.ts";
import { type Label, nameOf } from "../../rules/engine/labels.ts";
import { redactLabel } from "../../rules/engine/secrets.ts";
import { timeOf } from "../../rules/engine/transaction.ts";
import { dateAndWhen } from "../dates.ts";
import { when } from "../text.ts";

/** One user's reading of one unit. It keeps their secrets from them, and knows when the clock has made it stale. */
export class Reader<Self extends Patient = Patient> {
  readonly actor: Actor.Implementation;
  readonly unit: Self;
  readonly gm = game.user.isGM;
  /** Whether the user may change stored numbers and Items. */
  readonly edits: boolean;
  /** Whether the user may send commands, as the unit's owner or as the GM. */
  readonly acts: boolean;
  readonly rules: boolean;
  /** The other units that it names or directs. */
  readonly others = new Set<string>();
  readonly #viewer = viewerFor(game.user);
  readonly #timed: (() => boolean)[] = [];

  constructor(actor: Actor.Implementation, unit: Self, editable: boolean) {
    this.actor = actor;
    this.unit = unit;
    this.edits = editable;
    this.acts = editable && !actor.pack && !isDead(this.unit);
    this.rules = this.acts && this.gm;
  }

  sees(unit: string): boolean {
    this.others.add(unit);
    return this.gm || this.#viewer.sight(unit) !== "hidden";
  }

  /** As much of a label as this user may know, for a sentence to word. */
  known(label: Label): Label {
    if ("unit" in label) this.others.add(label.unit);
    return this.gm ? label : redactLabel(label, (id) => this.#viewer.sight(id));
  }

  name(label: Label): string {
    return nameOf(this.known(label), translator);
  }

  /** Reads something that follows the clock. */
  timed<Value extends string | boolean>(read: () => Value): Value {
    const value = read();
    this.#timed.push(() => read() !== value);
    return value;
  }

  /** The time on the patient's own clock, which may stand still. */
  get now(): number {
    return timeOf(this.unit, rulesTime());
  }

  /** A moment on that clock. While it stands still, what is to come has no date. */
  due(at: number): string {
    return this.timed(() =>
      (this.unit.still || this.unit.state.paused || this.now !== rulesTime() ? when : dateAndWhen)(at, this.now),
    );
  }

  /** A moment of the world's past. */
  past(at: number): string {
    return this.timed(() => dateAndWhen(at));
  }

  get stale(): boolean {
    return this.#timed.some((changed) => changed());
  }
}
