import { ruleSettings } from "../../foundry/settings.ts";
import { isPoisonKind, readAuthored, withoutLeftovers } from "../../rules/afflictions/definition.ts";
import type { Affliction } from "../../rules/afflictions/fields.ts";
import { AVERAGE_SCORES, type FindNext, prognosisOf, severityOf } from "../../rules/afflictions/prognosis/index.ts";
import { termsOf } from "../../rules/afflictions/saves.ts";
import { savesAtStages } from "../../rules/afflictions/targets.ts";
import { Refusal } from "../../rules/engine/refusal.ts";
import { definitionOddsView, severityWord } from "../odds.ts";
import { text } from "../text.ts";
import { timelineOf } from "./timeline.ts";
import type { Values } from "./types.ts";

// What follows from a definition. None of it is stored, so none of it can go stale.

/** The definition, unless its fields disagree or promise what the rules would not do. */
export function checked(values: Values): Affliction | undefined {
  try {
    return readAuthored(withoutLeftovers(values));
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

export function bandOf(affliction: Affliction, next?: FindNext): object {
  const id = severityOf(prognosisOf(affliction, AVERAGE_SCORES, { ...ruleSettings(), next }));
  return { id, word: severityWord(id) };
}

type Score = "endurance" | "will" | "vigor" | "health" | "saveBonus";

/** The scores that an author has typed in place of the average. */
export type TypedScores = Partial<Record<Score, number>>;

/** The scores that its odds depend on. */
function scoresFor(affliction: Affliction): Score[] {
  if (isPoisonKind(affliction)) return ["vigor", "health"];
  if (affliction.kind === "course") return affliction.healingRate ? ["endurance", "will"] : [];
  const hurts = affliction.stages.some(({ harm, drain }) => harm.length || drain);
  return [...(savesAtStages(affliction) ? ["saveBonus" as const] : []), ...(hurts ? ["health" as const] : [])];
}

function scoreView(id: Score, { save }: Affliction, typed: TypedScores) {
  if (id !== "saveBonus")
    return { id, label: text(`MALADY.stat.${id}`), value: typed[id] ?? AVERAGE_SCORES[id], min: 1 };
  const value = typed[id] ?? termsOf(ruleSettings().specimen(AVERAGE_SCORES), save).modifier;
  return { id, label: text("MALADY.item.saveBonus"), value, min: -20 };
}

export function outlookOf(affliction: Affliction, typed: TypedScores, next?: FindNext): object {
  const host = scoresFor(affliction).map((id) => scoreView(id, affliction, typed));
  const scores = { ...AVERAGE_SCORES, ...Object.fromEntries(host.map(({ id, value }) => [id, value])) };
  const odds = definitionOddsView(affliction, scores, { ...ruleSettings(), next });
  return { timeline: timelineOf(affliction, next?.(affliction.becomes)?.name), odds, host };
}
