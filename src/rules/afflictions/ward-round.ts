import type { Command } from "../skirmish/commands/index.ts";
import { has } from "../skirmish/profile.ts";
import { type Case, isDead, isRunning, type Unit } from "../skirmish/unit.ts";
import { hasTried } from "./care.ts";
import { yieldsTo } from "./course.ts";
import type { Remedy } from "./terms.ts";

// One refusal takes back a whole group's commands, so a round leaves out those that would be refused.

export interface Round {
  orders: [unit: string, command: Command][];
  /** Counted in patients. */
  reached: number;
}

/** Gives the commands for one running case, or none to pass it over. */
export type Visit = (unit: Unit, illness: Case) => Command[];

/** Visits each running case of some patients, or only their cases of one affliction. */
export function wardRound(units: readonly Unit[], visit: Visit, key = ""): Round {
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
  (physician: string, now: number, answers: (unit: Unit) => boolean): Visit =>
  (unit, illness) => {
    if (illness.phase !== "symptomatic" || hasTried(illness, physician, unit.state.stoppedAt ?? now)) return [];
    const treat: Command = { type: "treat", case: illness.id, physician };
    if (answers(unit)) return illness.proposedBonus === null ? [treat] : [];
    return [treat, { type: "accept", case: illness.id, unlessWorse: true }];
  };

export const remedying =
  (strength: Remedy): Visit =>
  (unit, illness) =>
    yieldsTo(illness, strength) && (strength === "mundane" || !has(unit, "antiMagic"))
      ? [{ type: "remedy", case: illness.id, strength }]
      : [];

/** A case that has not shown itself stays a secret. */
export const revealing: Visit = (_unit, illness) =>
  illness.appeared && !illness.diagnosed ? [{ type: "reveal", case: illness.id }] : [];
