import { LEVELS } from "../engine/dice.ts";
import { TIME_UNITS } from "../engine/duration.ts";
import { STATUS_IDS } from "./statuses.ts";
import { STEP_ORDER } from "../engine/steps.ts";
import * as terms from "../engine/terms.ts";

/** Each list of words that the rules hand to the language file, under the group that holds its text. */
const GROUPS: Record<string, readonly string[]> = {
  stat: terms.STATS,
  damageType: terms.DAMAGE_TYPES,
  ban: terms.BANS,
  pace: terms.PACES,
  kind: terms.KINDS,
  subtype: terms.SUBTYPES,
  transmission: terms.TRANSMISSIONS,
  phase: terms.PHASES,
  outcome: terms.OUTCOMES,
  remedy: terms.REMEDIES,
  shock: terms.SHOCKS,
  traumaCategory: terms.TRAUMA_CATEGORIES,
  actionKind: terms.ACTION_KINDS,
  reach: terms.REACHES,
  appendage: terms.APPENDAGES,
  direction: terms.DIRECTIONS.map(([name]) => name),
  level: LEVELS,
  step: STEP_ORDER,
  timeUnit: TIME_UNITS.flatMap((unit) => [`${unit}.one`, `${unit}.other`]),
  status: STATUS_IDS.flatMap((id) => [`${id}.name`, `${id}.rule`]),
  cause: ["area", "shock", "speed", "mana", "unseen"],
};

/** The keys that the rules build at run time. Events and refusals are typed from the language file itself. */
export const ruleKeys = (): string[] =>
  Object.entries(GROUPS).flatMap(([group, ids]) => ids.map((id) => `MALADY.${group}.${id}`));
