import { afflict } from "../afflictions/afflict.ts";
import { die } from "../afflictions/consequences.ts";
import type { Effect } from "../afflictions/effects.ts";
import { cure } from "../afflictions/endings.ts";
import { isDead } from "../engine/entity.ts";
import { statusLabel } from "../engine/labels.ts";
import { refuse } from "../engine/refusal.ts";
import { isOneOf } from "../engine/terms.ts";
import { setStatus } from "./consequences.ts";
import { ownAffliction } from "./healing.ts";
import { covers, has, profileOf } from "./profile.ts";
import { STATUSES, type StatusId } from "./statuses.ts";
import { INJURIES } from "./terms.ts";
import { isSet, type Unit, type UnitTx } from "./unit.ts";
import { heal, injure, revive, stabilize, wound } from "./wounds.ts";

export interface StatusDetails {
  source?: string;
  appendage?: string;
  /** Further penalties of a lost appendage. */
  effects?: Effect[];
  /** This creature can do without its head. */
  survives?: boolean;
}

function dismember(tx: UnitTx, unit: Unit, { appendage, effects = [], survives }: StatusDetails): void {
  if (!appendage) refuse("noAppendage");
  unit.state.lost = [...unit.state.lost, { appendage, effects }];
  tx.tell("dismembered", unit, { facts: { appendage } });
  if (covers("head", appendage) && !survives) die(tx, unit);
}

function restore(tx: UnitTx, unit: Unit, name?: string): void {
  const { lost } = unit.state;
  const back = name ? lost.filter(({ appendage }) => covers(name, appendage)).slice(0, 1) : lost;
  unit.state.lost = lost.filter((row) => !back.includes(row));
  for (const { appendage } of back) tx.tell("restored", unit, { facts: { appendage } });
}

/** Puts a status on a unit, by way of its cause where it has to have one. */
export function giveStatus(tx: UnitTx, unit: Unit, id: StatusId, details: StatusDetails = {}): void {
  const { state } = unit;
  const facts = { unit: { unit: unit.id }, status: statusLabel(id) };
  if (id === "dead") die(tx, unit);
  else if (id === "dying") wound(tx, unit, Math.max(0, profileOf(unit).health - state.wounds));
  else if (id === "dismemberment") dismember(tx, unit, details);
  else if (id === "poison" || id === "toxify") {
    afflict(tx, unit, {
      affliction: ownAffliction(tx, id, { kind: id }),
      source: details.source,
      diagnosed: true,
    });
  } else if (id === "infection")
    afflict(tx, unit, { affliction: ownAffliction(tx, id, { subtype: "other", healingRate: 5 }) });
  else if (id === "stabilized") {
    if (!has(unit, "dying")) refuse("notDying", facts);
    stabilize(tx, unit);
  } else if (isOneOf(INJURIES, id)) {
    if (!state.wounds) refuse("injuryWithoutWounds", facts);
    injure(tx, unit, id);
  } else if (STATUSES[id].derived) refuse("followsFromCause", facts);
  else {
    if (!isSet(state, id)) tx.tell("statusGained", unit, { facts });
    setStatus(unit, id, true, STATUSES[id].endsWithSource && details.source);
  }
}

/** Lifts what `giveStatus` gives. The status can stay in force through another cause. */
export function liftStatus(tx: UnitTx, unit: Unit, id: StatusId, { appendage }: StatusDetails = {}): void {
  const { state } = unit;
  if (id === "dead") return isDead(unit) ? revive(tx, unit) : undefined;
  if (id === "dying") return heal(tx, unit, Math.max(0, state.wounds - profileOf(unit).health + 1));
  if (id === "dismemberment") restore(tx, unit, appendage);
  for (const illness of state.cases) {
    const { kind, key } = illness.affliction;
    if (illness.phase === "symptomatic" && (kind === id || (id === "infection" && key === id)))
      cure(tx, unit, illness, "remedied");
  }
  if (isSet(state, id) || state.injuries.some((injury) => injury.id === id)) {
    state.injuries = state.injuries.filter((injury) => injury.id !== id);
    setStatus(unit, id, false);
    tx.tell("statusLost", unit, { facts: { status: statusLabel(id) } });
  }
}
