import type { EventKind } from "../../engine/events.ts";
import type { Facts } from "../../engine/labels.ts";
import type { PatientTx } from "../patient.ts";
import { type Counts, livingIn } from "./counts.ts";
import { countsOn } from "./record.ts";
import { type Disease, type Place, PLACES } from "./state.ts";

/** All that happens in a place is the GM's secret, until a handout. */
export function tellPlace(tx: PatientTx, kind: EventKind, { name }: Place, facts: Facts = {}): void {
  tx.events.push({ kind, unit: PLACES, at: tx.at, facts: { place: name, ...facts }, only: "gm" });
}

/** Whether nobody has it, and no hazard will bring it back. */
export function isBurntOut(place: Place, disease: Disease, time: number): boolean {
  const { incubating, sick, cases } = countsOn(disease);
  const fed = place.hazards.some(
    ({ affliction, endsAt }) => affliction.key === disease.affliction.key && (endsAt ?? Infinity) > time,
  );
  return cases > 0 && !incubating && !sick && !(fed && (livingIn(place) > 0 || place.members.length > 0));
}

/** One line for each disease whose counts have changed, however many days have passed. */
export function tellToll(tx: PatientTx, places: readonly Place[], earlier: ReadonlyMap<Disease, Counts>): void {
  for (const place of places)
    for (const disease of place.diseases) {
      const now = countsOn(disease);
      const before = earlier.get(disease) ?? { incubating: 0, sick: 0, dead: 0, cases: 0 };
      const [cases, dead] = [now.cases - before.cases, Math.max(0, now.dead - before.dead)];
      if (!cases && !dead && now.sick === before.sick && now.incubating === before.incubating) continue;
      const { name } = disease.affliction;
      if (isBurntOut(place, disease, tx.at))
        tellPlace(tx, "burntOut", place, { name, cases: now.cases, dead: now.dead });
      else tellPlace(tx, before.cases ? "placeToll" : "placeReached", place, { name, cases, dead, sick: now.sick });
    }
}
