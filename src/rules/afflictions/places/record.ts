import { isDead } from "../../engine/entity.ts";
import { spreadsFromCarrier } from "../definition.ts";
import type { Patient } from "../patient.ts";
import { type Case, isRunning } from "../state.ts";
import { type Counts, townsfolkCounts } from "./counts.ts";
import { type Disease, diseaseIn, maySpread, type Place, PLACE_LIMITS, placeIdIn, type Point, trackIn } from "./state.ts";

// A place's own account of each disease. A unit keeps only its last few cases, so nothing here is rebuilt from them.

/** The latest days, which are never thinned. */
const WHOLE_DAYS = 60;
/** Points that are dropped at one go, so that most days need no thinning. */
const THINNED = 20;

/** Whether a member's case is the place's business. */
export const belongsIn = (place: Place, { affliction, source }: Case): boolean =>
  (spreadsFromCarrier(affliction) && maySpread(place, affliction.key)) ||
  placeIdIn(source) === place.id ||
  place.diseases.some((one) => one.affliction.key === affliction.key || one.affliction.becomes === affliction.key);

export type Standing = "incubating" | "sick" | "recovered" | "dead";

/** How a bout stands now. One who died while ill counts as dead of it, until revived. */
export function standingOf(patient: Patient | undefined, id: string): Standing {
  const phase = patient?.state.cases.find((illness) => illness.id === id)?.phase ?? "recovered";
  if (!patient || phase === "recovered") return "recovered";
  if (isDead(patient)) return "dead";
  return phase === "fatal" ? "recovered" : phase === "symptomatic" ? "sick" : "incubating";
}

/** Drops the oldest bouts that a later one of the same member has followed. */
function forgetBouts(disease: Disease): void {
  const latest = new Map(disease.bouts.map((bout) => [bout.unit, bout]));
  let excess = disease.bouts.length - latest.size - PLACE_LIMITS.bouts;
  if (excess <= 0) return;
  disease.forgotten += excess;
  disease.bouts = disease.bouts.filter((bout) => latest.get(bout.unit) === bout || excess-- <= 0);
}

/** Notes each bout that members have begun, and counts how their latest stand. `since` is when the last count was. */
export function countMembers(place: Place, members: readonly Patient[], day: number, since: number) {
  const tallies = new Map<Disease, { known: Set<string>; incubating: number; sick: number; dead: number }>();
  for (const member of members) {
    const counted: Disease[] = [];
    for (let index = member.state.cases.length; index--;) {
      const illness = member.state.cases[index]!;
      const fresh = isRunning(illness) ? !isDead(member) : (illness.endedAt ?? since) > since;
      const disease =
        fresh && belongsIn(place, illness) ? trackIn(place, illness) : diseaseIn(place, illness.affliction.key);
      if (!disease || counted.includes(disease)) continue;
      counted.push(disease);
      if (!tallies.has(disease))
        tallies.set(disease, { known: new Set(disease.bouts.map(({ id }) => id)), incubating: 0, sick: 0, dead: 0 });
      const tally = tallies.get(disease)!;
      const known = tally.known.has(illness.id);
      // A relapse is a bout only once it shows.
      const pending = illness.relapsed && !illness.appeared;
      if (!known && fresh && !pending)
        disease.bouts.push({ id: illness.id, unit: member.id, source: illness.source, day });
      const standing = known || fresh ? standingOf(member, illness.id) : "recovered";
      if (standing !== "recovered") tally[standing]++;
    }
  }
  for (const disease of tallies.keys()) if (disease.bouts.length > PLACE_LIMITS.bouts) forgetBouts(disease);
  return tallies;
}

/** Drops old points, first those that a line between their neighbours would all but pass through. The peak stays. */
function thinned(record: readonly Point[]): Point[] {
  const peak = record.reduce((highest, point) => (point[2] > highest[2] ? point : highest));
  const losses = record.slice(1, -WHOLE_DAYS).map((point, index) => {
    const [before, after] = [record[index]!, record[index + 2]!];
    const span = after[0] - before[0];
    const along = (point[0] - before[0]) / span;
    const off = (at: 1 | 2 | 3) => Math.abs(point[at] - before[at] - along * (after[at] - before[at]));
    return { index: index + 1, loss: point === peak ? Infinity : span * (1 + off(1) + off(2) + off(3)) };
  });
  const dropped = new Set<number>();
  for (const { index } of losses.sort((one, other) => one.loss - other.loss))
    if (dropped.size < THINNED && !dropped.has(index - 1) && !dropped.has(index + 1)) dropped.add(index);
  return record.filter((_, index) => !dropped.has(index));
}

function note(disease: Disease, day: number, { incubating, sick, dead, cases }: Counts): void {
  const { record } = disease;
  const last = record.at(-1);
  if (last && last[1] === incubating && last[2] === sick && last[3] === dead && last[4] === cases) return;
  // Days on which nothing changed have no point, so the line is held level until yesterday.
  if (last?.[0] === day) record.pop();
  else if (last && last[0] < day - 1) record.push([day - 1, last[1], last[2], last[3], last[4]]);
  record.push([day, incubating, sick, dead, cases]);
  if (record.length > PLACE_LIMITS.points) disease.record = thinned(record);
}

/** Writes a day's counts, in place of any that the day has already. */
export function keepRecord(place: Place, members: readonly Patient[], day: number, since: number): void {
  const tallies = members.length ? countMembers(place, members, day, since) : undefined;
  for (const disease of place.diseases) {
    const counts = townsfolkCounts(disease);
    const own = tallies?.get(disease);
    counts.cases += disease.bouts.length + disease.forgotten;
    if (own) for (const field of ["incubating", "sick", "dead"] as const) counts[field] += own[field];
    note(disease, day, counts);
  }
}

const NONE: Counts = { incubating: 0, sick: 0, dead: 0, cases: 0 };

/** The counts of a day. Between two points that thinning has left, they are on the line that joins them. */
export function countsOn({ record }: Pick<Disease, "record">, day = Infinity): Counts {
  const index = record.findLastIndex((point) => point[0] <= day);
  const [before, after] = [record[index], record[index + 1]];
  if (!before) return NONE;
  const along = after ? (day - before[0]) / (after[0] - before[0]) : 0;
  const at = (field: 1 | 2 | 3 | 4) => Math.round(before[field] + along * ((after ?? before)[field] - before[field]));
  return { incubating: at(1), sick: at(2), dead: at(3), cases: at(4) };
}
