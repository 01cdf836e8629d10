import { knownCases } from "../../rules/afflictions/secrets.ts";
import { type Case, isRunning } from "../../rules/afflictions/state.ts";
import { refreshPanels } from "./live.ts";
import type { Reader } from "./reader.ts";

// Odds and charts are dear, so only the first few cases are shown in full until the user opens another.

const OPEN_AT_FIRST = 4;

/** By patient and case, where the user has chosen otherwise. */
const chosen = new Map<string, boolean>();

export function setOpen(patient: string, ref: string, open: boolean): void {
  chosen.set(`${patient} ${ref}`, open);
  refreshPanels(({ unit }) => unit.id === patient);
}

/** The running cases that a reader knows of, each with whether it is shown in full. */
export const runningCases = ({ unit, gm }: Reader): { illness: Case; open: boolean }[] =>
  knownCases(unit, gm)
    .filter(isRunning)
    .map((illness, place) => ({ illness, open: chosen.get(`${unit.id} ${illness.id}`) ?? place < OPEN_AT_FIRST }));
