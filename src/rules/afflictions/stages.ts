import { type Level, rollDice, succeeded } from "../engine/dice.ts";
import { rollDuration } from "../engine/duration.ts";
import { isDead } from "../engine/entity.ts";
import { ROUND } from "../engine/terms.ts";
import { stageOf } from "./burden.ts";
import { changeCase, symptomText, tellCase, tellSymptoms } from "./cases.ts";
import { applyConsequences } from "./consequences.ts";
import { recover, succumb } from "./endings.ts";
import type { Affliction, Stage } from "./fields.ts";
import type { Patient, PatientTx } from "./patient.ts";
import { rollSave } from "./saves.ts";
import { type Case, caseLabel } from "./state.ts";
import { saveBonusOf, savesAtStages } from "./targets.ts";

/** Where a case stands between saves. */
export type Progress = Pick<Case, "stage" | "successes" | "streak">;

/** What says how a save moves a case. Of the stages, only their number matters. */
type Moves = Pick<Affliction, "better" | "worse" | "virulent" | "successes"> & { stages: readonly unknown[] };

export const stageAfter = ({ stages }: Pick<Moves, "stages">, stage: number, by: number): number =>
  Math.min(stages.length, stage + by);

/**
 * What a save comes to (8.5), for play and the prognosis alike. `enters` is false where it eases nothing, and a stage
 * below 1 is a recovery.
 */
export function afterSave(affliction: Moves, from: Progress, level: Level): Progress & { enters: boolean } {
  const { better, worse, virulent } = affliction;
  const { stage } = from;
  if (!succeeded(level)) {
    const to = stageAfter(affliction, stage, level === "CF" ? 2 * worse : worse);
    return { stage: to, successes: from.successes, streak: 0, enters: true };
  }
  if (virulent && level === "MS" && !from.streak) return { stage, successes: from.successes, streak: 1, enters: false };
  const successes = (from.successes + 1) % affliction.successes;
  if (successes || !better) return { stage, successes, streak: 0, enters: false };
  const back = better === "all" ? stage : level === "CS" && !virulent ? 2 * better : better;
  return { stage: stage - back, successes, streak: 0, enters: true };
}

/** Starts the present stage's length from a time. */
export function rollLength(tx: PatientTx, illness: Case, from: number): void {
  const length = stageOf(illness)?.length;
  const { die, settings } = tx.world;
  illness.testAt = length ? from + Math.max(ROUND, rollDuration(die, length, settings.calendar)) : null;
}

/** Deals a stage's harm and drain. Returns whether the patient lives. */
function suffer(tx: PatientTx, patient: Patient, illness: Case, { harm, drain }: Stage): boolean {
  const { body } = patient;
  for (const { dice, type } of harm) {
    const roll = rollDice(tx.world.die, dice);
    const amount = Math.max(0, roll.total);
    tellCase(tx, "harmed", patient, illness, { roll, facts: { type }, numbers: { amount } });
    body.harm(tx, patient, { amount, type }, caseLabel(illness));
    if (isDead(patient)) return false;
  }
  if (drain) {
    const roll = rollDice(tx.world.die, drain);
    const amount = Math.max(0, roll.total);
    changeCase(patient, illness, { drain: illness.drain + amount });
    tellCase(tx, "drained", patient, illness, { roll, numbers: { amount, total: illness.drain } });
    if (body.isDrained(patient)) return false;
  }
  applyConsequences(tx, patient);
  return !isDead(patient);
}

/** Rule 8.4. `had` is the symptoms that its owner knows of. */
export function enterStage(tx: PatientTx, patient: Patient, illness: Case, stage: number, had: string): void {
  const from = illness.stage;
  changeCase(patient, illness, { stage });
  const entered = stageOf(illness)!;
  if (entered.dies) return succumb(tx, patient, illness);
  const kind = stage > from ? "stageWorse" : stage < from ? "stageBetter" : "stageEntered";
  tellCase(tx, kind, patient, illness, { facts: { stage }, numbers: { from, to: stage } });
  tellSymptoms(tx, patient, illness, stage === from ? had : "");
  if (!suffer(tx, patient, illness, entered)) return succumb(tx, patient, illness);
  patient.body.give(tx, patient, entered.effects, illness.source);
  rollLength(tx, illness, tx.timeOf(patient));
}

/** Moves a case to a stage outside the run of its saves. Before onset, that is only where it will start. */
export function setStage(tx: PatientTx, patient: Patient, illness: Case, stage: number): void {
  if (illness.phase === "symptomatic") enterStage(tx, patient, illness, stage, symptomText(illness));
  else changeCase(patient, illness, { stage });
}

/** When a stage's length is over (8.5). */
export function stageStep(tx: PatientTx, patient: Patient, illness: Case): void {
  const { affliction } = illness;
  if (!savesAtStages(affliction)) return setStage(tx, patient, illness, stageAfter(affliction, illness.stage, 1));
  const { level, ...details } = rollSave(tx, patient, affliction.save, saveBonusOf(patient, illness));
  const { stage, successes, streak, enters } = afterSave(affliction, illness, level);
  illness.successes = successes;
  illness.streak = streak;
  tellCase(tx, succeeded(level) ? "saveMade" : "saveFailed", patient, illness, details);
  if (stage < 1) recover(tx, patient, illness);
  else if (enters) setStage(tx, patient, illness, stage);
  else rollLength(tx, illness, tx.timeOf(patient));
}

/** When a case's next stage step is due. None is made at or after the outcome (8.6). */
export const stageDue = ({ affliction, phase, testAt, outcomeAt }: Case): number | null =>
  affliction.kind === "staged" && phase === "symptomatic" && testAt !== null && testAt < (outcomeAt ?? Infinity)
    ? testAt
    : null;
