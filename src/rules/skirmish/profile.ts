import { INFECTION } from "../afflictions/definition.ts";
import type { Effect } from "../afflictions/effects.ts";
import { fatigueOf, worseShock } from "../afflictions/reaction.ts";
import { type Attribute, POISONS, type Shock } from "../afflictions/terms.ts";
import { type Label, statusLabel, term } from "../engine/labels.ts";
import { isOneOf, keyOf, LIMITS } from "../engine/terms.ts";
import { type Ban, type Change, ruleOf, type StatusId } from "./statuses.ts";
import { type Case, caseLabel, countOf, isDead, type Unit } from "./unit.ts";

export interface Modifier {
  change: Change;
  source: Label;
}

/** All that follows from a unit's state. Nothing here is stored. */
export interface Profile {
  /** Statuses that have a cause of their own, with that cause. These get an icon. */
  causes: Map<string, Label>;
  /** The causes, and all that they imply. */
  statuses: Set<string>;
  modifiers: Modifier[];
  bans: { ban: Ban; source: Label; status?: string }[];
  fails: { attribute: Attribute; source: Label }[];
  shock: Shock;
  health: number;
  /** Filled in when first asked for. */
  healingBase: number | undefined;
  /** Fatigue has moved since. The Healing Base still holds, so a run of Course Tests derives nothing. */
  stale: boolean;
}

const SHOWN_AS = {
  disease: "disease",
  maladiction: "curse",
  poison: "poison",
  other: undefined,
  "": undefined,
} as const;
const SHOCK_STATUS = { stunned: "shock", incapacitated: "incapacitated", unconscious: "unconscious" } as const;

/** The status that a symptomatic case shows. */
export function statusOfCase({ affliction }: Case): StatusId | undefined {
  if (affliction.key === INFECTION) return "infection";
  return isOneOf(POISONS, affliction.kind) ? affliction.kind : SHOWN_AS[affliction.subtype];
}

/** Whether one name of an appendage covers another: "leg" covers "left leg". */
export const covers = (name: string, appendage: string): boolean =>
  `-${keyOf(appendage)}-`.includes(`-${keyOf(name)}-`);

function cause(profile: Profile, id: string, source: Label = statusLabel(id)): void {
  if (!profile.causes.has(id)) profile.causes.set(id, source);
}

function addEffects(profile: Profile, effects: readonly Effect[], source: Label, counters = 1, doses = 1): void {
  for (const effect of effects) {
    if (effect.status && !effect.counters) cause(profile, effect.status, source);
    if (effect.ban) profile.bans.push({ ban: effect.ban, source });
    if (effect.fails) profile.fails.push({ attribute: effect.fails, source });
    if (effect.stat) {
      profile.modifiers.push({
        change: [effect.stat, "add", effect.change * (effect.perCounter ? counters : 1) * doses],
        source,
      });
    }
  }
}

function addCases(profile: Profile, cases: readonly Case[]): void {
  for (const illness of cases) {
    if (illness.phase !== "symptomatic") continue;
    const source = caseLabel(illness);
    const status = statusOfCase(illness);
    const fatigue = fatigueOf(illness);
    if (status) cause(profile, status, source);
    if (fatigue) profile.modifiers.push({ change: ["fatigue", "add", fatigue], source });
    addEffects(profile, illness.affliction.onset, source);
    if (illness.bites) addEffects(profile, illness.affliction.onWound, source, 1, illness.bites);
    profile.shock = worseShock(profile.shock, illness.shock);
  }
}

function addGearAndLosses(profile: Profile, { gear, state }: Unit): void {
  const worn = gear.filter(({ equipped }) => equipped);
  const mundane = worn.filter(({ magical }) => !magical);
  for (const { effects, name } of mundane) addEffects(profile, effects, { name });
  const magical = profile.causes.has("antiMagic") ? [] : worn.filter((piece) => piece.magical);
  for (const { effects, name } of magical) addEffects(profile, effects, { name });

  const prosthetics = [...mundane, ...magical].filter(({ prosthetic }) => prosthetic);
  for (const { appendage, effects } of state.lost) {
    cause(profile, "dismemberment");
    const fitted = prosthetics.findIndex(({ prosthetic }) => covers(prosthetic, appendage));
    if (fitted >= 0) {
      prosthetics.splice(fitted, 1);
      continue;
    }
    const source = statusLabel("dismemberment");
    if (covers("leg", appendage) || covers("foot", appendage))
      profile.modifiers.push({ change: ["speed", "add", -2], source });
    addEffects(profile, effects, source);
  }
}

function addStatus(profile: Profile, unit: Unit, id: string, root: string): void {
  if (profile.statuses.has(id)) return;
  profile.statuses.add(id);
  const rule = ruleOf(id);
  if (!rule) return;
  // A ban is laid to the status that the player can see an icon for.
  const source = statusLabel(root);
  if (rule.bans) for (const ban of rule.bans) profile.bans.push({ ban, source, status: id });
  if (rule.fails) for (const attribute of rule.fails) profile.fails.push({ attribute, source });
  const changes = rule.changes?.(countOf(unit.state, id) || 1, unit.state.wounds);
  if (changes) for (const change of changes) profile.modifiers.push({ change, source });
  if (rule.implies) for (const implied of rule.implies) addStatus(profile, unit, implied, root);
}

export function added(modifiers: readonly Modifier[], figure: Change[0]): number {
  let sum = 0;
  for (const { change } of modifiers) if (change[0] === figure && change[1] === "add") sum += change[2];
  return sum;
}

function derive(unit: Unit): Profile {
  const { state } = unit;
  const profile: Profile = {
    causes: new Map(),
    statuses: new Set(),
    modifiers: [],
    bans: [],
    fails: [],
    shock: "none",
    health: 0,
    healingBase: undefined,
    stale: false,
  };
  for (const { id } of state.counters) cause(profile, id);
  for (const condition of state.conditions) {
    const id = keyOf(condition.name);
    profile.causes.set(id, { name: condition.name });
    addEffects(profile, condition.effects, { name: condition.name }, countOf(state, id));
  }
  for (const { id } of state.statuses) cause(profile, id);
  for (const { id } of state.injuries) cause(profile, id);
  for (const id of unit.areas) cause(profile, id, term("cause", "area"));
  for (const { trauma } of state.traumas) addEffects(profile, trauma.effects, { name: trauma.name });
  addCases(profile, state.cases);
  if (unit.gear.length || state.lost.length) addGearAndLosses(profile, unit);

  profile.health = Math.min(LIMITS.health, Math.max(1, unit.stats.health + added(profile.modifiers, "health")));
  if (state.wounds >= profile.health) cause(profile, "dying");
  if (added(profile.modifiers, "fatigue") > 0) cause(profile, "fatigue");
  if (profile.causes.has("shock")) profile.shock = worseShock(profile.shock, "stunned");
  if (profile.causes.has("incapacitated")) profile.shock = worseShock(profile.shock, "incapacitated");
  if (profile.shock !== "none") {
    // Stunned shock counts only while it is the worst (5.8).
    if (profile.shock !== "stunned") profile.causes.delete("shock");
    cause(profile, SHOCK_STATUS[profile.shock], term("cause", "shock"));
  }
  if (isDead(unit)) profile.causes = new Map([["dead", statusLabel("dead")]]);
  for (const id of profile.causes.keys()) addStatus(profile, unit, id, id);
  return profile;
}

export const profileOf = (unit: Unit): Profile =>
  unit.profile && !unit.profile.stale ? unit.profile : (unit.profile = derive(unit));

export const has = (unit: Unit, id: StatusId): boolean => profileOf(unit).statuses.has(id);
