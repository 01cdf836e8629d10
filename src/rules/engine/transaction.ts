import { dequal } from "dequal/lite";
import type { Affliction } from "../afflictions/fields.ts";
import type { Die, Formula } from "./dice.ts";
import type { Calendar } from "./duration.ts";
import type { Condition } from "../afflictions/effects.ts";
import { type EventDetails, type EventKind, fold, type GameEvent } from "./events.ts";
import type { Usable } from "../skirmish/items.ts";
import { refuse } from "./refusal.ts";
import { FORMAT, type Pace } from "./terms.ts";
import { copyState, type Unit } from "../skirmish/unit.ts";

export interface Settings {
  checkDice: Formula;
  damagePerWound: number;
  pace: Record<Unit["type"], Pace>;
  calendar: Calendar;
}

/** A disease that the GM lets spread through a group of NPCs. */
export interface Outbreak {
  members: readonly string[];
  /** Contacts that each contagious member makes in a day. */
  contacts: number;
  endsAt: number;
}

/** All that the rules may ask of their host. They change none of it. */
export interface World {
  now: number;
  settings: Settings;
  die: Die;
  newId(): string;
  unit(id: string): Unit | undefined;
  /** Where a unit stands among the rest, for steps that are due at the same moment. Without it they go by id. */
  place?(id: string): number;
  /** The units that this one charms, dominates or grapples. */
  captives(id: string): Iterable<string>;
  item(unit: string, id: string): Usable | undefined;
  affliction(uuid: string): Affliction | undefined;
  condition(id: string): Condition | undefined;
  outbreak(unit: string, key: string): Outbreak | undefined;
  /** In squares; undefined when the two share no scene. */
  distance(one: string, other: string): number | undefined;
  /** The name of a case that the rules start by themselves. */
  caseName(key: "infection" | "poison" | "toxify"): string;
}

/** A token's move, in squares. */
export interface Move {
  unit: string;
  x: number;
  y: number;
}

export interface Result {
  /** Only the units that changed. */
  units: Unit[];
  events: GameEvent[];
  moves: Move[];
  /** Units whose data broke a rule's run. They are left as they were. */
  faults: { unit: string; error: unknown }[];
}

const MOST_EVENTS = 100_000;

/** One job's scratch copy of the world. Rules change the copies freely; a refusal throws them all away. */
export class Transaction {
  readonly world: World;
  /** The date of what is being played: a step's due time, or the present. */
  at: number;
  events: GameEvent[] = [];
  readonly moves: Move[] = [];
  readonly #faults = new Map<string, unknown>();
  readonly #copies = new Map<string, { before: Unit; unit: Unit }>();
  readonly #named: Map<string, number>;
  readonly #tallies = new Map<object, number>();
  #foldAt = MOST_EVENTS;

  constructor(world: World, named: readonly string[] = []) {
    this.world = world;
    this.at = world.now;
    this.#named = new Map(named.map((id, index) => [id, index - named.length]));
  }

  /** The units that a command names go first, in its order. */
  placeOf(id: string): number {
    return this.#named.get(id) ?? this.world.place?.(id) ?? 0;
  }

  /** Counts the times that something has come up in this job. */
  tally(what: object): number {
    const times = (this.#tallies.get(what) ?? 0) + 1;
    this.#tallies.set(what, times);
    return times;
  }

  /** Keeps the events of an advance of any length within bounds. */
  trimEvents(): void {
    if (this.events.length < this.#foldAt) return;
    this.events = fold(this.events);
    this.#foldAt = this.events.length + MOST_EVENTS;
  }

  find(id: string): Unit | undefined {
    const copy = this.#copies.get(id);
    if (copy || this.#faults.has(id)) return copy?.unit;
    const before = this.world.unit(id);
    if (!before) return undefined;
    if (before.state.format > FORMAT) refuse("newerUnit", { unit: { unit: id } });
    const { type, stats, stamina, state, gear, areas, hazards, still } = before;
    const unit = { id, type, stats, stamina, state: copyState(state), gear, areas, hazards, still, profile: undefined };
    this.#copies.set(id, { before, unit });
    return unit;
  }

  take(id: string): Unit {
    return this.find(id) ?? refuse("noUnit");
  }

  get units(): Unit[] {
    return Array.from(this.#copies.values(), ({ unit }) => unit);
  }

  /** The time on a unit's own clock, from which its new due times count. */
  timeOf(unit: Unit): number {
    return unit.state.stoppedAt ?? this.at;
  }

  tell(kind: EventKind, unit: Unit, details?: EventDetails): GameEvent {
    const event = { kind, unit: unit.id, at: this.at, ...details };
    this.events.push(event);
    return event;
  }

  /** Plays something for one unit among many, so that its fault does not stop the rest. */
  guard(id: string, play: (unit: Unit) => void): void {
    try {
      const unit = this.find(id);
      if (unit) play(unit);
    } catch (error) {
      this.#faults.set(id, error);
      this.#copies.delete(id);
    }
  }

  /** A unit as the world has it, with no copy made. One that cannot be read is a fault. */
  peek(id: string): Unit | undefined {
    try {
      return this.world.unit(id);
    } catch (error) {
      this.#faults.set(id, error);
      return undefined;
    }
  }

  /** Lets the units that had a fault start again from what the world has. */
  forgetFaults(): void {
    if (this.#faults.size) this.events = this.events.filter(({ unit }) => !this.#faults.has(unit));
    this.#faults.clear();
  }

  result(): Result {
    const units: Unit[] = [];
    for (const { before, unit } of this.#copies.values()) {
      if (before.stamina !== unit.stamina || !dequal(before.state, unit.state)) units.push(unit);
    }
    return {
      units,
      events: this.#faults.size ? this.events.filter(({ unit }) => !this.#faults.has(unit)) : this.events,
      moves: this.moves,
      faults: Array.from(this.#faults, ([unit, error]) => ({ unit, error })),
    };
  }
}
