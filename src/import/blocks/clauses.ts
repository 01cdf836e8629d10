// What one clause of a stage can say: "takes 1d6 poison damage", "enfeebled 2", "dead".
import type { Effect } from "../../rules/afflictions/effects.ts";
import type { Harm, NamedCondition } from "../../rules/afflictions/fields.ts";
import { CONDITIONS, DAMAGE_TYPES, NUMBER, numberOf } from "./vocabulary.ts";

export interface Meaning {
  harm?: Harm;
  drain?: string;
  condition?: NamedCondition;
  effect?: Partial<Effect>;
  dies?: true;
  /** The number of the stage that it repeats. */
  like?: number;
  /** The words after those that were understood. */
  rest: string;
}

const SUBJECT = "(?:(?:the )?(?:afflicted |infected )?(?:creature|target|victim|host|character|patient)|you|it|they)";
const VERB = "(?:is|are|becomes?|remains?|takes?|suffers?|gains?|deals?|falls?|has)";
const OPENING = new RegExp(`^(?:${SUBJECT}(?:['’](?:s|re))? )?(?:(?:also|with|now|still|instead|${VERB}) )*(?:the )?`);
const DICE = String.raw`\d*d\d+(?: ?[+-] ?\d+(?!\d|d\d))?`;
/** "7 (2d6)" gives the average first. */
const AMOUNT = String.raw`(?:\d+ \((${DICE})\)|(${DICE}|\d+))`;
const TYPE = `(?:${DAMAGE_TYPES.join("|")})`;
const CONDITION = CONDITIONS.map((name) => name.replace("-", "[- ]?").replace(/z(?=ed)/, "[sz]")).join("|");
const NO_EFFECT = "no (?:ill |adverse |other |outward )?(?:effects?|symptoms)";

const diceOf = (first?: string, second?: string): string => (first ?? second ?? "").replaceAll(" ", "");
const spelling = (name: string): string => name.replace(/[- ]/g, "").replace(/sed$/, "zed");

type Rule = [pattern: string, meaning: (...groups: (string | undefined)[]) => Omit<Meaning, "rest">];

const harm: Rule[1] = (first, second, type = "") => ({ harm: { dice: diceOf(first, second), type } });
const drain: Rule[1] = (first, second) => ({ drain: diceOf(first, second) });
const condition: Rule[1] = (typed = "", value) => ({
  condition: {
    name: CONDITIONS.find((name) => spelling(name) === spelling(typed)) ?? typed,
    value: value ? numberOf(value) : null,
  },
});

const RULES = (
  [
    [`(?:(?:the )?same )?(?:as|like)(?: in| per| for)? stage ?(${NUMBER})`, (number) => ({ like: numberOf(number!) })],
    [
      `(?:instant |instantly |immediately )?(?:dead|death|dies|die|slain|killed)(?: instantly)?`,
      () => ({ dies: true }),
    ],
    [`(?:a )?(?:carrier|infected|infested)(?: with ${NO_EFFECT})?|${NO_EFFECT}|none$|nothing$`, () => ({})],
    [`drain:? ${AMOUNT}`, drain],
    [`${AMOUNT} drain$`, drain],
    [
      `${AMOUNT} (?:points? of )?(?:persistent )?(${TYPE})(?: damage| dmg|$|(?= (?:as|from|each|every|per|to)\\b))`,
      harm,
    ],
    [`${AMOUNT} (?:points? of )?(?:untyped )?(?:damage|dmg|harm)`, harm],
    [`(${NUMBER}) (?:levels? of )?exhaustion(?: levels?)?`, (value) => condition("exhaustion", value)],
    [
      `(?:permanently )?(${CONDITION})(?: condition)?(?: ?(?:level )?([1-9]\\d?)(?!\\d|d\\d| (?:round|min|hour|day|week)))?`,
      condition,
    ],
    [String.raw`condition:? (\D+?)(?: (\d\d?))?$`, condition],
  ] as Rule[]
).map(([pattern, meaning]) => [new RegExp(`^(?:${pattern})(?![\\w'’-])`), meaning] as const);

/** After these words, what came before is no longer certain: "dies unless", "blinded or deafened". */
const DOUBT = /^(?:or|if|unless|when|whenever|while|only|instead)\b/;

/** Undefined where the clause does not start with anything known. */
export function readClause(typed: string): Meaning | undefined {
  const text = typed.toLowerCase().replace(/[−–]/g, "-").replace(OPENING, "");
  for (const [pattern, meaningOf] of RULES) {
    const [said, ...groups] = pattern.exec(text) ?? [];
    if (!said) continue;
    const meaning = meaningOf(...groups);
    const rest = text.slice(said.length).trim();
    if (DOUBT.test(rest) || (meaning.dies && /^(?!\(|\w+ing\b|as\b|from\b)./.test(rest))) return undefined;
    // Harm here is dealt once and a condition ends with its stage, so the rest of these is left for the GM.
    return { ...meaning, rest: /permanently|persistent/.exec(said)?.[0] ?? rest };
  }
  return undefined;
}
