import { translator } from "../../foundry/messages.ts";
import { viewerFor } from "../../foundry/world/sight.ts";
import { unitOf } from "../../foundry/world/units.ts";
import { isDead } from "../../rules/engine/entity.ts";
import { type Label, nameOf } from "../../rules/engine/labels.ts";
import { redactLabel } from "../../rules/engine/secrets.ts";
import type { Unit } from "../../rules/skirmish/unit.ts";
import { when } from "../../ui/text.ts";

/** One user's reading of one unit. It keeps their secrets from them, and knows when the clock has made it stale. */
export class Reader {
  readonly actor: Actor.Implementation;
  readonly unit: Unit;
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

  constructor(actor: Actor.Implementation, editable: boolean) {
    this.actor = actor;
    this.unit = unitOf(actor);
    this.edits = editable;
    this.acts = editable && !actor.pack && !isDead(this.unit);
    this.rules = this.acts && this.gm;
  }

  sees(unit: string): boolean {
    this.others.add(unit);
    return this.gm || this.#viewer.sight(unit) !== "hidden";
  }

  name(label: Label): string {
    if ("unit" in label) this.others.add(label.unit);
    return nameOf(this.gm ? label : redactLabel(label, (id) => this.#viewer.sight(id)), translator);
  }

  /** Reads something that follows the clock. */
  timed<Value extends string | boolean>(read: () => Value): Value {
    const value = read();
    this.#timed.push(() => read() !== value);
    return value;
  }

  /** A moment on the unit's own clock, which may stand still. */
  due(at: number): string {
    return this.timed(() => when(at, this.unit.state.stoppedAt ?? game.time.worldTime));
  }

  /** A moment of the world's past. */
  past(at: number): string {
    return this.timed(() => when(at));
  }

  get stale(): boolean {
    return this.#timed.some((changed) => changed());
  }
}
