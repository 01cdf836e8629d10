import { heldTarget, rollTest, succeeded } from "../engine/dice.ts";
import { beatAfter, periodOf } from "../engine/duration.ts";
import { refuse } from "../engine/refusal.ts";
import { isOneOf } from "../engine/terms.ts";
import type { Transaction } from "../engine/transaction.ts";
import { standsStill } from "../skirmish/consequences.ts";
import { valueOf } from "../skirmish/figures.ts";
import { type Case, runningCase, type Unit } from "../skirmish/unit.ts";
import { type AfflictionSource, contract, copyOf } from "./cases.ts";
import { spreadsByExposure } from "./definition.ts";
import type { Affliction } from "./fields.ts";
import { afflict } from "./poison.ts";

export const isContagious = ({ affliction, phase }: Case): boolean =>
  spreadsByExposure(affliction) && isOneOf(affliction.contagiousWhile, phase);

export const canCatch = ({ state }: Unit, { key }: Affliction): boolean =>
  !state.immunities.includes(key) && !runningCase(state, key);

const contagionTarget = (unit: Unit, { contagionIndex }: Affliction): number =>
  (contagionIndex ?? 0) * valueOf(unit, "endurance");

export const chanceToCatch = (unit: Unit, affliction: Affliction): number =>
  canCatch(unit, affliction) ? 1 - heldTarget(contagionTarget(unit, affliction)) / 100 : 0;

export function expose(tx: Transaction, unit: Unit, { affliction, item = "", source = "" }: AfflictionSource): void {
  if (!spreadsByExposure(affliction)) refuse("notContagious", { name: affliction.name });
  const { state } = unit;
  state.exposures.push({
    number: ++state.timesExposed,
    affliction: copyOf(affliction),
    item,
    source,
    at: tx.timeOf(unit),
  });
  tx.tell("exposed", unit, { facts: { name: affliction.name }, only: "gm" });
}

/** Rule 5.2. `quiet` leaves out the tests that come to nothing. Returns whether it was caught. */
function testContagion(tx: Transaction, unit: Unit, dose: AfflictionSource, quiet = false): boolean {
  const { affliction } = dose;
  const roll = rollTest(tx.world.die, contagionTarget(unit, affliction));
  const caught = !succeeded(roll.level) && canCatch(unit, affliction);
  const kind = caught ? "caught" : succeeded(roll.level) ? "notCaught" : "cannotCatch";
  if (caught || !quiet) tx.tell(kind, unit, { facts: { name: affliction.name }, roll, only: "gm" });
  if (caught) contract(tx, unit, dose, roll.level === "CF");
  return caught;
}

export function contagionTest(tx: Transaction, unit: Unit, exposure: Unit["state"]["exposures"][number]): void {
  unit.state.exposures = unit.state.exposures.filter((other) => other !== exposure);
  if (unit.type === "character") tx.tell("rolledBlind", unit, { only: "owner" });
  testContagion(tx, unit, exposure);
}

/** A day of an outbreak for one carrier. Returns the units that caught it. */
export function spread(tx: Transaction, carrier: Unit, illness: Case): string[] {
  const { world } = tx;
  const outbreak = world.outbreak(carrier.id, illness.affliction.key);
  const goesOn = outbreak !== undefined && tx.at <= outbreak.endsAt;
  illness.spreadAt = goesOn ? tx.at + world.settings.calendar.day : null;
  if (!goesOn || !isContagious(illness) || outbreak.members.length < 2) return [];

  const { members } = outbreak;
  const dose = { affliction: illness.affliction, item: illness.item, source: carrier.id };
  const infected: string[] = [];
  for (let contact = 0; contact < outbreak.contacts; contact++) {
    // The last member stands in for the carrier's own place on the die.
    const picked = members[world.die(members.length - 1) - 1];
    const id = (picked === carrier.id ? members.at(-1) : picked) ?? "";
    tx.guard(id, (unit) => {
      if (unit.type !== "npc" || !canCatch(unit, illness.affliction) || standsStill(unit)) return;
      if (testContagion(tx, unit, dose, true)) infected.push(id);
    });
  }
  return infected;
}

/** Notes the regions that a unit has entered, and forgets those that it has left. */
export function meetHazards(tx: Transaction, unit: Unit): void {
  const { state, hazards } = unit;
  if (!hazards.length && !state.hazards.length) return;
  state.hazards = hazards.map(({ id }) => state.hazards.find((row) => row.id === id) ?? { id, at: tx.timeOf(unit) });
}

export function hazardPeriod(tx: Transaction, unit: Unit, id: string): number | undefined {
  const interval = unit.hazards.find((hazard) => hazard.id === id)?.interval;
  return interval ? periodOf(interval, tx.world.settings.calendar) : undefined;
}

/** The most that one region strikes one unit in one advance: daily for over a year. The rest are waived. */
export const MOST_STRIKES = 400;

/** Whether a strike can come to nothing. A character is exposed all the same, or the prompt would unmask a carrier. */
function isFutile(unit: Unit, affliction: Affliction): boolean {
  if (spreadsByExposure(affliction)) return unit.type === "npc" && !canCatch(unit, affliction);
  return affliction.kind === "course" && runningCase(unit.state, affliction.key) !== undefined;
}

/** A region exposes a unit to a contagious disease, and gives it anything else outright. Nothing else is due before `until`. */
export function strike(tx: Transaction, unit: Unit, row: Unit["state"]["hazards"][number], until: number): void {
  const hazard = unit.hazards.find(({ id }) => id === row.id);
  const period = hazardPeriod(tx, unit, row.id);
  const futile = !hazard || isFutile(unit, hazard.affliction);
  const spent = !futile && tx.tally(row) >= MOST_STRIKES;
  row.at = period ? beatAfter(spent ? tx.world.now : futile ? until : tx.at, tx.at, period) : null;
  if (futile) return;
  const dose = { affliction: hazard.affliction, item: hazard.item, source: hazard.id };
  if (spreadsByExposure(hazard.affliction)) expose(tx, unit, dose);
  else afflict(tx, unit, dose);
}
