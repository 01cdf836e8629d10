import { ROUND } from "../engine/terms.ts";
import { isRunning, type State } from "../skirmish/unit.ts";

/** Replaces each time that is still to come, or that a chart measures from. */
function eachTime(state: State, replace: (time: number) => number): void {
  const move = <Key extends string>(holder: Record<Key, number | null>, ...keys: Key[]): void => {
    for (const key of keys) {
      const time = holder[key];
      if (time !== null) holder[key] = replace(time);
    }
  };
  move(state, "countersAt", "turnAt", "injuryTestAt", "aidAt", "dressingAt");
  for (const row of [...state.exposures, ...state.hazards]) move(row, "at");
  for (const row of state.traumas) move(row, "endsAt");
  for (const illness of state.cases.filter(isRunning)) {
    move(illness, "wakeAt", "outcomeAt", "testAt", "healingAt", "spreadAt");
    if (!illness.appeared) move(illness, "onsetAt");
    for (const row of [...illness.attempts, ...illness.history]) move(row, "at");
  }
}

/** Whether stopping this unit's clock would make any difference. */
export function keepsTime(state: State): boolean {
  let any = false;
  eachTime(state, (time) => ((any = true), time));
  return any;
}

/** Starts a stopped clock, so that all that was due is as far off as it was. Serves pauses, copies, imports and revivals. */
export function resume(state: State, now: number): void {
  if (state.stoppedAt === null) return;
  const pause = now - state.stoppedAt;
  eachTime(state, (time) => time + pause);
  // Counters run ahead of a held step, so a death dated at that step would leave them far in the future.
  if (state.countersAt !== null) state.countersAt = Math.min(state.countersAt, now + ROUND);
  state.stoppedAt = null;
}

/** Readies a copy of a state to leave its actor: for a file, a compendium or a new token. */
export function detach(state: State, now: number): void {
  if (keepsTime(state)) state.stoppedAt ??= now;
  Object.assign(state, { fights: [], incoming: [], fleeing: null, heldStep: "", heldAt: null });
}
