import type { Harm, NamedCondition } from "../../rules/afflictions/fields.ts";
import { typedWords } from "../effects-editor.ts";

// Short lists that are typed on one line. What is read is not yet checked.

interface Format {
  show(list: never): string;
  read(typed: string): unknown[];
}

const AND = /\s(?:and|plus)\s/gi;
/** As between "1d6 fire" and "1d4 acid". */
const AFTER_A_TYPE = /(?<=\p{L}{2})[\s+]+(?=\d|d\d)/giu;

const line = (parts: (string | number | null)[][]): string =>
  parts.map((words) => words.filter((word) => word !== null && word !== "").join(" ")).join(", ");

function readHarm(typed: string): Harm {
  const [, dice = typed, type = ""] = /^(.*?\d)\s+(\p{L}{2}.*)$/u.exec(typed) ?? [];
  return { dice, type: type.toLowerCase().replace(/\s*damage$/, "") };
}

function readCondition(typed: string): NamedCondition {
  const [, name = typed, value] = /^(.+?)\s+([+-]?\d+)$/.exec(typed) ?? [];
  return { name, value: value === undefined ? null : Number(value) };
}

export const FORMATS = {
  words: { show: (words: string[]) => words.join(", "), read: typedWords },
  harm: {
    show: (harm: Harm[]) => line(harm.map(({ dice, type }) => [dice, type])),
    read: (typed) => typedWords(typed.replace(AND, ",").replace(AFTER_A_TYPE, ",")).map(readHarm),
  },
  conditions: {
    show: (conditions: NamedCondition[]) => line(conditions.map(({ name, value }) => [name, value])),
    read: (typed) => typedWords(typed.replace(AND, ",")).map(readCondition),
  },
} satisfies Record<string, Format>;

export type FormatId = keyof typeof FORMATS;
