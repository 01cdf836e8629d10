import { joined, NONE } from "../engine/rows.ts";
import { keyOf } from "../engine/terms.ts";
import { steadyBurdenOf } from "./burden.ts";
import type { Effect } from "./effects.ts";
import type { Affliction } from "./fields.ts";
import type { Aid, Patient } from "./patient.ts";
import type { Regimen } from "./terms.ts";

/** Rule 9.1. */
export const REGIMEN_BONUS: Record<Regimen, number> = { straining: -10, active: 0, resting: 5, nursed: 10 };

// "Body fluid" and "bodyFluid" are one word.
const bare = (word: string): string => keyOf(word).replaceAll("-", "");

/** Rule 9.2. */
export function isAgainst({ against }: Effect, { key, subtype, transmission, tags }: Affliction): boolean {
  const marks = against.length ? [key, subtype, transmission, ...tags].map(bare) : [];
  return !against.length || against.some((word) => marks.includes(bare(word)));
}

/** The aids of one sort that a patient has against an affliction. */
export function aidsAgainst(patient: Patient, affliction: Affliction, sort: "course" | "exposure"): readonly Aid[] {
  const aids = joined(steadyBurdenOf(patient).aids, patient.body.aids?.(patient) ?? NONE);
  return aids.length ? aids.filter(({ effect }) => effect.aid === sort && isAgainst(effect, affliction)) : NONE;
}

export function sumOf(aids: readonly Aid[]): number {
  let sum = 0;
  for (const { effect } of aids) sum += effect.change;
  return sum;
}

/** What the regimen and the aids add to Course and Healing targets, and a fifth of it to later saves. */
export const careAgainst = (patient: Patient, affliction: Affliction): number =>
  REGIMEN_BONUS[patient.state.regimen] + sumOf(aidsAgainst(patient, affliction, "course"));
