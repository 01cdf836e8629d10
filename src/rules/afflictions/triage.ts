import { subtypeOf } from "./definition.ts";
import { chanceToCatch } from "./contagion.ts";
import { valueOf } from "../skirmish/figures.ts";
import { has, profileOf } from "../skirmish/profile.ts";
import { caseOdds, injuryOdds, prognosisOf } from "./prognosis/index.ts";
import { woundingStatuses } from "../skirmish/consequences.ts";
import type { StatusId } from "../skirmish/statuses.ts";
import type { Settings } from "../engine/transaction.ts";
import { type Case, isDead, isRunning, isSet, type State, type Unit } from "../skirmish/unit.ts";

/** One thing that is wrong with a unit, and the chance that it alone kills. No chance changes as the clock moves. */
export type Ailment = { death: number } & (
  | { kind: "failing"; status: StatusId; turns: number }
  | { kind: "case"; case: Case }
  | { kind: "wounds" }
  | { kind: "exposure"; exposure: State["exposures"][number]; catches: number }
  | { kind: "status"; status: StatusId }
);

function deathBy(unit: Unit, illness: Case, now: number, settings: Settings): number {
  if (illness.phase === "dormant" && illness.wakeAt === null) return 0;
  // Judged from its own next date, so that like cases share one answer whenever they began.
  const from = illness.affliction.kind === "course" ? (illness.testAt ?? illness.onsetAt ?? now) : now;
  return caseOdds(unit, illness, from, settings).death;
}

/** A unit that takes a wound each turn is sure to die unless somebody helps. */
export function failingOf(unit: Unit): { status: StatusId; turns: number } | undefined {
  const wounding = woundingStatuses(unit);
  const left = 2 * profileOf(unit).health - unit.state.wounds;
  return wounding[0] && { status: wounding[0], turns: Math.ceil(left / wounding.length) };
}

/** Worst first. */
export function ailmentsOf(unit: Unit, now: number, settings: Settings): Ailment[] {
  const { state } = unit;
  const ailments: Ailment[] = [];
  if (isDead(unit)) return ailments;
  const failing = failingOf(unit);
  if (failing) ailments.push({ kind: "failing", death: 1, ...failing });
  for (const illness of state.cases.filter(isRunning))
    ailments.push({ kind: "case", death: deathBy(unit, illness, now, settings), case: illness });
  if (state.wounds) ailments.push({ kind: "wounds", death: injuryOdds(unit, now, settings).death });
  for (const exposure of state.exposures) {
    const { affliction } = exposure;
    const host = { endurance: valueOf(unit, "endurance"), will: valueOf(unit, "will") };
    const catches = chanceToCatch(unit, affliction);
    const death = affliction.dormant ? 0 : catches * prognosisOf(affliction, host, settings).death;
    ailments.push({ kind: "exposure", death, exposure, catches });
  }
  for (const status of ["disease", "curse"] as const)
    if (isSet(state, status)) ailments.push({ kind: "status", death: 0, status });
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

export function standingsOf(unit: Unit, ailments: readonly Ailment[]): Standing[] {
  if (isDead(unit)) return ["dead"];
  const standings = ailments.map(standingOf);
  if (unit.state.heldStep) standings.push("held");
  if (unit.state.wounds && has(unit, "dying")) standings.push("dying");
  if (unit.state.cases.some(({ phase }) => phase === "recovered")) standings.push("recovered");
  return [...new Set(standings)];
}
