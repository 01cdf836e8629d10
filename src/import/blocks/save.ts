import { attributeNamed } from "../../rules/afflictions/fields.ts";

export interface WrittenSave {
  attribute?: string;
  dc?: number;
  degrees: boolean;
  /** The word that named the attribute. */
  named: string;
  /** The words that were not understood. */
  rest: string;
}

/** "DC 15 Fortitude", "Vigor 15", "Will save (DC 20), degrees": the words may come in any order. */
export function readSave(text: string): WrittenSave {
  const save: WrittenSave = { degrees: false, named: "", rest: "" };
  const words = text.replace(/\b(?:with )?degrees(?: of success)?\b/i, () => ((save.degrees = true), ""));
  for (const word of words.split(/[\s,;:()]+|\.$|(?<=\bdc)(?=\d)/i).filter(Boolean)) {
    const attribute = attributeNamed(word.replace(/\.$/, ""));
    if (attribute && (save.attribute ?? attribute) === attribute) Object.assign(save, { attribute, named: word });
    else if (/^-?\d+$/.test(word) && save.dc === undefined) save.dc = Number(word);
    else if (!/^(?:dc|basic|saves?|saving|throw|vs\.?|against)$/i.test(word)) save.rest += ` ${word}`;
  }
  return { ...save, rest: save.rest.trim() };
}

const MENTION = /\b(?=(DC ?\d+ (?:basic )?\w+|\w+(?: save| saving throw)?[ :,(]+DC ?\d+))/gi;

/** The first save that a sentence calls for, as it is written there. */
export const saveInProse = (text: string): string | undefined =>
  Array.from(text.replace(/\s+/g, " ").matchAll(MENTION), ([, mention]) => mention!).find(
    (mention) => readSave(mention).attribute,
  );
