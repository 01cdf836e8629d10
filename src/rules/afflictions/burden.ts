import { INFECTION, isPoisonKind } from "./definition.ts";
import { type Effect, keyFor, lasts } from "./effects.ts";
import type { Stage } from "./fields.ts";
import type { Aid, Burden, Patient, SteadyBurden, Symptoms } from "./patient.ts";
import { fatigueOf } from "./reaction.ts";
import { type Case, caseLabel, type PatientState } from "./state.ts";

const MARKERS = {
  disease: "disease",
  maladiction: "curse",
  poison: "poison",
  other: undefined,
  "": undefined,
} as const;
const NONE: readonly never[] = [];

/** The status that a symptomatic case shows. */
export function statusOfCase({ affliction }: Case): Symptoms["marker"] {
  if (affliction.key === INFECTION) return "infection";
  return isPoisonKind(affliction) ? (affliction.kind as "poison" | "toxify") : MARKERS[affliction.subtype];
}

export const stageOf = ({ affliction, stage }: Case): Stage | undefined => affliction.stages[stage - 1];

export function symptomsOf(illness: Case): Symptoms {
  const { id, affliction, shock, drain, bites } = illness;
  const stage = stageOf(illness);
  const effects = affliction.onset.filter(lasts);
  if (bites)
    for (const effect of affliction.onWound.filter(lasts)) effects.push({ ...effect, change: effect.change * bites });
  if (stage) effects.push(...stage.effects.filter(lasts));
  const [source, marker] = [caseLabel(illness), statusOfCase(illness)];
  return { id, source, marker, shock, drain, effects, conditions: stage?.conditions ?? NONE };
}

function derive({ cases, traumas, medicines }: PatientState): NonNullable<Patient["burden"]> {
  const [symptoms, aids]: [Symptoms[], Aid[]] = [[], []];
  function add(own: Symptoms, endsAt: number | null): void {
    symptoms.push(own);
    for (const effect of own.effects) if (effect.aid) aids.push({ effect, source: own.source, endsAt });
  }
  const plain = (id: string, { name, effects }: { name: string; effects: Effect[] }): Symptoms => ({
    id,
    source: { name },
    marker: undefined,
    shock: "none",
    drain: 0,
    effects: effects.filter(lasts),
    conditions: NONE,
  });
  for (const { id, trauma, endsAt } of traumas) add(plain(id, trauma), endsAt);
  for (const illness of cases) if (illness.phase === "symptomatic") add(symptomsOf(illness), null);
  for (const { medicine, endsAt } of medicines) add(plain(keyFor(medicine), medicine), endsAt);
  return { symptoms, aids, cases, traumas, medicines };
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
