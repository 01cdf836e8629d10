import type { Body } from "../../rules/afflictions/patient.ts";
import { statusLabel } from "../../rules/engine/labels.ts";
import { movedRows, without } from "../../rules/engine/rows.ts";
import { ROUND } from "../../rules/engine/terms.ts";
import type { GamePatient } from "./state.ts";

const firstEnd = ({ state }: GamePatient): number => Math.min(...state.counters.map(({ endsAt }) => endsAt));

/** Other games have no counters, so each counter is a round of its status. */
export const COUNTERS: Pick<Body<GamePatient>, "give" | "betweenBeats" | "playBeats" | "moveTimes"> = {
  give(tx, patient, effects) {
    const { state } = patient;
    const now = tx.timeOf(patient);
    for (const { status, counters } of effects) {
      if (!status || !counters) continue;
      const had = state.counters.find((row) => row.status === status);
      const endsAt = Math.max(now, had?.endsAt ?? now) + counters * ROUND;
      state.counters = [...state.counters.filter((row) => row !== had), { status, endsAt }];
      tx.tell("givenForRounds", patient, { facts: { status: statusLabel(status) }, numbers: { count: counters } });
    }
  },
  betweenBeats: (patient) => ({ from: -Infinity, until: firstEnd(patient) }),
  playBeats(tx, patient, time, inclusive) {
    const { state } = patient;
    const at = firstEnd(patient);
    const ended = state.counters.find(({ endsAt }) => endsAt === at);
    if (!ended || at > time || (at === time && !inclusive)) return false;
    tx.at = at;
    state.counters = without(state.counters, ended);
    tx.tell("countersGone", patient, { facts: { status: statusLabel(ended.status) } });
    return true;
  },
  moveTimes({ state }, move) {
    state.counters = movedRows(state.counters, move, "endsAt");
  },
};
