import type { Patient } from "../../rules/afflictions/patient.ts";
import type { Ailment } from "../../rules/afflictions/triage.ts";
import { timeOf } from "../../rules/engine/transaction.ts";
import { extensions } from "../extensions.ts";
import { lengthOf, text, when } from "../text.ts";

interface Dates {
  start?: number;
  onset?: number | null;
  test?: number | null;
  outcome?: number | null;
}

function datesOf(unit: Patient, ailment: Ailment): Dates {
  const { turnAt } = unit.state;
  if (ailment.kind === "status") return {};
  if (ailment.kind === "failing") return { test: turnAt };
  if (ailment.kind === "wounds") return { test: extensions.wounds?.nextTest(unit) };
  if (ailment.kind === "exposure") return { test: ailment.exposure.at };
  const { contractedAt, onsetAt, outcomeAt, testAt, healingAt, affliction, phase } = ailment.case;
  const tests = affliction.kind === "toxify" && phase === "symptomatic" ? [turnAt] : [testAt, healingAt];
  // No test is made once the outcome has come.
  const coming = tests.filter((at): at is number => at !== null && at <= (outcomeAt ?? Infinity));
  return { start: contractedAt, onset: onsetAt, test: coming.length ? Math.min(...coming) : null, outcome: outcomeAt };
}

/** Onset, next test and outcome in words, and as places along a bar. What is to come is counted on the unit's own clock. */
export function timelineOf(unit: Patient, ailment: Ailment, brief = false) {
  const now = timeOf(unit, game.time.worldTime);
  const { start, onset = null, test = null, outcome = null } = datesOf(unit, ailment);
  const illness = ailment.kind === "case" ? ailment.case : undefined;
  const coming = (at: number | null) => {
    if (at === null) return undefined;
    const late = now - at >= 1;
    return {
      when: late ? text("MALADY.infirmary.row.late", { length: lengthOf(now - at, brief) }) : when(at, now, brief),
      due: at <= now,
    };
  };

  const end = Math.max(now, onset ?? now, test ?? now, outcome ?? now);
  const from = Math.min(start ?? end, now);
  const place = (at: number | null) => at !== null && `${(((at - from) / (end - from)) * 100).toFixed(1)}%`;
  return {
    onset: illness?.appeared && onset !== null ? { when: when(onset, game.time.worldTime, brief) } : coming(onset),
    test: coming(test),
    outcome: coming(outcome),
    fate: illness && outcome !== null ? text(`MALADY.outcome.${illness.affliction.outcome}`) : "",
    fatal: illness?.affliction.outcome === "death",
    bar: onset !== null &&
      end > from && { onset: place(onset), now: place(now), test: place(test), outcome: place(outcome) },
  };
}
