import { without } from "../engine/rows.ts";
import { type AfflictionSource, chart, tellCase } from "./cases.ts";
import { redoseOf } from "./definition.ts";
import { closeCase, recover, succumb } from "./endings.ts";
import { contract } from "./onset.ts";
import type { Patient, PatientTx } from "./patient.ts";
import { isPoisoning, poisonRoll, resistPoison } from "./poison.ts";
import { RECOVERED_RATE } from "./reaction.ts";
import { setStage, stageAfter } from "./stages.ts";
import { type Case, runningCase } from "./state.ts";
import { addTrauma } from "./traumas.ts";

/** Makes way for a fresh case. A bout that players know of ends, and one that they do not never was. */
function setAside(tx: PatientTx, patient: Patient, illness: Case): void {
  if (!illness.appeared) return void (patient.state.cases = without(patient.state.cases, illness));
  closeCase(tx, patient, illness, "recovered");
  tellCase(tx, "abates", patient, illness);
}

/** Gives an affliction with no roll to avoid it. For one that is running, see rules 4.3 and 10.5. */
export function afflict(tx: PatientTx, patient: Patient, given: AfflictionSource, critical = false): Case {
  const running = runningCase(patient.state, given.affliction.key);
  const redose = redoseOf(given.affliction);
  if (!running || redose === "restart") {
    if (running) setAside(tx, patient, running);
    const illness = contract(tx, patient, running?.diagnosed ? { ...given, diagnosed: true } : given, critical);
    if (isPoisoning(patient, illness)) poisonRoll(tx, patient, illness);
    return illness;
  }
  if (redose === "worsen" && running.affliction.kind === "staged") {
    tellCase(tx, "redosed", patient, running);
    setStage(tx, patient, running, stageAfter(running.affliction, running.stage, critical ? 2 : 1));
  } else if (!redose && isPoisoning(patient, running)) resistPoison(tx, patient, running);
  else tellCase(tx, "alreadyCarries", patient, running, { only: "gm" });
  return running;
}

/** Rules 5.12 and 10.6. */
export function outcome(tx: PatientTx, patient: Patient, illness: Case): void {
  const { traumas, becomes, outcome: ending } = illness.affliction;
  if (ending === "cured" && illness.healingRate !== null) {
    illness.healingRate = RECOVERED_RATE;
    chart(tx, patient, illness);
  }
  if (ending === "death") succumb(tx, patient, illness);
  else if (!recover(tx, patient, illness, "ranItsCourse")) return;
  for (const trauma of traumas) addTrauma(tx, patient, trauma);
  if (!becomes || ending === "death") return;
  const affliction = tx.world.affliction(becomes);
  const facts = { name: affliction?.name ?? becomes };
  tellCase(tx, affliction ? "becomes" : "becomesNothing", patient, illness, { facts, only: "gm" });
  if (affliction) afflict(tx, patient, { affliction, item: becomes, source: illness.source });
}

/** Whether skipping now would bring a Death outcome, of which the GM is told first (6.5). */
export const skipBringsDeath = ({ state }: Patient, now: number): boolean =>
  state.cases.some(
    ({ phase, outcomeAt, affliction }) =>
      (phase === "symptomatic" || phase === "incubating") &&
      affliction.outcome === "death" &&
      outcomeAt !== null &&
      outcomeAt <= now,
  );
