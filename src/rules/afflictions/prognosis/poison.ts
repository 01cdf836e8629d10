import { runClock } from "../../engine/clock.ts";
import { isDead } from "../../engine/entity.ts";
import { without } from "../../engine/rows.ts";
import { LIMITS } from "../../engine/terms.ts";
import type { Given, Settings } from "../../engine/transaction.ts";
import type { Patient, PatientTx } from "../patient.ts";
import { POISON_PERIOD, poisonSave } from "../poison.ts";
import { termsOf } from "../saves.ts";
import type { Case } from "../state.ts";
import { NEGLIGIBLE, saveChances } from "./chances.ts";
import { Endings } from "./endings.ts";
import { damageOfWound, Trial } from "./trial.ts";

/** No patient outlasts this many seconds of failed rolls. */
const LONGEST = (2 * LIMITS.health + 1) * POISON_PERIOD;

/** When a patient that is rid of the poison now would still die of its wounds, if it would. */
function bleedsOutAt(patient: Patient, illness: Case, now: number): number | undefined {
  const rid = { ...patient, state: { ...patient.state, cases: without(patient.state.cases, illness) } };
  const failing = rid.body.failing?.(rid, now);
  return failing && Math.max(now, failing.diesAt);
}

/** Fails every roll, and notes on the way the chance that each would have succeeded. */
class PoisonTrial extends Trial {
  readonly endings = new Endings();
  failing = 1;
  /** The wounds to expect of it. */
  wounds = 0;

  /** Whether its bites have brought the patient down. */
  get hasFelled(): boolean {
    return this.wounds > 0 && this.patient.body.healthLeft(this.patient) <= 0;
  }

  override takeGiven(check: "test" | "save"): Given {
    if (check === "test") return { level: "MF" };
    const { patient, at } = this;
    const illness = patient.state.cases.at(-1)!;
    const save = poisonSave(illness.affliction);
    const resists = this.failing * saveChances(save, termsOf(patient, save), this.world.settings.checkDice).MS;
    const diesAt = resists ? bleedsOutAt(patient, illness, at) : undefined;
    this.endings.add(diesAt === undefined ? "thrownOff" : "death", diesAt ?? at, resists);
    if (this.hasFelled || (this.wounds && diesAt !== undefined)) this.endings.felled += resists;
    this.failing -= resists;
    this.wounds += this.failing;
    return { level: this.failing > NEGLIGIBLE ? "MF" : "MS" };
  }
}

/**
 * Follows a Poison or Toxify (4.1, 4.2), which `begin` sets going. A success ends it, so there is one line of failures
 * to follow, and the real rules play it.
 *
 * `death` is the chance that an unaided patient outside a fight dies before the matter is settled. Failures wound it
 * until it is dying, and then dying wounds kill it even if it throws the poison off. `thrownOff` is the chance that it
 * is rid of the poison and not dying. One that turns to Stone does neither.
 */
export function followPoison(
  patient: Patient,
  at: number,
  settings: Settings,
  begin: (tx: PatientTx) => void,
): Endings {
  const tx = new PoisonTrial(patient, at + LONGEST, settings);
  tx.at = at;
  patient.rules.applyConsequences(tx, patient);
  tx.play(patient, () => begin(tx));
  runClock(tx, [patient.id]);
  const { endings, failing, events } = tx;
  if (isDead(patient)) endings.add("death", events.findLast(({ kind }) => kind === "died")?.at ?? at, failing);
  else if (patient.body.isFrozen?.(patient)) endings.frozen = failing;
  else if (patient.body.isBeyondHarm?.(patient)) endings.add("thrownOff", events.at(-1)?.at ?? at, failing);
  if (tx.hasFelled) endings.felled += failing;
  endings.harm = tx.wounds * damageOfWound(patient, settings);
  return endings;
}
