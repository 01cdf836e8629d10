import { steadyBurdenOf } from "../afflictions/burden.ts";
import { type Effect, keyFor } from "../afflictions/effects.ts";
import type { Symptoms } from "../afflictions/patient.ts";
import { worseShock } from "../afflictions/reaction.ts";
import type { Attribute } from "../afflictions/terms.ts";
import { type Label, statusLabel, term } from "../engine/labels.ts";
import { joined, NONE } from "../engine/rows.ts";
import { keyOf, LIMITS } from "../engine/terms.ts";
import { type Implied, impliedBy } from "./implied.ts";
import { type Change, statusForCondition, type StatusId } from "./statuses.ts";
import { type Causes, countOf, isSet, type Modifier, type Profile, type Unit } from "./unit.ts";

const SHOCK_STATUS = { stunned: "shock", incapacitated: "incapacitated", unconscious: "unconscious" } as const;
const DRAIN_PER_HEALTH = 5;
const NO_STATUSES = impliedBy([]).statuses;

/** Whether one name of an appendage covers another: "leg" covers "left leg". */
export const covers = (name: string, appendage: string): boolean =>
  `-${keyOf(appendage)}-`.includes(`-${keyOf(name)}-`);

/** Whether the loss of an appendage costs Speed. */
export const limps = (appendage: string): boolean => covers("leg", appendage) || covers("foot", appendage);

function cause(profile: Profile, id: string, source: Label = statusLabel(id)): void {
  if (!profile.causes.has(id)) profile.causes.set(id, source);
}

function addEffects(profile: Profile, effects: readonly Effect[], source: Label, counters = 1): void {
  for (const effect of effects) {
    const change = effect.change * (effect.perCounter ? counters : 1);
    if (effect.status && !effect.counters) cause(profile, effect.status, source);
    if (effect.ban) profile.bans = joined(profile.bans, [{ ban: effect.ban, source }]);
    if (effect.fails) profile.fails = joined(profile.fails, [{ attribute: effect.fails, source }]);
    if (effect.stat) profile.modifiers = joined(profile.modifiers, [{ change: [effect.stat, "add", change], source }]);
  }
}

/** For what the unit has of its own. The aids of its Burden are counted there. */
function addOwnEffects(profile: Profile, effects: readonly Effect[], source: Label, counters = 1): void {
  addEffects(profile, effects, source, counters);
  for (const effect of effects) {
    const change = effect.change * (effect.perCounter ? counters : 1);
    if (effect.aid) profile.aids = joined(profile.aids, [{ effect: { ...effect, change }, source, endsAt: null }]);
  }
}

function addSymptoms(profile: Profile, { source, marker, shock, drain, effects, conditions }: Symptoms): void {
  const lost = Math.floor(drain / DRAIN_PER_HEALTH);
  if (marker) cause(profile, marker, source);
  if (lost) profile.modifiers = joined(profile.modifiers, [{ change: ["health", "add", -lost], source }]);
  addEffects(profile, effects, source);
  for (const { name } of conditions) {
    const status = statusForCondition(name);
    if (status) cause(profile, status, source);
  }
  profile.shock = worseShock(profile.shock, shock);
}

function addGearAndLosses(profile: Profile, { gear, lost }: Causes): void {
  const worn = gear.filter(({ equipped }) => equipped);
  const mundane = worn.filter(({ magical }) => !magical);
  for (const { effects, name } of mundane) addOwnEffects(profile, effects, { name });
  const magical = profile.causes.has("antiMagic") ? [] : worn.filter((piece) => piece.magical);
  for (const { effects, name } of magical) addOwnEffects(profile, effects, { name });

  const spare = [...mundane, ...magical].filter(({ prosthetic }) => prosthetic);
  for (const { appendage, effects } of lost) {
    cause(profile, "dismemberment");
    const fitted = spare.findIndex(({ prosthetic }) => covers(prosthetic, appendage));
    profile.prosthetics = joined(profile.prosthetics, [fitted < 0 ? undefined : spare.splice(fitted, 1)[0]!.name]);
    if (fitted >= 0) continue;
    const source = statusLabel("dismemberment");
    if (limps(appendage)) profile.modifiers = joined(profile.modifiers, [{ change: ["speed", "add", -2], source }]);
    addOwnEffects(profile, effects, source);
  }
}

export function added(modifiers: readonly Modifier[], figure: Change[0]): number {
  let sum = 0;
  for (const { change } of modifiers) if (change[0] === figure && change[1] === "add") sum += change[2];
  return sum;
}

function addCauses(profile: Profile, from: Causes): void {
  for (const { id } of from.counters) cause(profile, id);
  for (const condition of from.conditions) {
    const [id, source] = [keyFor(condition), { name: condition.name }];
    profile.causes.set(id, source);
    addOwnEffects(profile, condition.effects, source, countOf(from, id));
  }
  for (const { id } of from.statuses) cause(profile, id);
  for (const { id } of from.injuries) cause(profile, id);
  for (const id of from.areas) cause(profile, id, term("cause", "area"));
  for (const symptoms of from.burden.symptoms) addSymptoms(profile, symptoms);
  if (from.gear.length || from.lost.length) addGearAndLosses(profile, from);

  profile.health = Math.min(LIMITS.health, Math.max(1, from.stats.health + added(profile.modifiers, "health")));
  if (from.wounds >= profile.health) cause(profile, "dying");
  if (profile.causes.has("shock")) profile.shock = worseShock(profile.shock, "stunned");
  if (profile.causes.has("incapacitated")) profile.shock = worseShock(profile.shock, "incapacitated");
  if (profile.shock === "none") return;
  // Stunned shock counts only while it is the worst (5.8).
  if (profile.shock !== "stunned") profile.causes.delete("shock");
  cause(profile, SHOCK_STATUS[profile.shock], term("cause", "shock"));
}

function addImplied(profile: Profile, { statuses, bans, fails, changing, wounding, felledBy }: Implied): void {
  const { from } = profile;
  profile.statuses = statuses;
  profile.wounding = wounding;
  profile.felledBy = felledBy;
  profile.bans = joined(profile.bans, bans);
  profile.fails = joined(profile.fails, fails);
  for (const { id, source, changes } of changing) {
    const modifiers = changes(countOf(from, id) || 1, from.wounds).map((change) => ({ change, source }));
    profile.modifiers = joined(profile.modifiers, modifiers);
  }
}

const scoreIn = ({ from, modifiers }: Profile, attribute: Attribute): number =>
  Math.max(0, from.stats.attributes[attribute] + added(modifiers, attribute));

function derive(from: Causes): Profile {
  const profile: Profile = {
    from,
    causes: new Map(),
    statuses: NO_STATUSES,
    modifiers: NONE,
    bans: NONE,
    fails: NONE,
    aids: NONE,
    shock: "none",
    health: 0,
    endurance: 0,
    will: 0,
    dead: isSet(from, "dead"),
    wounding: NONE,
    felledBy: undefined,
    prosthetics: NONE,
  };
  addCauses(profile, from);
  if (profile.dead) profile.causes = new Map([["dead", statusLabel("dead")]]);
  addImplied(profile, impliedBy(profile.causes.keys()));
  profile.endurance = scoreIn(profile, "endurance");
  profile.will = scoreIn(profile, "will");
  return profile;
}

/** A kept profile is used only while each of its causes is the very one that the unit has, so none can be stale. */
export function profileOf(unit: Unit): Profile {
  const { profile, stats, gear, areas } = unit;
  const { wounds, statuses, counters, conditions, injuries, lost } = unit.state;
  const from = profile?.from;
  const burden = steadyBurdenOf(unit);
  // prettier-ignore
  const holds = from?.burden === burden && from.stats === stats && from.gear === gear && from.areas === areas &&
    from.wounds === wounds && from.statuses === statuses && from.counters === counters &&
    from.conditions === conditions && from.injuries === injuries && from.lost === lost;
  if (holds) return profile!;
  return (unit.profile = derive({
    burden,
    stats,
    gear,
    areas,
    wounds,
    statuses,
    counters,
    conditions,
    injuries,
    lost,
  }));
}

export const has = (unit: Unit, id: Exclude<StatusId, "fatigue">): boolean => profileOf(unit).statuses.has(id);

/** The wounds at which a unit is dead (2.7). */
export const deathAt = (unit: Unit): number => 2 * profileOf(unit).health;

/** What some number of wounds would make of a unit (2.3, 2.7). */
export const plightAt = (unit: Unit, wounds: number): "dead" | "dying" | "wounded" =>
  wounds >= deathAt(unit) ? "dead" : wounds >= profileOf(unit).health ? "dying" : "wounded";
