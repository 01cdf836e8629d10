import { stepId } from "../engine/entity.ts";
import { heldStep } from "../engine/pace.ts";
import type { HOLDABLE } from "../engine/steps.ts";
import type { Settings } from "../engine/transaction.ts";
import { symptomText } from "./cases.ts";
import type { Patient } from "./patient.ts";
import { knownCases, seemsPaused } from "./secrets.ts";
import { type Case, isRunning } from "./state.ts";
import { courseTargetOf, healingBase, healingTargetOf } from "./targets.ts";

export function caseReport(patient: Patient, illness: Case, gm: boolean) {
  const { affliction, healingRate, level } = illness;
  const tested = isRunning(illness) && healingRate !== null;
  return {
    id: illness.id,
    name: gm || illness.diagnosed ? affliction.name : null,
    alias: affliction.alias,
    symptoms: symptomText(illness),
    diagnosed: illness.diagnosed,
    phase: illness.phase,
    stage: affliction.kind === "staged" && illness.phase === "symptomatic" ? illness.stage : null,
    healingRate,
    level,
    courseTarget: tested ? courseTargetOf(patient, illness) : null,
    healingTarget: tested && level !== null ? healingTargetOf(patient, illness) : null,
    courseBonus: illness.courseBonus,
    proposedBonus: illness.proposedBonus,
    requested: illness.requested,
    onsetAt: illness.onsetAt,
    outcomeAt: gm ? illness.outcomeAt : null,
    treatedAt: illness.treatedAt,
    source: gm ? illness.source || null : null,
  };
}

/** What a macro is told of any patient. */
export function patientReport(patient: Patient, now: number, settings: Settings, gm: boolean) {
  const { state } = patient;
  const held = heldStep(patient, now, settings);
  return {
    healingBase: healingBase(patient),
    traumas: state.traumas.map(({ trauma }) => trauma.name).sort(),
    regimen: state.regimen,
    medicines: state.medicines.map(({ medicine }) => medicine.name).sort(),
    paused: seemsPaused(patient, gm),
    held: (held?.kind ?? null) as (typeof HOLDABLE)[number] | null,
    /** What `resolve` takes as its `step`. */
    step: held ? stepId(patient, held) : null,
    cases: Object.fromEntries(
      knownCases(patient, gm).map((illness) => [
        gm || illness.diagnosed ? illness.affliction.key : illness.id,
        caseReport(patient, illness, gm),
      ]),
    ),
  };
}
