import { joined, NONE } from "../engine/rows.ts";
import { INFECTION, isPoisonKind } from "./definition.ts";
import { type Effect, keyFor, lasts } from "./effects.ts";
import type { Stage } from "./fields.ts";
import type { Burden, Patient, SteadyBurden, Symptoms } from "./patient.ts";
import { fatigueOf } from "./reaction.ts";
import { type Case, caseLabel, type PatientState } from "./state.ts";

const MARKERS = {
  disease: "disease",
  maladiction: "curse",
  poison: "poison",
  other: undefined,
  "": undefined,
} as const;

/** The status that a symptomatic case shows. */
export function statusOfCase({ affliction }: Case): Symptoms["marker"] {
  if (affliction.key === INFECTION) return "infection";
  return isPoisonKind(affliction) ? (affliction.kind as "poison" | "toxify") : MARKERS[affliction.subtype];
}

export const stageOf = ({ affliction, stage }: Case): Stage | undefined => affliction.stages[stage - 1];

const lasting = (effects: readonly Effect[]): readonly Effect[] => (effects.length ? effects.filter(lasts) : NONE);

export function symptomsOf(illness: Case): Symptoms {
  const { id, affliction, shock, drain, bites } = illness;
  const stage = stageOf(illness);
  const bitten = bites ? lasting(affliction.onWound).map((one) => ({ ...one, change: one.change * bites })) : NONE;
  const effects = joined(joined(lasting(affliction.onset), bitten), lasting(stage?.effects ?? NONE));
  const conditions = stage?.conditions ?? NONE;
  return { id, source: caseLabel(illness), marker: statusOfCase(illness), shock, drain, effects, conditions };
}

const plainSymptoms = (id: string, { name, effects }: { name: string; effects: Effect[] }): Symptoms => ({
  id,
  source: { name },
  marker: undefined,
  shock: "none",
  drain: 0,
  effects: lasting(effects),
  conditions: NONE,
});

function add(burden: SteadyBurden, own: Symptoms, endsAt: number | null): void {
  burden.symptoms = joined(burden.symptoms, [own]);
  for (const effect of own.effects)
    if (effect.aid) burden.aids = joined(burden.aids, [{ effect, source: own.source, endsAt }]);
}

function derive({ cases, traumas, medicines }: PatientState): NonNullable<Patient["burden"]> {
  const burden = { symptoms: NONE, aids: NONE, cases, traumas, medicines };
  for (const { id, trauma, endsAt } of traumas) add(burden, plainSymptoms(id, trauma), endsAt);
  for (const illness of cases) if (illness.phase === "symptomatic") add(burden, symptomsOf(illness), null);
  for (const { medicine, endsAt } of medicines) add(burden, plainSymptoms(keyFor(medicine), medicine), endsAt);
  return burden;
}

/** The answer is the same object until it changes, so a Body can keep what it derives from it. */
export function steadyBurdenOf(patient: Patient): SteadyBurden {
  const { burden, state } = patient;
  const holds =
    burden?.cases === state.cases && burden.traumas === state.traumas && burden.medicines === state.medicines;
  return holds ? burden : (patient.burden = derive(state));
}

export function burdenOf(patient: Patient): Burden {
  const { symptoms, aids } = steadyBurdenOf(patient);
  const fatigue = new Map(patient.state.cases.map((illness) => [illness.id, fatigueOf(illness)]));
  return { aids, symptoms: symptoms.map((own) => ({ ...own, fatigue: fatigue.get(own.id) ?? 0 })) };
}
