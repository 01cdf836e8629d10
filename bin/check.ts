import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import refusals from "../lang/en/refusals.json" with { type: "json" };
import transfer from "../lang/en/transfer.json" with { type: "json" };
import { lookUp } from "../scripts/build/language.ts";
import { MOST_BYTES } from "../src/import/limits.ts";
import { type Remark, sayRemark } from "../src/import/mistakes.ts";
import { allMistakes, readImport } from "../src/import/read.ts";
import { writeAfflictions } from "../src/import/write.ts";
import { readAffliction } from "../src/rules/afflictions/definition.ts";
import type { Translator } from "../src/rules/engine/labels.ts";

const LANGUAGE = { MALADY: { ...refusals.MALADY, ...transfer.MALADY } };

export const english: Translator = {
  format(key, data = {}) {
    const sentence = lookUp(LANGUAGE, key);
    return typeof sentence === "string" ? sentence.replace(/{(\w+)}/g, (gap, name: string) => data[name] ?? gap) : key;
  },
  unitName: (id) => id,
};

/** One line each. A file's control characters must not reach the terminal. */
const lines = (remarks: Remark[]): string =>
  remarks.map((remark) => sayRemark(remark, english).replace(/\p{Cc}+/gu, " ")).join("\n");

/** Prints a file's definitions as JSON, or throws its mistakes. */
export async function check(path: string): Promise<void> {
  // One byte past the limit is enough to refuse a file of any size.
  const bytes = await buffer(createReadStream(path, { end: MOST_BYTES })).catch(() => {
    throw new Error(lines([{ fault: "noFile", facts: { value: path } }]));
  });
  const reading = readImport(bytes);
  const mistakes = allMistakes(reading);
  if (mistakes.length) throw new Error(lines(mistakes));
  if (reading.notes.length) console.warn(lines(reading.notes));
  const afflictions = reading.entries.map(({ written }) => readAffliction(written));
  console.log(writeAfflictions(afflictions, "json").trimEnd());
}
