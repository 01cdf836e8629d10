import { isDead } from "../engine/entity.ts";
import { grouped } from "../engine/grouped.ts";
import { canCatch, isImmune } from "./contagion.ts";
import type { Affliction } from "./fields.ts";
import type { Patient } from "./patient.ts";
import { Case } from "./state.ts";

/** How far, in squares, each transmission is suggested to carry. What is swallowed has no range. */
export const REACH: Record<Affliction["transmission"], number> = {
  none: 0,
  ingested: 0,
  contact: 1,
  bodyFluid: 1,
  proximity: 2,
  airborne: 6,
  vector: 6,
  arcane: 6,
  divine: 6,
  spirit: 6,
  perception: 12,
};

/** Why exposing a unit would add nothing, if it would not. */
export function sparedBy(
  unit: Patient,
  affliction: Affliction,
  now: number,
): "exposed" | "immune" | "carries" | undefined {
  if (unit.state.exposures.some((exposure) => exposure.affliction.key === affliction.key)) return "exposed";
  if (canCatch(unit, affliction, now)) return undefined;
  return isImmune(unit, affliction, now) ? "immune" : "carries";
}

/** A character who cannot catch it is still asked to roll, or being left out would unmask a carrier (5.2). */
export function isSuggested(unit: Patient, affliction: Affliction, now: number): boolean {
  const spared = sparedBy(unit, affliction, now);
  return !spared || (unit.type === "character" && spared !== "exposed");
}

export const STAGES = ["incubating", "sick", "recovered", "dead"] as const;
export type Stage = (typeof STAGES)[number];

/** One unit's one case of a disease. A dormant case counts as incubating, and a patient that died while ill as dead. */
export interface Bout {
  id: string;
  unit: string;
  source: string;
  stage: Stage;
  contractedAt: number;
  onsetAt: number;
  endedAt: number;
  /** When the unit caught it again. From then on it is counted by that case. */
  until: number;
}

export function boutsOf(unit: Patient, key: string): Bout[] {
  const stageOf = ({ phase }: Case): Stage => {
    if (phase === "recovered") return phase;
    return phase === "fatal" || isDead(unit) ? "dead" : phase === "symptomatic" ? "sick" : "incubating";
  };
  return unit.state.cases
    .filter(({ affliction }) => affliction.key === key)
    .map((illness, index, all) => ({
      until: all[index + 1]?.contractedAt ?? Infinity,
      id: `${unit.id}.${illness.id}`,
      unit: unit.id,
      source: illness.source,
      stage: stageOf(illness),
      contractedAt: illness.contractedAt,
      onsetAt: illness.appeared ? (illness.onsetAt ?? illness.contractedAt) : Infinity,
      endedAt: illness.endedAt ?? (isDead(unit) ? (unit.state.stoppedAt ?? illness.contractedAt) : Infinity),
    }));
}

const MOST_POINTS = 120;

/** How many units were at each stage, at steps of whole days back from now where it has lasted that long. */
export function epidemicCurve(
  bouts: readonly Bout[],
  now: number,
  day: number,
): { times: number[]; counts: Record<Stage, number[]> } {
  const span = bouts.reduce((longest, { contractedAt }) => Math.max(longest, now - contractedAt), 0);
  const step = span < 3 * day ? day / 24 : Math.ceil(span / day / MOST_POINTS) * day;
  const steps = Math.ceil(span / step);
  const times = Array.from({ length: steps + 1 }, (_, index) => now - (steps - index) * step);
  const none = () => times.map(() => 0);
  const counts = { incubating: none(), sick: none(), recovered: none(), dead: none() };
  for (const { stage, contractedAt, onsetAt, endedAt, until } of bouts) {
    times.forEach((time, index) => {
      if (time >= until || (index === steps && until < Infinity)) return;
      // The last point is how things stand, even where the clock has been set back.
      if (index === steps || time >= endedAt) counts[stage][index]!++;
      else if (time >= contractedAt) counts[time >= onsetAt ? "sick" : "incubating"][index]!++;
    });
  }
  return { times, counts };
}

export interface Chain {
  bout: Bout;
  /** Those who caught it from this one, earliest first. */
  passedTo: Chain[];
  /** All the cases that follow from this one. */
  descendants: number;
}

/** Who gave it to whom: the cases with no known giver, each with all that came of it. */
export function chainsOf(bouts: readonly Bout[]): Chain[] {
  const chains = bouts
    .toSorted((one, other) => one.contractedAt - other.contractedAt)
    .map((bout): Chain => ({ bout, passedTo: [], descendants: 0 }));
  const waiting = grouped(chains, ({ bout }) => bout.source);
  const byUnit = grouped(chains, ({ bout }) => bout.unit);
  const giverOf = ({ bout }: Chain) =>
    byUnit.get(bout.source)?.findLast((other) => other.bout !== bout && other.bout.contractedAt <= bout.contractedAt);

  const placed = new Set<Chain>();
  const roots: Chain[] = [];
  // Sources that a GM typed can form a ring, which is cut at its earliest case.
  for (const root of [...chains.filter((chain) => !giverOf(chain)), ...chains]) {
    if (placed.has(root)) continue;
    roots.push(root);
    placed.add(root);
    const line = [root];
    for (const giver of line) {
      giver.passedTo = (waiting.get(giver.bout.unit) ?? []).filter((one) => !placed.has(one) && giverOf(one) === giver);
      for (const taker of giver.passedTo) {
        placed.add(taker);
        line.push(taker);
      }
    }
    for (const giver of line.toReversed())
      giver.descendants = giver.passedTo.reduce((sum, { descendants }) => sum + descendants + 1, 0);
  }
  return roots;
}
