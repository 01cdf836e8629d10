import * as z from "zod";
import { ClockState } from "../engine/entity.ts";
import { address, count, flag, signed, time, word } from "../engine/fields.ts";
import type { Label } from "../engine/labels.ts";
import { rows, type WithFixedLists } from "../engine/rows.ts";
import { Medicine, Trauma } from "./effects.ts";
import { AfflictionFields } from "./fields.ts";
import { PHASES, REGIMENS, SHOCKS } from "./terms.ts";

const moment = z.number().default(0);
const optionalCount = count.nullable().default(null);

/** One patient's one bout of an affliction. */
export const Case = z.object({
  /** Random, so that a player learns nothing from it. */
  id: word,
  affliction: AfflictionFields,
  /** The document that the definition was copied from. */
  item: address,
  /** The patient or region that it came from. */
  source: address,
  phase: z.enum(PHASES).default("incubating"),
  /** Whether it ever reached onset. Until then it is a secret, even once it has ended. */
  appeared: flag,
  diagnosed: flag,
  /** It is the return of an earlier bout, and so does not incubate (10.4). */
  relapsed: flag,
  healingRate: optionalCount,
  level: optionalCount,
  /** Whether the first Course Test is past, and the reaction has begun. */
  reacting: flag,
  shock: z.enum(SHOCKS).default("none"),
  /** Wounds that a poison has dealt. */
  bites: count.default(0),
  /** The stage that it is at, or will enter at onset. */
  stage: count.default(1),
  drain: z.int().min(0).default(0),
  /** Saves made toward easing it, and how many of the latest were made in a row. */
  successes: count.default(0),
  streak: count.default(0),
  /** Doses of its cure that have counted, and when the last was given. */
  doses: count.default(0),
  dosedAt: time,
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
  /** The next Course Test, Poison roll or stage step. */
  testAt: time,
  healingAt: time,
  /** It runs among a place's people, so an NPC rolls every test of it (11.3). */
  unattended: flag,
  history: rows({ at: moment, rate: count.default(0), treated: flag }),
});

// A chart grows with every Course Test, so it alone is changed in place.
type CaseFields = WithFixedLists<Omit<z.output<typeof Case>, "history">> & Pick<z.output<typeof Case>, "history">;

/** What a patient's steady Burden follows from. These change only through `changeCase`. */
type Burdening = Pick<CaseFields, "affliction" | "phase" | "diagnosed" | "shock" | "bites" | "stage" | "drain">;

export type Case = Omit<CaseFields, keyof Burdening> & Readonly<Burdening>;

/** All that the affliction rules keep of a patient. A Body may keep more beside it. */
export const PatientState = ClockState.extend({
  cases: z.array(Case).default([]),
  traumas: rows({ id: word, trauma: Trauma, endsAt: time }),
  medicines: rows({ medicine: Medicine, endsAt: time }),
  regimen: z.enum(REGIMENS).default("active"),
  /** A treatment that is no worse than the last needs no answer. */
  alwaysAccepts: flag,
  /** The keys of afflictions that it is immune to for life, and those that it is for a time. */
  immunities: z.array(word).default([]),
  spared: rows({ key: word, endsAt: moment }),
  /** The keys of afflictions that were diagnosed in it, whose next bout is recognised. */
  recognised: z.array(word).default([]),
  /** Contagion tests and first saves still to be rolled. */
  exposures: rows({
    number: count.default(0),
    affliction: AfflictionFields,
    item: address,
    source: address,
    modifier: signed.default(0),
    at: moment,
  }),
  timesExposed: count.default(0),
  /** The hazards that it stands in, and when each strikes next. */
  hazards: rows({ id: address, at: time }),
  /** Its next turn outside a fight (6.2). */
  turnAt: time,
});
export type PatientState = Omit<WithFixedLists<z.output<typeof PatientState>>, "cases"> & { cases: readonly Case[] };
export type Exposure = PatientState["exposures"][number];

/** A copy that the rules can change. It shares definitions and all lists but the charts, as those are replaced and never changed. */
export const copyState = <State extends PatientState>(state: State): State => ({
  ...state,
  cases: state.cases.map((illness) => ({ ...illness, history: illness.history.slice() })),
});

export const isRunning = ({ phase }: Case): boolean => phase !== "recovered" && phase !== "fatal";

export const runningCase = (state: PatientState, key: string): Case | undefined =>
  state.cases.find((illness) => isRunning(illness) && illness.affliction.key === key);

export const caseLabel = ({ id, affliction: { key, name, alias }, diagnosed }: Case): Label => ({
  case: { id, key, name, alias, diagnosed },
});
