import type { Patient } from "./patient.ts";
import { type Case, isRunning } from "./state.ts";

/** The cases that a viewer may know of, oldest first. */
export const knownCases = ({ state }: Patient, gm: boolean): Case[] =>
  state.cases.filter(({ appeared }) => gm || appeared);

/** Whether players know of nothing that a pause would stop. To tell them of one would unmask a carrier. */
export const looksWell = (patient: Patient): boolean =>
  !patient.body.looksHurt?.(patient) && !patient.state.medicines.length && !knownCases(patient, false).some(isRunning);

export const seemsPaused = (patient: Patient, gm: boolean): boolean =>
  patient.state.paused && (gm || !looksWell(patient));
