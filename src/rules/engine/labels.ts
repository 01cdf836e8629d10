/** How a case is named. `key` and `name` are blank in a copy made for someone who has no diagnosis. */
export interface CaseTag {
  id: string;
  key: string;
  name: string;
  alias: string;
  diagnosed: boolean;
}

/** Something with a name: a key of the language file, a user's own text, a case or a unit. */
export type Label = { term: string } | { name: string } | { case: CaseTag } | { unit: string };

/** What fills the gaps of a sentence in the language file. */
export type Facts = Record<string, string | number | Label>;

export const term = (group: string, id: string): Label => ({ term: `${group}.${id}` });
export const statusLabel = (id: string): Label => ({ term: `status.${id}.name` });

/** How the rules' data becomes text. The host supplies it, so the rules never translate. */
export interface Translator {
  /** Takes a full key of the language file. */
  format(key: string, data?: Record<string, string>): string;
  unitName(id: string): string;
}

const capitalized = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);

/** A name as it stands alone, as in a heading. */
export function nameOf(label: Facts[string], translator: Translator): string {
  if (typeof label !== "object") return String(label);
  if ("term" in label) return translator.format(`MALADY.${label.term}`);
  if ("name" in label) return label.name;
  if ("unit" in label) return translator.unitName(label.unit);
  return label.case.name || capitalized(label.case.alias) || translator.format("MALADY.case.unknown");
}

/**
 * An alias as it stands inside a sentence. It loses a capital that only began it, as in "A chill" or "Aches and fever",
 * and keeps those of a name, as in "Osric's cough" or "Blue Lips".
 */
const withinSentence = (alias: string): string =>
  /^(?:An?|The) |^\p{Lu}[\p{Ll}-]+(?:[ ,]\P{Lu}*)?$/u.test(alias) ? alias[0]!.toLowerCase() + alias.slice(1) : alias;

/** No sentence may have a case as the subject of its verb, since its name can be plural. */
export function say(key: string, facts: Facts, translator: Translator): string {
  const aliases: string[] = [];
  const gaps = Object.entries(facts).map(([gap, fact]): [string, string] => {
    const name = nameOf(fact, translator);
    if (typeof fact !== "object" || !("case" in fact) || fact.case.name) return [gap, name];
    aliases.push(withinSentence(fact.case.alias || name));
    return [gap, aliases.at(-1)!];
  });
  const sentence = translator.format(key, Object.fromEntries(gaps));
  return aliases.some((alias) => sentence.startsWith(alias)) ? capitalized(sentence) : sentence;
}
