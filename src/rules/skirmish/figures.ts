import { fatigueOf } from "../afflictions/reaction.ts";
import { caseLabel } from "../afflictions/state.ts";
import { type Attribute, ATTRIBUTES, type Resisted } from "../afflictions/terms.ts";
import { inFight, isDead } from "../engine/entity.ts";
import { type Label, statusLabel, term } from "../engine/labels.ts";
import { isOneOf } from "../engine/terms.ts";
import { added, profileOf } from "./profile.ts";
import type { Ban, Figure } from "./statuses.ts";
import type { Modifier, Unit } from "./unit.ts";

/** A number with its working: "6, Slow −2, Prone −2". */
export interface Explained {
  base: number;
  modifiers: Modifier[];
  value: number;
}

const NEVER_NEGATIVE: readonly Figure[] = [...ATTRIBUTES, "speed", "mana", "stamina", "fatigue", "physician"];
const after = <Part extends string>(figure: Figure): Part => figure.slice(figure.indexOf(".") + 1) as Part;

function baseOf(unit: Unit, figure: Figure): number {
  const { stats } = unit;
  if (isOneOf(ATTRIBUTES, figure)) return stats.attributes[figure];
  switch (figure) {
    case "health":
    case "speed":
    case "mana":
    case "accuracy":
    case "evasion":
    case "armor":
    case "physician":
      return stats[figure];
    case "stamina":
      return stats.stamina.max;
    case "evasion.melee":
    case "evasion.ranged":
      return stats.evasion;
    case "actionCost":
    case "spellCost":
      return 1;
    case "fatigue":
    case "damageDealt":
    case "damageTaken":
      return 0;
    default:
      return figure.startsWith("roll.")
        ? Math.floor((valueOf(unit, after<Attribute>(figure)) - 10) / 2)
        : stats.resistances[after<Resisted>(figure)];
  }
}

export function explain(unit: Unit, figure: Figure): Explained {
  const profile = profileOf(unit);
  const base = baseOf(unit, figure);
  const shared = figure.startsWith("evasion.") ? "evasion" : figure;
  const modifiers = profile.modifiers.filter(({ change }) => change[0] === figure || change[0] === shared);
  if (figure === "fatigue") {
    for (const illness of unit.state.cases.filter(fatigueOf))
      modifiers.push({ change: [figure, "add", fatigueOf(illness)], source: caseLabel(illness) });
  } else if (figure.startsWith("roll.")) {
    const weariness = Math.floor(valueOf(unit, "fatigue") / 5);
    if (weariness) modifiers.push({ change: [figure, "add", -weariness], source: statusLabel("fatigue") });
  }
  const set = modifiers.find(({ change }) => change[1] === "set");
  if (set) return { base, modifiers: [set], value: set.change[2] };

  const factors = modifiers.filter(({ change }) => change[1] === "times");
  let value = base + added(modifiers, shared);
  for (const { change } of factors) value = Math.floor(value * change[2]);
  if (NEVER_NEGATIVE.includes(figure)) value = Math.max(0, value);
  if (figure === "health") value = profile.health;
  return { base, modifiers: [...modifiers.filter(({ change }) => change[1] === "add"), ...factors], value };
}

export const valueOf = (unit: Unit, figure: Figure): number => explain(unit, figure).value;

const isWeary = (unit: Unit): boolean => !isDead(unit) && valueOf(unit, "fatigue") > 0;

/** The statuses that have a cause of their own, with that cause. These get an icon. */
export function causesOf(unit: Unit): ReadonlyMap<string, Label> {
  const { causes } = profileOf(unit);
  return isWeary(unit) ? new Map(causes).set("fatigue", statusLabel("fatigue")) : causes;
}

/** Every status in force. */
export const statusesOf = (unit: Unit): string[] => [
  ...profileOf(unit).statuses,
  ...(isWeary(unit) ? ["fatigue"] : []),
];

/** Outside a fight Stamina is full (7.1). */
export function staminaOf(unit: Unit): number {
  const most = valueOf(unit, "stamina");
  return inFight(unit) ? Math.min(unit.stamina, most) : most;
}

/** What lowered a number, or else the number itself. */
const blameFor = (unit: Unit, figure: "speed" | "mana"): Label =>
  explain(unit, figure).modifiers.find(({ change }) => change[1] !== "add" || change[2] < 0)?.source ??
  term("cause", figure);

const COVERED_BY_ACT: readonly Ban[] = ["move", "cast", "dodge"];

/** What forbids something, if anything does. `despite` leaves one status out. */
export function bannedBy(unit: Unit, ban: Ban, despite?: string): Label | undefined {
  const banned = profileOf(unit).bans.find(
    (entry) =>
      (entry.ban === ban || (entry.ban === "act" && COVERED_BY_ACT.includes(ban))) &&
      !(despite && entry.status === despite),
  );
  if (banned) return banned.source;
  return ban === "move" && valueOf(unit, "speed") === 0 ? blameFor(unit, "speed") : undefined;
}

/** What makes an attribute's rolls fail, if anything does. */
export const failedBy = (unit: Unit, attribute: Attribute): Label | undefined =>
  profileOf(unit).fails.find((entry) => entry.attribute === attribute)?.source;

export function spellBannedBy(unit: Unit, { mana = 1, silent = false } = {}): Label | undefined {
  const ban = bannedBy(unit, "cast") ?? (silent ? undefined : bannedBy(unit, "voice"));
  return ban ?? (valueOf(unit, "mana") < mana ? blameFor(unit, "mana") : undefined);
}
