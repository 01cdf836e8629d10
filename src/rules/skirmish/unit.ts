import * as z from "zod";
import { Condition, effects, Trauma } from "../afflictions/effects.ts";
import { type Affliction, AfflictionFields } from "../afflictions/fields.ts";
import { ATTRIBUTES, PHASES, RESISTED, SHOCKS } from "../afflictions/terms.ts";
import { address, count, flag, oneOrNone, signed, time, word } from "../engine/fields.ts";
import type { CaseTag, Label } from "../engine/labels.ts";
import { FORMAT, LIMITS, PACES, recordOf } from "../engine/terms.ts";
import type { Gear } from "./items.ts";
import type { Profile } from "./profile.ts";
import type { StatusId } from "./statuses.ts";
import { INJURIES } from "./terms.ts";

const rows = <Shape extends z.ZodRawShape>(shape: Shape) => z.array(z.object(shape)).default([]);
const moment = z.number().default(0);
const optionalCount = count.nullable().default(null);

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

export const Case = z.object({
  /** Random, so that a player learns nothing from it. */
  id: word,
  affliction: AfflictionFields,
  /** The Item that it was copied from. */
  item: address,
  /** The unit or region that it came from. */
  source: address,
  phase: z.enum(PHASES).default("incubating"),
  /** Whether it ever reached onset. Until then it is a secret, even once it has ended. */
  appeared: flag,
  diagnosed: flag,
  healingRate: optionalCount,
  level: optionalCount,
  /** Whether the first Course Test is past, and the reaction has begun. */
  reacting: flag,
  shock: z.enum(SHOCKS).default("none"),
  /** Wounds that a poison has dealt. */
  bites: count.default(0),
  courseBonus: signed.default(0),
  courseModifier: signed.default(0),
  healingModifier: signed.default(0),
  requested: flag,
  proposedBonus: optionalCount,
  /** Physicians who have tried, and when each may try again. */
  attempts: rows({ physician: address, at: moment }),
  treatedAt: time,
  contractedAt: moment,
  endedAt: time,
  wakeAt: time,
  onsetAt: time,
  outcomeAt: time,
  /** The next Course Test or Poison roll. */
  testAt: time,
  healingAt: time,
  spreadAt: time,
  history: rows({ at: moment, rate: count.default(0), treated: flag }),
});
export type Case = z.output<typeof Case>;

/** A unit's live state. With Stamina, it is all that the rules write. */
export const State = z.object({
  format: count.default(FORMAT),
  wounds: z.int().min(0).default(0),
  /** Statuses that are set, as opposed to those that follow from something else. */
  statuses: rows({ id: word, source: address }),
  counters: rows({ id: word, count: z.int().min(0).default(0), source: address }),
  /** Copies of the home-made conditions among the counters. */
  conditions: z.array(Condition).default([]),
  injuries: rows({ id: z.enum(INJURIES).default("bleed"), dressed: flag }),
  lost: rows({ appendage: word, effects }),
  traumas: rows({ id: word, trauma: Trauma, endsAt: time }),
  cases: z.array(Case).default([]),
  /** Keys of afflictions. */
  immunities: z.array(word).default([]),
  /** Contagion tests still to be rolled. */
  exposures: rows({
    number: count.default(0),
    affliction: AfflictionFields,
    item: address,
    source: address,
    at: moment,
  }),
  timesExposed: count.default(0),
  /** The regions whose affliction it stands in, and when each strikes next. */
  hazards: rows({ id: address, at: time }),
  /** Hits that wait for the choice to Dodge. */
  incoming: rows({ id: word, attacker: address, item: word, total: z.int().default(0) }),
  spent: rows({ item: word, count: count.default(0) }),
  /** The last round that it started and ended, in each of its fights. */
  fights: rows({ id: word, started: count.default(0), ended: count.default(0) }),
  /** The face of Fear's d8 while the move is still to be made. */
  fleeing: optionalCount,
  countersAt: time,
  turnAt: time,
  injuryTestAt: time,
  /** When it may next give first aid, and have its injuries dressed by it. */
  aidAt: time,
  dressingAt: time,
  /** The step that the table has been told is held, and its due time. */
  heldStep: word,
  heldAt: time,
  paused: flag,
  /** When its clock stopped, for whatever reason. */
  stoppedAt: time,
});
export type State = z.output<typeof State>;

/** A region that exposes or afflicts whoever stands in it. */
export interface Hazard {
  id: string;
  affliction: Affliction;
  item: string;
  /** A period; blank to strike only on entering. */
  interval: string;
}

export interface Unit {
  id: string;
  type: "character" | "npc";
  stats: Stats;
  stamina: number;
  state: State;
  gear: readonly Pick<Gear, "name" | "effects" | "equipped" | "magical" | "prosthetic">[];
  /** Statuses of the areas that it stands in. */
  areas: readonly StatusId[];
  hazards: readonly Hazard[];
  /** A template, or an actor in a compendium (6.7). */
  still: boolean;
  /** Kept between changes; `settle` drops it. */
  profile?: Profile;
}

const copyRows = <Row extends object>(list: Row[]): Row[] => list.map((row) => ({ ...row }));

/**
 * A copy that the rules can change. Definitions, and lists of words, are shared with the original: the rules replace
 * those and never change them. A deep copy would cost more than a month of Course Tests.
 */
export const copyState = (state: State): State => ({
  ...state,
  statuses: copyRows(state.statuses),
  counters: copyRows(state.counters),
  injuries: copyRows(state.injuries),
  lost: copyRows(state.lost),
  traumas: copyRows(state.traumas),
  cases: state.cases.map((illness) => ({
    ...illness,
    attempts: copyRows(illness.attempts),
    history: copyRows(illness.history),
  })),
  exposures: copyRows(state.exposures),
  hazards: copyRows(state.hazards),
  incoming: copyRows(state.incoming),
  spent: copyRows(state.spent),
  fights: copyRows(state.fights),
});

export const isRunning = ({ phase }: Case): boolean => phase !== "recovered" && phase !== "fatal";
export const isSet = (state: State, id: StatusId): boolean => state.statuses.some((status) => status.id === id);
export const isDead = (unit: Unit): boolean => isSet(unit.state, "dead");
export const inFight = (unit: Unit): boolean => unit.state.fights.length > 0;
export const countOf = (state: State, id: string): number =>
  state.counters.find((counter) => counter.id === id)?.count ?? 0;

export const runningCase = (state: State, key: string): Case | undefined =>
  state.cases.find((illness) => isRunning(illness) && illness.affliction.key === key);

const tagOf = ({ id, affliction: { key, name, alias }, diagnosed }: Case): CaseTag => ({
  id,
  key,
  name,
  alias,
  diagnosed,
});
export const caseLabel = (illness: Case): Label => ({ case: tagOf(illness) });
