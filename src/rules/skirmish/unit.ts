import * as z from "zod";
import { Condition, effects } from "../afflictions/effects.ts";
import type { Aid, Patient, PatientWorld, SteadyBurden } from "../afflictions/patient.ts";
import { PatientState } from "../afflictions/state.ts";
import { type Attribute, ATTRIBUTES, RESISTED, type Shock } from "../afflictions/terms.ts";
import { address, count, flag, oneOrNone, signed, time, word } from "../engine/fields.ts";
import type { Label } from "../engine/labels.ts";
import { rows, type WithFixedLists } from "../engine/rows.ts";
import { LIMITS, PACES, recordOf } from "../engine/terms.ts";
import type { Transaction } from "../engine/transaction.ts";
import type { Gear, Usable } from "./items.ts";
import type { Ban, Change, StatusId } from "./statuses.ts";
import { INJURIES } from "./terms.ts";

export const Stats = z.object({
  attributes: z.object(recordOf(ATTRIBUTES, () => count.default(10))).prefault({}),
  health: count.min(1).max(LIMITS.health).default(6),
  speed: count.default(6),
  stamina: z.object({ value: count.default(6), max: count.default(6) }).prefault({}),
  mana: count.default(0),
  accuracy: signed.default(0),
  evasion: signed.default(0),
  armor: signed.default(0),
  resistances: z.object(recordOf(RESISTED, () => signed.default(0))).prefault({}),
  physician: count.default(0),
  pace: oneOrNone(PACES),
  /** The trait that lets a blind unit pick targets beyond melee range. */
  blindsight: flag,
});
export type Stats = z.output<typeof Stats>;

const BodyState = z.object({
  wounds: z.int().min(0).default(0),
  /** Wounds taken while Injury Healing Tests were overdue, which those tests do not know of (2.9). */
  laterWounds: rows({ count: z.int().default(0), at: z.number().default(0) }),
  /** Statuses that are set, as opposed to those that follow from something else. */
  statuses: rows({ id: word, source: address }),
  counters: rows({ id: word, count: z.int().min(0).default(0), source: address }),
  /** Copies of the home-made conditions among the counters. */
  conditions: z.array(Condition).default([]),
  /** `at` is when it was last left undressed. */
  injuries: rows({ id: z.enum(INJURIES).default("bleed"), dressed: flag, at: time }),
  lost: rows({ appendage: word, effects }),
  /** Hits that wait for the choice to Dodge. */
  incoming: rows({
    id: word,
    attacker: address,
    item: word,
    total: z.int().default(0),
    needs: z.array(address).default([]),
    at: z.number().default(0),
  }),
  spent: rows({ item: word, count: count.default(0) }),
  /** The face of Fear's d8 while the move is still to be made. */
  fleeing: count.nullable().default(null),
  countersAt: time,
  injuryTestAt: time,
  /** When it may next give first aid, and have its injuries dressed by it. */
  aidAt: time,
  dressingAt: time,
});

/** A unit's live state. With Stamina, it is all that the rules write. */
export const State = PatientState.extend(BodyState.shape);
export type State = PatientState & WithFixedLists<z.output<typeof BodyState>>;

export interface Modifier {
  change: Change;
  source: Label;
}

/** All that a profile follows from. None of it is ever changed in place. */
export type Causes = Pick<Unit, "stats" | "gear" | "areas"> &
  Pick<State, "wounds" | "statuses" | "counters" | "conditions" | "injuries" | "lost"> & { burden: SteadyBurden };

/** All that follows from a unit's state. Nothing here is stored. */
export interface Profile {
  from: Causes;
  /** Statuses that have a cause of their own, with that cause. Fatigue is not among them: see `causesOf`. */
  causes: Map<string, Label>;
  /** The causes, and all that they imply. */
  statuses: ReadonlySet<string>;
  modifiers: readonly Modifier[];
  bans: readonly { ban: Ban; source: Label; status?: string }[];
  fails: readonly { attribute: Attribute; source: Label }[];
  aids: readonly Aid[];
  shock: Shock;
  health: number;
  /** Every Course Test asks for these two scores. */
  endurance: number;
  will: number;
  dead: boolean;
  /** The statuses that will wound it at the start of its turn, in order. */
  wounding: readonly StatusId[];
  /** The status that lays it Prone. */
  felledBy: StatusId | undefined;
  /** For each lost appendage, the name of the prosthetic that stands in for it. */
  prosthetics: readonly (string | undefined)[];
}

/** A patient of our own game. */
export interface Unit extends Patient {
  stats: Stats;
  stamina: number;
  state: State;
  gear: readonly Pick<Gear, "name" | "effects" | "equipped" | "magical" | "prosthetic">[];
  /** Statuses of the areas that it stands in. */
  areas: readonly StatusId[];
  /** `profileOf` keeps its last answer here. */
  profile?: Profile;
}

export interface World extends PatientWorld<Unit> {
  /** The units that this one charms, dominates or grapples. */
  captives(id: string): Iterable<string>;
  item(unit: string, id: string): Usable | undefined;
  condition(key: string): Condition | undefined;
  /** In squares; undefined when the two share no scene. */
  distance(one: string, other: string): number | undefined;
  /** The name of a case that the rules start by themselves. */
  caseName(key: "infection" | "poison" | "toxify"): string;
}

export type UnitTx = Transaction<Unit, World>;

export function isSet({ statuses }: Pick<State, "statuses">, id: StatusId): boolean {
  for (const status of statuses) if (status.id === id) return true;
  return false;
}

export const countOf = ({ counters }: Pick<State, "counters">, id: string): number =>
  counters.find((counter) => counter.id === id)?.count ?? 0;
