// Cuts a stat block at its labels, and tells a label from the same words in a sentence: "as stage 2".
import { NUMBER, numberOf } from "./vocabulary.ts";

export type Heading = "save" | "onset" | "duration";

export interface Section {
  /** A heading, or a stage's number as written. */
  label: Heading | number;
  /** Where the label starts in the text. */
  at: number;
  text: string;
}

const LABEL = new RegExp(
  String.raw`\b(?:stage\s*#?(?<stage>${NUMBER})|(?<save>saving\s+throws?|save)\b|(?<onset>(?:onset|incubation)(?:\s+(?:time|period))?)(?![a-z])|` +
    String.raw`(?<duration>(?:max(?:imum|\.)?\s*)?duration)(?![a-z]))(?:\s*(?:[:.–—=|]|-\s))*\s*`,
  "gi",
);
const REFERS =
  /\b(?:as|at|to|of|in|on|from|by|per|for|like|than|past|beyond|until|during|after|before|see|the|a|its|reach\w*|enter\w*|surviv\w*)\s+$/i;
const GOES_ON = /^(?:(?:of|or|and|is|are|has|to)\b|[,)])/;

interface Mark {
  label: Section["label"];
  at: number;
  end: number;
  /** It opens a line or a sentence, as a label does. */
  opens: boolean;
  capital: boolean;
}

function marksIn(text: string): Mark[] {
  return [...text.matchAll(LABEL)].flatMap(({ 0: typed, index: at, groups }) => {
    const { stage, save, onset } = groups!;
    const [before, end] = [text.slice(Math.max(0, at - 20), at), at + typed.length];
    const capital = /^[A-Z]/.test(typed);
    const fresh = /(?:^|\n\n|[;.)|]\s*)$/.test(before);
    if ((!fresh && REFERS.test(before)) || before.endsWith("(") || GOES_ON.test(text.slice(end, end + 5))) return [];
    const label = stage ? numberOf(stage) : save ? "save" : onset ? "onset" : "duration";
    return [{ label, at, end, capital, opens: fresh || before.endsWith("\n") }];
  });
}

/** What each heading's value starts with, where the label is not plainly one. */
const VALUE = { save: /^(?:dc\s*\d|\w+\s+\(?(?:dc\s*)?\d)/i, onset: /^\d/, duration: /^\d/ };

/** The labelled parts of some text, in order. Each runs to the next label. */
export function sectionsOf(text: string): Section[] {
  let stage = 0;
  const marks = marksIn(text).filter(({ label, at, end, opens, capital }) => {
    if (typeof label === "number") {
      const taken = label === stage + 1 || (opens && capital);
      if (taken) stage = label;
      return taken;
    }
    const typed = text.slice(at, end);
    const valued = VALUE[label].test(text.slice(end, end + 40));
    // A bare "Save" or "Duration" is common in prose, and so is any of them among the stages.
    if (/^(?:save|duration)/i.test(typed) || stage) return opens && valued;
    return (capital && opens) || ((capital || opens) && valued);
  });
  return marks.map(({ label, at, end }, index) => ({ label, at, text: text.slice(end, marks[index + 1]?.at).trim() }));
}

/** A line break inside a paragraph means nothing, and neither does a blank line inside a sentence. */
export const paragraphsOf = (text: string): string[] =>
  text
    .split(/\n\n(?![a-z\d(])/)
    .map((paragraph) => paragraph.replace(/\s+/g, " ").replace(/^[\s;.,|]+|(?<![\s;,|])[\s;,|]+$/g, ""))
    .filter(Boolean);
