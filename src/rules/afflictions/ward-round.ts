import { isDead } from "../engine/entity.ts";
import type { PatientCommand } from "./commands/index.ts";
import type { Patient } from "./patient.ts";
import { yieldsTo } from "./remedies.ts";
import { Case, isRunning } from "./state.ts";
import type { Remedy } from "./terms.ts";
import { hasTried, isTreatable } from "./treatment.ts";

// One refusal takes back a whole group's commands, so a round leaves out those that would be refused.

export interface Round {
  orders: [unit: string, command: PatientCommand][];
  /** Counted in patients. */
  reached: number;
}

/** Gives the commands for one running case, or none to pass it over. */
export type Visit = (unit: Patient, illness: Case) => PatientCommand[];

/** Visits each running case of some patients, or only their cases of one affliction. */
export function wardRound(units: readonly Patient[], visit: Visit, key = ""): Round {
  const round: Round = { orders: [], reached: 0 };
  for (const unit of units) {
    const commands = unit.state.cases
      .filter((illness) => !isDead(unit) && isRunning(illness) && (!key || illness.affliction.key === key))
      .flatMap((illness) => visit(unit, illness));
    for (const command of commands) round.orders.push([unit.id, command]);
    if (commands.length) round.reached++;
  }
  return round;
}

/** A patient who `answers` for itself gets a proposal, and keeps one that it is still weighing. The rest accept at once. */
export const treating =
  (physician: string, now: number, answers: (unit: Patient) => boolean): Visit =>
  (unit, illness) => {
    if (!isTreatable(illness) || hasTried(unit, illness, physician, now)) return [];
    const treat: PatientCommand = { type: "treat", case: illness.id, physician };
    if (answers(unit)) return illness.proposedBonus === null ? [treat] : [];
    return [treat, { type: "accept", case: illness.id, unlessWorse: true }];
  };

export const remedying =
  (strength: Remedy): Visit =>
  (unit, illness) =>
    yieldsTo(illness, strength) && (strength === "mundane" || !unit.body.bannedBy?.(unit, "magic"))
      ? [{ type: "remedy", case: illness.id, strength }]
      : [];

/** A case that has not shown itself stays a secret. */
export const revealing: Visit = (_unit, illness) =>
  illness.appeared && !illness.diagnosed ? [{ type: "reveal", case: illness.id }] : [];
