import * as z from "zod";
import { firstAid } from "../../afflictions/care.ts";
import { addTrauma, removeTrauma } from "../../afflictions/cases.ts";
import { Condition, effects, Trauma } from "../../afflictions/effects.ts";
import { command, type Context, id, mustBeGm, sourceOf } from "../../engine/command.ts";
import { count, name, signed, withoutNulls } from "../../engine/fields.ts";
import { statusLabel } from "../../engine/labels.ts";
import { read, refuse } from "../../engine/refusal.ts";
import { keyOf } from "../../engine/terms.ts";
import { giveStatus, liftStatus } from "../by-hand.ts";
import { mustBeAble } from "../checks.ts";
import { applyConsequences, breakBonds, fellBy } from "../consequences.ts";
import { addCondition, changeCounters } from "../counters.ts";
import { profileOf } from "../profile.ts";
import { isStatus, STATUS_IDS, STATUSES, type StatusId, statusNamed } from "../statuses.ts";
import { DAMAGE_TYPES, INJURIES } from "../terms.ts";
import { countOf } from "../unit.ts";
import { damage, heal, wound } from "../wounds.ts";

const damageType = z.enum(DAMAGE_TYPES);

/** What takes magic or a ruling to give or lift. */
export const GM_STATUSES: readonly StatusId[] = [
  "dead",
  "stone",
  "dismemberment",
  "poison",
  "toxify",
  "infection",
  "stabilized",
];

function conditionOf({ tx, unit }: Context, status: string | object): StatusId | Condition {
  if (typeof status === "object") {
    const condition = read(Condition, withoutNulls(status));
    const builtIn = statusNamed(condition.name);
    if (builtIn && condition.effects.length) refuse("nameTaken", { name: condition.name });
    return builtIn ?? condition;
  }
  if (isStatus(status)) return status;
  const own = unit.state.conditions.find((condition) => keyOf(condition.name) === status);
  return tx.world.condition(status) ?? own ?? refuse("noCondition", { value: status });
}

export const BODY_COMMANDS = {
  damage: command(
    { amount: count, damageType },
    {
      by: "owner",
      play: ({ tx, unit }, fields) => damage(tx, unit, fields.amount, fields.damageType),
    },
  ),

  wound: command(
    { count, damageType: damageType.optional() },
    {
      by: "owner",
      play: ({ tx, unit }, fields) => wound(tx, unit, fields.count, { type: fields.damageType }),
    },
  ),

  heal: command(
    { count, magical: z.boolean().optional() },
    {
      by: "owner",
      play: ({ tx, unit }, fields) => heal(tx, unit, fields.count, fields),
    },
  ),

  setWounds: command(
    { count },
    {
      by: "owner",
      play({ tx, unit }, fields) {
        const change = fields.count - unit.state.wounds;
        if (change > 0) wound(tx, unit, change);
        else heal(tx, unit, -change);
      },
    },
  ),

  counters: command(
    {
      status: z.union([id, z.looseObject({})]),
      change: signed.optional(),
      set: count.optional(),
      source: id.optional(),
    },
    {
      by: "owner",
      play(context, fields) {
        const { tx, unit } = context;
        if ((fields.change === undefined) === (fields.set === undefined)) refuse("changeOrSet");
        const condition = conditionOf(context, fields.status);
        const builtIn = typeof condition === "string";
        if (builtIn && !STATUSES[condition].counters) refuse("noCounters", { status: statusLabel(condition) });
        const key = builtIn ? condition : keyOf(condition.name);
        const change = fields.change ?? (fields.set ?? 0) - countOf(unit.state, key);
        if (builtIn || change <= 0) changeCounters(tx, unit, key, change, sourceOf(context, key, fields.source));
        else addCondition(tx, unit, condition, change);
        applyConsequences(tx, unit);
        breakBonds(tx, unit);
      },
    },
  ),

  status: command(
    {
      status: z.enum(STATUS_IDS),
      active: z.boolean(),
      source: id.optional(),
      appendage: name.optional(),
      effects,
      survives: z.boolean().optional(),
    },
    {
      by: "owner",
      onDead: ({ status, active }) => status === "dead" && !active,
      play(context, { status, active, ...details }) {
        const { tx, unit, sender } = context;
        const { counters, lasting } = STATUSES[status];
        if (counters && !lasting) refuse("needsCounters", { status: statusLabel(status) });
        if (GM_STATUSES.includes(status)) mustBeGm(context);
        if (active) {
          giveStatus(tx, unit, status, { ...details, source: sourceOf(context, status, details.source) });
          return breakBonds(tx, unit);
        }
        if (status === "prone") {
          const down = fellBy(unit);
          if (down) refuse("forbidden", { unit: { unit: unit.id }, cause: statusLabel(down) });
          if (!sender.gm) mustBeAble(unit, "move");
        }
        if (status === "grappled") mustBeGm(context);
        const told = tx.events.length;
        liftStatus(tx, unit, status, details);
        const cause = profileOf(unit).causes.get(status);
        // Saying nothing would leave the icon in place with no reason given.
        if (cause && told === tx.events.length && !counters && status !== "dismemberment") {
          tx.tell("statusStays", unit, { facts: { status: statusLabel(status), cause }, only: "owner" });
        }
      },
    },
  ),

  penalties: command(
    { index: count, effects },
    {
      by: "gm",
      play({ tx, unit }, fields) {
        const lost = unit.state.lost[fields.index] ?? refuse("noAppendage");
        lost.effects = fields.effects;
        tx.tell("edited", unit, { only: "gm" });
        applyConsequences(tx, unit);
      },
    },
  ),

  dress: command(
    { injury: z.enum(INJURIES), dressed: z.boolean() },
    {
      by: "gm",
      play({ tx, unit }, fields) {
        const facts = { unit: { unit: unit.id }, status: statusLabel(fields.injury) };
        const injury = unit.state.injuries.find((other) => other.id === fields.injury) ?? refuse("lacksStatus", facts);
        injury.dressed = fields.dressed;
        tx.tell(fields.dressed ? "injuryDressed" : "injuryUndressed", unit, { facts });
      },
    },
  ),

  firstAid: command(
    { helper: id },
    {
      by: ({ helper }) => helper,
      play: ({ tx, unit }, { helper }) => firstAid(tx, unit, tx.take(helper)),
    },
  ),

  trauma: command(
    { trauma: Trauma },
    {
      by: "gm",
      play({ tx, unit }, { trauma }) {
        addTrauma(tx, unit, trauma);
        applyConsequences(tx, unit);
      },
    },
  ),

  removeTrauma: command(
    { trauma: id },
    {
      by: "gm",
      play({ tx, unit }, { trauma: value }) {
        const row = unit.state.traumas.find((other) => other.id === value || other.trauma.name === value);
        removeTrauma(tx, unit, row?.id ?? refuse("noTrauma", { unit: { unit: unit.id }, value }));
      },
    },
  ),
};
