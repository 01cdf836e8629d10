// Plain matching of words. Every word typed must be found, and a name counts before a tag, and a tag before a symptom.

/** Lower-case words without accents, each with a space on either side. */
export const wordsOf = (...texts: string[]): string =>
  ` ${texts
    .join(" ")
    .normalize("NFKD")
    .replaceAll(/[\u0300-\u036f'’]/g, "")
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{M}\p{N}]+/gu, " ")} `;

export const termsIn = (query: string): string[] => wordsOf(query).split(" ").filter(Boolean);

/** Each made by `wordsOf`. */
export interface Searchable {
  name: string;
  tags: string;
  symptoms: string;
}

/** "rats" finds "rat", and "coughing" finds "cough". */
const stemOf = (term: string): string => term.replace(/(?<=...)(s|ing|ed)$/, "");

/** Where a word is found, from 0 for the best place. "pox" finds "Smallpox", but "ship" never finds "worship" in prose. */
export function placeOf(term: string): (entry: Searchable) => number | undefined {
  const [start, end, stem] = [` ${term}`, `${term} `, ` ${stemOf(term)} `];
  const begins = (words: string): boolean => words.includes(start) || words.includes(stem);
  return ({ name, tags, symptoms }) => {
    if (begins(name)) return 0;
    if (begins(tags)) return 1;
    if (name.includes(end) || tags.includes(end)) return 2;
    return begins(symptoms) ? 3 : undefined;
  };
}
