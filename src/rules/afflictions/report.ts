import { heldStep } from "../engine/pace.ts";
import { seemsPaused } from "../engine/secrets.ts";
import { type HOLDABLE, stepId } from "../engine/steps.ts";
import { recordOf } from "../engine/terms.ts";
import type { Settings } from "../engine/transaction.ts";
import { bannedBy, failedBy, healingBase, spellBannedBy, staminaOf, valueOf } from "../skirmish/figures.ts";
import { profileOf } from "../skirmish/profile.ts";
import { type Case, isRunning, type Unit } from "../skirmish/unit.ts";
import { courseTarget, healingTarget } from "./reaction.ts";
import { ATTRIBUTES, RESISTED } from "./terms.ts";

export function caseReport(unit: Unit, illness: Case, gm: boolean) {
  const { affliction, healingRate, level } = illness;
  const rate = isRunning(illness) ? healingRate : null;
  const named = gm || illness.diagnosed;
  return {
    id: illness.id,
    name: named ? affliction.name : null,
    alias: affliction.alias,
    symptoms: affliction.symptoms,
    diagnosed: illness.diagnosed,
    phase: illness.phase,
    healingRate,
    level,
    courseTarget: rate === null ? null : courseTarget(healingBase(unit), rate, illness),
    healingTarget:
      rate === null || level === null ? null : healingTarget(healingBase(unit), rate, illness.healingModifier),
    courseBonus: illness.courseBonus,
    proposedBonus: illness.proposedBonus,
    requested: illness.requested,
    onsetAt: illness.onsetAt,
    outcomeAt: gm ? illness.outcomeAt : null,
    treatedAt: illness.treatedAt,
    source: gm ? illness.source || null : null,
  };
}

/** The cases that a viewer may know of, oldest first. */
export const knownCases = ({ state }: Unit, gm: boolean): Case[] =>
  state.cases.filter(({ appeared }) => gm || appeared);

/** What anyone can tell from the token. */
export function glance(unit: Unit) {
  return {
    statuses: [...profileOf(unit).statuses].sort(),
    counters: Object.fromEntries(unit.state.counters.map(({ id, count }) => [id, count])),
    injuries: unit.state.injuries.map(({ id }) => id).sort(),
  };
}

export function report(unit: Unit, now: number, settings: Settings, gm: boolean) {
  const held = heldStep(unit, now, settings);
  return {
    ...glance(unit),
    ...recordOf(["health", "fatigue", "speed", "mana", "accuracy", "armor"], (figure) => valueOf(unit, figure)),
    wounds: unit.state.wounds,
    stamina: staminaOf(unit),
    healingBase: healingBase(unit),
    traumas: unit.state.traumas.map(({ trauma }) => trauma.name).sort(),
    shock: profileOf(unit).shock,
    evasion: { melee: valueOf(unit, "evasion.melee"), ranged: valueOf(unit, "evasion.ranged") },
    resistances: recordOf(RESISTED, (type) => valueOf(unit, `resistances.${type}`)),
    can: { ...recordOf(["act", "move", "dodge"], (ban) => !bannedBy(unit, ban)), cast: !spellBannedBy(unit) },
    staminaFactor: { action: valueOf(unit, "actionCost"), spell: valueOf(unit, "spellCost") },
    rolls: recordOf(ATTRIBUTES, (attribute) => ({
      modifier: valueOf(unit, `roll.${attribute}`),
      fails: failedBy(unit, attribute) !== undefined,
    })),
    paused: seemsPaused(unit, gm),
    held: (held?.kind ?? null) as (typeof HOLDABLE)[number] | null,
    /** What `resolve` takes as its `step`. */
    step: held ? stepId(unit, held) : null,
    incoming: unit.state.incoming.map(({ id }) => id),
    cases: Object.fromEntries(
      knownCases(unit, gm).map((illness) => [
        gm || illness.diagnosed ? illness.affliction.key : illness.id,
        caseReport(unit, illness, gm),
      ]),
    ),
  };
}

export type Report = ReturnType<typeof report>;
