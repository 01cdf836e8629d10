import * as z from "zod";
import { Condition, effects, Medicine } from "../afflictions/effects.ts";
import { REMEDIES, SUBTYPES } from "../afflictions/terms.ts";
import { address, count, flag, formula, html, list, name, oneOrNone, word } from "../engine/fields.ts";
import { STATUS_IDS } from "./statuses.ts";
import { ACTION_KINDS, DAMAGE_TYPES, REACHES } from "./terms.ts";

/** What an action or a piece of gear can lift. Death is the GM's to lift, and the rest follow from their causes. */
export const CURABLE = STATUS_IDS.filter((id) => !["dead", "dying", "stabilized", "fatigue", "infection"].includes(id));

/** What happens to a target. */
const impact = {
  name,
  description: html,
  reach: z.enum(REACHES).default("melee"),
  cost: count.default(1),
  damage: formula,
  damageType: z.enum(DAMAGE_TYPES).default("blunt"),
  /** In wounds. */
  healing: formula,
  stabilizes: flag,
  dresses: flag,
  remedy: oneOrNone(REMEDIES),
  /** The subtype that the remedy works on; blank for any. */
  remedyFor: oneOrNone(SUBTYPES),
  cures: list(z.enum(CURABLE)),
  /** The keys, or the names, of home-made conditions that it lifts. */
  curesConditions: list(name),
  /** Statuses and counters. Nothing would end any other kind of effect, so those come as an affliction. */
  onHit: effects,
  /** Counters of home-made conditions. Each keeps a copy, for a world that has no Item of that name. */
  conditions: list(z.strictObject({ condition: Condition, counters: count.min(1).default(1) })),
  /** The appendage that a hit takes off. */
  severs: word,
  /** Uuids of affliction Items. */
  afflictions: list(address),
  /** A dose of each. Each keeps a copy, for a world that has no Item with its key. */
  medicines: list(Medicine),
  /** The most that one use can have; 0 for any number. */
  targets: count.default(0),
  /** 0 for what is never used up. */
  uses: count.default(0),
};

export const Action = z.strictObject({
  ...impact,
  kind: z.enum(ACTION_KINDS).default("attack"),
  /** An ability or a spell that has to hit. Attacks always do. */
  aimed: flag,
  mana: count.min(1).default(1),
  silent: flag,
  appendage: word,
});
export type Action = z.output<typeof Action>;

export const Gear = z.strictObject({
  ...impact,
  effects,
  equipped: z.boolean().default(true),
  magical: flag,
  /** The appendage that it stands in for. */
  prosthetic: word,
});
export type Gear = z.output<typeof Gear>;

export type Usable = Action | Gear;

export const isAction = (item: Usable): item is Action => "kind" in item;
export const isMagical = (item: Usable): boolean => (isAction(item) ? item.kind === "spell" : item.magical);

export const rollsToHit = (item: Usable): boolean =>
  isAction(item) && (item.aimed || item.kind === "basic" || item.kind === "attack");

export const harms = (item: Usable): boolean =>
  Boolean(item.damage || item.severs || item.onHit.length || item.conditions.length || item.afflictions.length);

export const helps = (item: Usable): boolean =>
  Boolean(
    item.healing ||
    item.stabilizes ||
    item.dresses ||
    item.remedy ||
    item.cures.length ||
    item.curesConditions.length ||
    item.medicines.length,
  );
