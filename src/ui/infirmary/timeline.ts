import { rulesTime } from "../../foundry/world/dates.ts";
import type { Affliction } from "../../rules/afflictions/fields.ts";
import type { Patient } from "../../rules/afflictions/patient.ts";
import { stageDue } from "../../rules/afflictions/stages.ts";
import { savesAtStages } from "../../rules/afflictions/targets.ts";
import type { Ailment } from "../../rules/afflictions/triage.ts";
import { timeOf } from "../../rules/engine/transaction.ts";
import { dateOf } from "../dates.ts";
import { extensions } from "../extensions.ts";
import { outcomeText } from "../odds.ts";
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
  const own = affliction.kind === "staged" ? [stageDue(ailment.case)] : [testAt, healingAt];
  const tests = affliction.kind === "toxify" && phase === "symptomatic" ? [turnAt] : own;
  // No test is made after the outcome.
  const coming = tests.filter((at): at is number => at !== null && at <= (outcomeAt ?? Infinity));
  return { start: contractedAt, onset: onsetAt, test: coming.length ? Math.min(...coming) : null, outcome: outcomeAt };
}

function testLabel(affliction: Affliction | undefined): string {
  if (affliction?.kind !== "staged") return text("MALADY.infirmary.column.test");
  return text(savesAtStages(affliction) ? "MALADY.infirmary.row.nextSave" : "MALADY.step.stage");
}

/** Onset, next test and outcome in words, and as places along a bar. What is to come is counted on the patient's own clock. */
export function timelineOf(unit: Patient, ailment: Ailment, brief = false) {
  const now = timeOf(unit, rulesTime());
  const { start, onset = null, test = null, outcome = null } = datesOf(unit, ailment);
  const illness = ailment.kind === "case" ? ailment.case : undefined;
  const past = (at: number) => ({ when: when(at, rulesTime(), brief), date: dateOf(at) });
  const coming = (at: number) => ({
    when:
      now - at >= 1 ? text("MALADY.infirmary.row.late", { length: lengthOf(now - at, brief) }) : when(at, now, brief),
    // While a clock is stopped, nothing to come has a date.
    date: unit.state.stoppedAt === null ? dateOf(at) : "",
    due: at <= now,
  });

  const end = Math.max(now, onset ?? now, test ?? now, outcome ?? now);
  const from = Math.min(start ?? end, now);
  const place = (at: number | null) => at !== null && `${(((at - from) / (end - from)) * 100).toFixed(1)}%`;
  const ending = outcome === null ? undefined : coming(outcome);
  return {
    onset: onset !== null && (illness?.appeared ? past(onset) : coming(onset)),
    test: test !== null && { ...coming(test), label: testLabel(illness?.affliction) },
    outcome: illness && ending && { ...ending, when: outcomeText(illness.affliction, ailment, ending.when) },
    fatal: illness?.affliction.outcome === "death",
    bar: onset !== null &&
      end > from && { onset: place(onset), now: place(now), test: place(test), outcome: place(outcome) },
    brief,
  };
}
