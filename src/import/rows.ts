import { excerpt, type Place, type Remark } from "./mistakes.ts";
import { type Column, columnNamed, lookAlike } from "./names.ts";

export interface Cell extends Column {
  value: unknown;
  place: Place;
}

/** One affliction as a file has it, before any value is understood. */
export interface Row {
  place: Place;
  cells: Cell[];
  mistakes: Remark[];
  /** What to call one that was too broken to have cells. */
  name?: string;
}

/** Mistakes stop an import. Notes say what was passed over, or was doubtful. */
export interface Remarks {
  mistakes: Remark[];
  notes: Remark[];
}

export interface Heading {
  text: string;
  place: Place;
}

/** Each stage is one part of the list, so a column for the whole list would say it again. */
const overlap = (one: Column, other: Column): boolean =>
  one.field === other.field &&
  (one.part === other.part || (one.field === "stages" && (one.part === undefined || other.part === undefined)));

/** What is under each heading, if it is known. A heading that is left out is named, once for all that share `leftOut`. */
export function columnsUnder(
  headings: Heading[],
  { mistakes, notes }: Remarks,
  skipUnknown: boolean,
  leftOut = new Set<string>(),
): (Column | undefined)[] {
  const seen: (Column & Heading)[] = [];
  return headings.map(({ text, place }) => {
    const value = excerpt(text);
    const column = columnNamed(text);
    const first = column && seen.find((other) => overlap(column, other));
    if (column && !first) {
      seen.push({ ...column, text, place });
      return column;
    }
    const meant = first || skipUnknown || text.startsWith("#") ? undefined : lookAlike(text);
    if (first) {
      const facts = { value, first: first.place.column ?? first.text };
      mistakes.push({ ...place, fault: place.column ? "doubledColumn" : "doubledField", facts });
    } else if (meant) {
      mistakes.push({ ...place, fault: "misspelt", facts: { value }, about: meant });
    } else if (!leftOut.has(text)) {
      leftOut.add(text);
      notes.push({ ...place, fault: "leftOut", facts: { value } });
    }
    return undefined;
  });
}
