import { ruleSettings } from "../../foundry/settings.ts";
import { readAffliction, withoutLeftovers } from "../../rules/afflictions/definition.ts";
import type { Affliction } from "../../rules/afflictions/fields.ts";
import { AVERAGE_SCORES, prognosisOf, type Scores, severityOf } from "../../rules/afflictions/prognosis/index.ts";
import { Refusal } from "../../rules/engine/refusal.ts";
import { definitionOddsView, severityWord } from "../odds.ts";
import { text } from "../text.ts";
import { timelineOf } from "./timeline.ts";
import type { Values } from "./types.ts";

// What follows from a definition. None of it is stored, so none of it can go stale.

/** The definition, unless its fields disagree. */
export function checked(values: Values): Affliction | undefined {
  try {
    return readAffliction(withoutLeftovers(values));
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

export function severityView(affliction: Affliction): object {
  const id = severityOf(prognosisOf(affliction, AVERAGE_SCORES, ruleSettings()));
  return { id, word: severityWord(id) };
}

export function outlookOf(affliction: Affliction, host: Scores): object {
  const scores = affliction.kind === "course" ? (["endurance", "will"] as const) : (["vigor", "health"] as const);
  return {
    timeline: timelineOf(affliction),
    odds: definitionOddsView(affliction, host),
    host: scores.map((id) => ({ id, label: text(`MALADY.stat.${id}`), value: host[id] })),
  };
}
