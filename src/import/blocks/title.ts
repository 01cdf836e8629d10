import { piecesOf } from "../names.ts";
import { TRAITS } from "./vocabulary.ts";

export interface Title {
  name: string;
  traits: string[];
  /** The text after the name and traits. */
  rest: string;
}

/** "Item 3", at the end of a book's heading. */
const LEVEL = /\s*\b(item|disease|curse|poison|hazard|level)\s+(?:[-–]?\d+\+?|varies)$/i;
const RUN_IN = /^((?:[^\n.;:()]|(?<=\b(?:St|Dr|Mt))\.|\(\p{Lu}\p{L}*\)){1,80}?)\s*\(([\p{L}\s,;-]+)\)(?! \()[.:]?/u;

function traitsIn(text: string): string[] {
  const list = text.toLowerCase().replace(/^\s*traits?:?/, "");
  const traits = piecesOf(list.replace(/\s+/g, " "), /[,;|]/.test(list) ? /[,;|]/ : / /);
  const known = traits.filter((trait) => TRAITS.includes(trait)).length;
  return known * 2 >= traits.length || (known && /,|^\s*traits?\b/i.test(text) && !/\.|\w \w+ \w/.test(list))
    ? traits
    : [];
}

/** Reads the text before a block's first label: "Name (traits) prose", or a line with the name and lines of traits. */
export function readTitle(text: string): Title {
  const [heading, name = "", bracketed = ""] = RUN_IN.exec(text) ?? [];
  if (heading && (traitsIn(bracketed).length || /^\p{Ll}[^\s,]*(?:,\s+[^\s,]+)*$/u.test(bracketed)))
    return {
      name,
      traits: piecesOf(bracketed.toLowerCase().replace(/\s+/g, " "), /[,;]/),
      rest: text.slice(heading.length),
    };
  const [first = "", ...lines] = text.split("\n");
  // D&D runs its text on from "Name." in the same line.
  const [, short = "", more = ""] =
    /^((?:[^.;:]|(?<=\b(?:St|Dr|Mt))\.)*)[.;:]?(.*)$/.exec(first.replace(/^name:\s*/i, "")) ?? [];
  const named = short.replace(LEVEL, "").trim();
  const titled = named.split(" ").every((word, index) => !/^\p{Ll}{4}/u.test(word) || (index < 4 && !more.trim()));
  if (!named || named.length > 80 || !titled) return { name: "", traits: [], rest: text };
  const traits = traitsIn(LEVEL.exec(short)?.[1] ?? "");
  const prose = lines.filter((line) => {
    const listed = LEVEL.exec(` ${line}`)?.index === 0 ? traitsIn(line.split(" ")[0]!) : traitsIn(line);
    // A wrapped sentence can end on a line that is only "poison".
    const own =
      /^Traits?\b/.test(line) || lines.slice(0, lines.indexOf(line)).every((above) => above.split(" ").length < 8);
    if (own) traits.push(...listed);
    return !own || !listed.length;
  });
  return { name: named, traits: [...new Set(traits)], rest: [more, ...prose].join("\n") };
}
