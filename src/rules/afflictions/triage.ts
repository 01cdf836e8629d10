import { isDead } from "../engine/entity.ts";
import { subtypeOf } from "./definition.ts";
import { type BodyAilment, type Patient, scoreOf } from "./patient.ts";
import { chanceToCatch } from "./prognosis/catching.ts";
import { caseOdds, prognosisOf } from "./prognosis/index.ts";
import type { OddsSettings } from "./prognosis/trial.ts";
import { type Case, type Exposure, isRunning } from "./state.ts";

/** One thing that is wrong with a patient, and the chance that it alone kills. No chance changes as the clock moves. */
export type Ailment =
  | BodyAilment
  | ({ death: number } & (
      | { kind: "failing"; status: string; turns: number }
      | { kind: "case"; case: Case }
      | { kind: "exposure"; exposure: Exposure; catches: number }
    ));

function deathBy(patient: Patient, illness: Case, now: number, settings: OddsSettings): number {
  if (illness.phase === "dormant" && illness.wakeAt === null) return 0;
  // Judged from its own next date, so that like cases share one answer whenever they began.
  const from = illness.affliction.kind === "course" ? (illness.testAt ?? illness.onsetAt ?? now) : now;
  return caseOdds(patient, illness, from, settings).death;
}

/** Worst first. */
export function ailmentsOf(patient: Patient, now: number, settings: OddsSettings): Ailment[] {
  const { state, body } = patient;
  const ailments: Ailment[] = [];
  if (isDead(patient)) return ailments;
  const failing = body.failing?.(patient, now);
  if (failing) ailments.push({ kind: "failing", death: 1, status: failing.status, turns: failing.turns });
  for (const illness of state.cases.filter(isRunning))
    ailments.push({ kind: "case", death: deathBy(patient, illness, now, settings), case: illness });
  ailments.push(...(body.ailments?.(patient, now, settings) ?? []));
  for (const exposure of state.exposures) {
    const { affliction, modifier } = exposure;
    const scores = { endurance: scoreOf(patient, "endurance"), will: scoreOf(patient, "will") };
    const catches = chanceToCatch(patient, affliction, exposure.at, settings, modifier);
    const death = affliction.dormant ? 0 : catches * prognosisOf(affliction, scores, settings).death;
    ailments.push({ kind: "exposure", death, exposure, catches });
  }
  return ailments.sort((one, other) => other.death - one.death);
}

/** What patients are sorted by. Those with turns to live come before any odds, the fewest turns first. */
export const dangerOf = ([worst]: readonly Ailment[]): number =>
  !worst ? -1 : worst.kind === "failing" ? 1 + 1 / worst.turns : Math.round(worst.death * 1e9) / 1e9;

export const STANDINGS = ["held", "dying", "sick", "poisoned", "wounded", "carrier", "recovered", "dead"] as const;
export type Standing = (typeof STANDINGS)[number];

function standingOf(ailment: Ailment): Standing {
  if (ailment.kind === "failing") return "dying";
  if (ailment.kind === "wounds") return "wounded";
  if (ailment.kind === "status") return "sick";
  if (ailment.kind === "exposure" || ailment.case.phase !== "symptomatic") return "carrier";
  return subtypeOf(ailment.case.affliction) === "poison" ? "poisoned" : "sick";
}

export function standingsOf(patient: Patient, ailments: readonly Ailment[]): Standing[] {
  if (isDead(patient)) return ["dead"];
  const standings = ailments.map(standingOf);
  if (patient.state.heldStep) standings.push("held");
  if (ailments.some((ailment) => ailment.kind === "wounds" && ailment.dying)) standings.push("dying");
  if (patient.state.cases.some(({ phase }) => phase === "recovered")) standings.push("recovered");
  return [...new Set(standings)];
}
