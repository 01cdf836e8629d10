import type { Die } from "../../engine/dice.ts";
import { resume } from "../../engine/stopped.ts";
import { type Settings, timeOf, Transaction } from "../../engine/transaction.ts";
import type { Body, Patient, PatientWorld } from "../patient.ts";
import type { Case } from "../state.ts";
import type { Regimen } from "../terms.ts";
import type { FindNext } from "./chain.ts";

/** The numbers of a patient that the odds of a definition depend on. */
export interface Scores {
  endurance: number;
  will: number;
  courseBonus?: number;
  vigor?: number;
  health?: number;
  /** The whole bonus to its saves, in place of what its attribute gives. */
  saveBonus?: number;
  regimen?: Regimen;
  /** The stage that it starts at. */
  stage?: number;
}

export const AVERAGE_SCORES: Readonly<Required<Omit<Scores, "saveBonus" | "regimen" | "stage">>> = {
  endurance: 10,
  will: 10,
  courseBonus: 0,
  vigor: 10,
  health: 6,
};

export interface ChainSettings extends Settings {
  /** Without it, odds stop where an affliction becomes another. */
  next?: FindNext;
}

export interface OddsSettings extends ChainSettings {
  /** Makes a well patient with these scores, in the host's own Body. */
  specimen(scores: Scores): Patient;
}

/** A copy that rolls every test, in no fight and no hazard. */
export function onTrial<Self extends Patient>(patient: Self): Self {
  const copy = patient.rules.copy(patient) as Self;
  copy.rules.detach(copy);
  Object.assign(copy.state, { exposures: [], hazards: [], fights: [], paused: false, heldAt: null, overrun: false });
  return { ...copy, hazards: [], still: false, rules: { ...copy.rules, pace: () => "every" } };
}

/** A well patient with these scores. Effects still change a `saveBonus`, as they would the attribute's. */
export function hostWith(scores: Scores, settings: OddsSettings): Patient {
  const well = settings.specimen(scores);
  const { saveBonus, regimen = well.state.regimen } = scores;
  const host = { ...well, state: { ...well.state, regimen } };
  if (saveBonus === undefined) return host;
  const save: Body["save"] = (self, ...roll) => {
    const terms = well.body.save(self, ...roll);
    return { ...terms, modifier: terms.modifier - well.body.save(well, ...roll).modifier + saveBonus };
  };
  return { ...host, body: { ...well.body, save } };
}

/** What a wound is worth in points of damage, whatever the Body measures health in. */
export function damageOfWound(patient: Patient, settings: Settings): number {
  const amount = 1000 * settings.damagePerWound;
  const taken = patient.body.harmTaken(patient, { amount, type: "" }, settings);
  return taken ? (amount * patient.body.harmTaken(patient, { wounds: 1 }, settings)) / taken : settings.damagePerWound;
}

/** A copy of a patient to try one case on, with its clock set so that now is 0. Its other cases keep their effects, and stand still. */
export function isolate<Self extends Patient>(original: Self, illness: Case, now: number) {
  const bare = (each: Case): Case => ({ ...each, history: [], attempts: [] });
  const frozen = { testAt: Infinity, healingAt: null, outcomeAt: null };
  const others = original.state.cases.filter(({ id, phase }) => id !== illness.id && phase === "symptomatic");
  const cases = [...others.map((other) => ({ ...bare(other), ...frozen })), bare(illness)];
  const patient = onTrial({ ...original, state: { ...original.state, cases, stoppedAt: timeOf(original, now) } });
  resume(patient, 0);
  return { patient, illness: patient.state.cases.at(-1)! };
}

const nothing = (): undefined => undefined;

/** A transaction in which the real rules play with one patient, which they change in place. */
export class Trial extends Transaction<Patient, PatientWorld> {
  readonly patient: Patient;

  constructor(patient: Patient, at: number, settings: Settings, die: Die = () => 1) {
    // A Body may ask more of its world than the afflictions do. Here there is nobody else, and nothing to look up.
    const empty = { captives: () => [], caseName: (key: string) => key };
    const lookUps = { unit: nothing, affliction: nothing, medicine: nothing };
    super({ now: at, settings, die, newId: () => "case", ...empty, ...lookUps });
    this.patient = patient;
  }

  override find(id: string): Patient | undefined {
    return id === this.patient.id ? this.patient : undefined;
  }
}
