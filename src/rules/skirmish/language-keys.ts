import { LEVELS } from "../engine/dice.ts";
import { TIME_UNITS } from "../engine/duration.ts";
import { STATUS_IDS } from "./statuses.ts";
import { STEP_ORDER } from "../engine/steps.ts";
import * as afflictionTerms from "../afflictions/terms.ts";
import { PACES } from "../engine/terms.ts";
import * as skirmishTerms from "./terms.ts";

/** Each list of words that the rules hand to the language file, under the group that holds its text. */
const GROUPS: Record<string, readonly string[]> = {
  stat: afflictionTerms.STATS,
  damageType: skirmishTerms.DAMAGE_TYPES,
  ban: afflictionTerms.BANS,
  pace: PACES,
  kind: afflictionTerms.KINDS,
  subtype: afflictionTerms.SUBTYPES,
  transmission: afflictionTerms.TRANSMISSIONS,
  phase: afflictionTerms.PHASES,
  outcome: afflictionTerms.OUTCOMES,
  remedy: afflictionTerms.REMEDY_NEEDS,
  redose: afflictionTerms.REDOSES,
  aid: afflictionTerms.AIDS,
  regimen: afflictionTerms.REGIMENS,
  reveals: afflictionTerms.REVEALS,
  shock: afflictionTerms.SHOCKS,
  traumaCategory: afflictionTerms.TRAUMA_CATEGORIES,
  actionKind: skirmishTerms.ACTION_KINDS,
  reach: skirmishTerms.REACHES,
  appendage: skirmishTerms.APPENDAGES,
  direction: skirmishTerms.DIRECTIONS.map(([name]) => name),
  level: LEVELS,
  step: STEP_ORDER,
  timeUnit: TIME_UNITS.flatMap((unit) => [`${unit}.one`, `${unit}.other`]),
  status: STATUS_IDS.flatMap((id) => [`${id}.name`, `${id}.rule`]),
  cause: ["area", "shock", "speed", "mana", "stamina", "aids", "unseen"],
};

/** The keys that the rules build at run time. Events and refusals are typed from the language file itself. */
export const ruleKeys = (): string[] =>
  Object.entries(GROUPS).flatMap(([group, ids]) => ids.map((id) => `MALADY.${group}.${id}`));
