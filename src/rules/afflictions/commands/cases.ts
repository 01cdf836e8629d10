import * as z from "zod";
import { answer, ANSWERS } from "../../engine/clock.ts";
import {
  afflictionRef,
  command,
  type Context,
  doseOf,
  findCase,
  findSymptomatic,
  id,
  mustBeGm,
} from "../../engine/command.ts";
import { count, signed } from "../../engine/fields.ts";
import { heldStep } from "../../engine/pace.ts";
import { refuse } from "../../engine/refusal.ts";
import { looksWell } from "../../engine/secrets.ts";
import { applyConsequences } from "../../skirmish/consequences.ts";
import { isRunning } from "../../skirmish/unit.ts";
import { answerProposal, diagnose, treat } from "../care.ts";
import { chart, copyOf, endCase, endSuspension, joinOutbreak, scheduleTests, tellCase, wake } from "../cases.ts";
import { expose, isContagious } from "../contagion.ts";
import { react, remedy } from "../course.ts";
import { afflict, isPoisoning, poisonRoll } from "../poison.ts";
import { RECOVERED_RATE } from "../reaction.ts";
import { OUTCOMES, REMEDIES, SHOCKS } from "../terms.ts";

const moment = z.number().nullable().optional();

const Adjustment = z.object({
  courseBonus: count.optional(),
  courseModifier: signed.optional(),
  healingModifier: signed.optional(),
  healingRate: count.max(RECOVERED_RATE).optional(),
  level: count.optional(),
  shock: z.enum(SHOCKS).optional(),
  outcome: z.enum(OUTCOMES).optional(),
  outcomeAt: moment,
  wakeAt: moment,
  treatedAt: moment,
});

function adjust(context: Context, ref: string, { outcome, ...fields }: z.output<typeof Adjustment>): void {
  const { tx, unit } = context;
  const illness = findCase(context, ref);
  const { healingRate, level, outcomeAt, wakeAt, shock } = fields;
  if ((healingRate !== undefined || level !== undefined) && illness.healingRate === null) refuse("noHealingRate");
  if (typeof wakeAt === "number" && illness.phase !== "dormant") refuse("notDormant", { unit: { unit: unit.id } });
  if (typeof outcomeAt === "number" && (illness.onsetAt === null || outcomeAt < illness.onsetAt))
    refuse("outcomeBeforeOnset");
  if (shock && shock !== "none" && !illness.appeared) refuse("notSymptomatic", { unit: { unit: unit.id } });

  Object.assign(illness, Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)));
  if (outcome) illness.affliction = { ...illness.affliction, outcome };
  tellCase(tx, "adjusted", unit, illness, { only: "gm" });
  if (illness.appeared) scheduleTests(tx, unit, illness);
  if (level === 0) endCase(tx, unit, illness, "recovered", "recovered");
  else if (healingRate !== undefined) {
    if (illness.appeared) chart(tx, unit, illness);
    react(tx, unit, illness);
    if (shock && isRunning(illness)) illness.shock = shock;
  }
  applyConsequences(tx, unit);
}

const aboutCase = { case: id };

export const AFFLICTION_COMMANDS = {
  afflict: command(
    { affliction: afflictionRef, source: id.optional() },
    {
      by: "gm",
      play: ({ tx, unit }, { affliction, source }) => void afflict(tx, unit, doseOf(tx, affliction, source)),
    },
  ),

  /** To an affliction, or to the `case` that `source` carries. */
  expose: command(
    { affliction: afflictionRef.optional(), source: id.optional(), case: id.optional() },
    {
      by: "gm",
      play(context, { affliction, source, case: ref }) {
        const { tx, unit } = context;
        if (affliction) return expose(tx, unit, doseOf(tx, affliction, source));
        if (!source || !ref) refuse("exposeToWhat");
        const illness = findCase({ ...context, unit: tx.take(source) }, ref);
        if (!isContagious(illness))
          refuse("notContagiousNow", { unit: { unit: source }, name: illness.affliction.name });
        if (source !== unit.id) expose(tx, unit, { affliction: illness.affliction, item: illness.item, source });
      },
    },
  ),

  resolve: command(
    { mode: z.enum(ANSWERS), step: id.optional() },
    {
      by: "owner",
      concerns: ({ tx: { world }, unit }) => heldStep(unit, world.now, world.settings) !== undefined,
      play(context, { mode, step }) {
        if (mode === "skip") mustBeGm(context);
        answer(context.tx, context.unit, mode, step);
      },
    },
  ),

  wake: command(aboutCase, {
    by: "gm",
    play(context, fields) {
      const illness = findCase(context, fields.case);
      if (illness.phase !== "dormant") refuse("notDormant", { unit: { unit: context.unit.id } });
      wake(context.tx, context.unit, illness);
      if (isPoisoning(context.unit, illness)) poisonRoll(context.tx, context.unit, illness);
    },
  }),

  request: command(aboutCase, {
    by: "owner",
    play(context, fields) {
      const illness = findSymptomatic(context, fields.case);
      if (illness.requested) refuse("requestedAlready");
      illness.requested = true;
      tellCase(context.tx, "requested", context.unit, illness, { ref: illness.id });
    },
  }),

  treat: command(
    { ...aboutCase, physician: id },
    {
      by: ({ physician }) => physician,
      play(context, fields) {
        const { tx, unit, sender } = context;
        const illness = findSymptomatic(context, fields.case);
        // An offer that the patient is weighing is not for a stranger to replace.
        if (illness.proposedBonus !== null && !illness.requested && !sender.gm && !sender.owns(unit.id))
          refuse("proposalStands", { unit: { unit: unit.id } });
        treat(tx, unit, illness, tx.take(fields.physician));
      },
    },
  ),

  /** With `unlessWorse`, a proposal that would lower the standing bonus is declined. */
  accept: command(
    { ...aboutCase, unlessWorse: z.boolean().default(false) },
    {
      by: "owner",
      play(context, fields) {
        const illness = findCase(context, fields.case);
        const worse = (illness.proposedBonus || Infinity) < illness.courseBonus;
        answerProposal(context.tx, context.unit, illness, !(fields.unlessWorse && worse));
      },
    },
  ),

  decline: command(aboutCase, {
    by: "owner",
    play: (context, fields) => answerProposal(context.tx, context.unit, findCase(context, fields.case), false),
  }),

  remedy: command(
    { ...aboutCase, strength: z.enum(REMEDIES) },
    {
      by: "gm",
      play: (context, fields) => remedy(context.tx, context.unit, findCase(context, fields.case), fields.strength),
    },
  ),

  adjust: command(
    { ...aboutCase, ...Adjustment.shape },
    {
      by: "gm",
      play: (context, { case: ref, ...fields }) => adjust(context, ref, fields),
    },
  ),

  reveal: command(
    { ...aboutCase, revealed: z.boolean().default(true) },
    {
      by: "gm",
      onDead: () => true,
      play(context, fields) {
        const illness = findCase(context, fields.case, false);
        if (fields.revealed) return diagnose(context.tx, context.unit, illness);
        illness.diagnosed = false;
        tellCase(context.tx, "concealed", context.unit, illness, { only: "gm" });
      },
    },
  ),

  /** Takes a new copy of the definition. The case keeps its rolled dates, Healing Rate and Level. */
  refresh: command(
    { ...aboutCase, affliction: afflictionRef.optional() },
    {
      by: "gm",
      play(context, fields) {
        const { tx, unit } = context;
        const illness = findCase(context, fields.case);
        const { affliction, item = illness.item } = doseOf(
          tx,
          fields.affliction ?? (illness.item || refuse("noItemBehind")),
        );
        if (affliction.kind !== illness.affliction.kind) refuse("kindChanged", { name: affliction.name });
        illness.affliction = { ...copyOf(affliction), key: illness.affliction.key };
        illness.item = item;
        illness.healingRate = affliction.healingRate && (illness.healingRate ?? affliction.healingRate);
        illness.level = affliction.level && (illness.level ?? affliction.level);
        if (!affliction.duration) illness.outcomeAt = null;
        if (illness.appeared) scheduleTests(tx, unit, illness);
        tellCase(tx, "refreshed", unit, illness, { only: "gm" });
        applyConsequences(tx, unit);
      },
    },
  ),

  /** Removes a case as if it had never been: no immunity, no record. */
  dismiss: command(aboutCase, {
    by: "gm",
    play(context, fields) {
      const { tx, unit } = context;
      const illness = findCase(context, fields.case, false);
      if (isRunning(illness)) endSuspension(tx, unit, illness);
      unit.state.cases = unit.state.cases.filter((other) => other !== illness);
      tellCase(tx, "dismissed", unit, illness, { only: "gm" });
      applyConsequences(tx, unit);
    },
  }),

  immunity: command(
    { key: id, active: z.boolean() },
    {
      by: "gm",
      play({ tx, unit }, { key, active }) {
        unit.state.immunities = [...unit.state.immunities.filter((other) => other !== key), ...(active ? [key] : [])];
        tx.tell("edited", unit, { only: "gm" });
      },
    },
  ),

  /** Makes a unit's cases follow the outbreaks that it now belongs to. */
  spread: command(
    {},
    {
      by: "gm",
      play({ tx, unit }) {
        for (const illness of unit.state.cases.filter(isRunning)) {
          const was = illness.spreadAt;
          if (tx.world.outbreak(unit.id, illness.affliction.key)) joinOutbreak(tx, unit, illness);
          else illness.spreadAt = null;
          if (was === null && illness.spreadAt !== null) tellCase(tx, "spreads", unit, illness, { only: "gm" });
        }
      },
    },
  ),

  pause: command(
    { active: z.boolean() },
    {
      by: "gm",
      play({ tx, unit }, { active }) {
        if (unit.state.paused === active) return;
        unit.state.paused = active;
        tx.tell(active ? "paused" : "resumed", unit, { only: looksWell(unit) ? "gm" : "owner" });
        applyConsequences(tx, unit);
      },
    },
  ),
};
