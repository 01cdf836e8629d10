import { conditionIcon } from "../../foundry/icons.ts";
import { ruleSettings } from "../../foundry/settings.ts";
import { afflictionKey } from "../../foundry/world/definitions.ts";
import { readAffliction, withoutLeftovers } from "../../rules/afflictions/definition.ts";
import type { Condition } from "../../rules/afflictions/effects.ts";
import type { Affliction } from "../../rules/afflictions/fields.ts";
import { AVERAGE_SCORES, prognosisOf, type Scores, severityOf } from "../../rules/afflictions/prognosis/index.ts";
import { Refusal } from "../../rules/engine/refusal.ts";
import { definitionOddsView, severityWord } from "../odds.ts";
import { effectText, text } from "../text.ts";
import type { Values } from "./draft.ts";
import { timelineOf } from "./timeline.ts";

// What follows from a definition. None of it is stored, so none of it can go stale.

const SAMPLE_COUNTS = [1, 2, 5];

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

/** Whether another affliction of the world has this key, and so counts as the same one. */
export const sharesKey = (item: Item.Implementation, key: string): boolean =>
  !item.pack && game.items.some((other) => other !== item && afflictionKey(other) === key);

/** A home-made condition's icon and effects at a few counts. */
export const countsOf = ({ img, effects }: Condition): object[] =>
  (effects.some(({ perCounter }) => perCounter) ? SAMPLE_COUNTS : []).map((count) => ({
    img: conditionIcon(img, count),
    label: text(count === 1 ? "MALADY.item.atOne" : "MALADY.item.atMany", { count }),
    effects: effects
      .filter(({ counters }) => !counters)
      .map((effect) =>
        effectText({ ...effect, perCounter: false, change: effect.change * (effect.perCounter ? count : 1) }),
      )
      .join(", "),
  }));
