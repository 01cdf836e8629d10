import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { parse } from "yaml";
import { lookUp, mergeLanguage } from "../scripts/build/language.ts";
import { MOST_BYTES } from "../src/import/limits.ts";
import { type Remark, sayRemark } from "../src/import/mistakes.ts";
import { allMistakes, readImport } from "../src/import/read.ts";
import { writeAfflictions } from "../src/import/write.ts";
import { readAffliction } from "../src/rules/afflictions/definition.ts";
import { keyFor } from "../src/rules/afflictions/effects.ts";
import type { Translator } from "../src/rules/engine/labels.ts";
import { AFFLICTION_FILES, LANGUAGE_FILES } from "./bundled.ts";

const { language } = mergeLanguage(LANGUAGE_FILES);

export const english: Translator = {
  format(key, data = {}) {
    const sentence = lookUp(language, key);
    return typeof sentence === "string" ? sentence.replace(/{(\w+)}/g, (gap, name: string) => data[name] ?? gap) : key;
  },
  unitName: (id) => id,
};

/** The compendium's chains are sound, so a name is all that a file's `becomes` needs of it. */
let shippedKeys: Set<string> | undefined;
function shipped(key: string): { name: string } | undefined {
  shippedKeys ??= new Set(
    Object.values(AFFLICTION_FILES).flatMap((text) => (parse(text) as { name: string }[]).map(keyFor)),
  );
  return shippedKeys.has(key) ? { name: key } : undefined;
}

/** One line each. A file's control characters must not reach the terminal. */
const lines = (remarks: Remark[]): string =>
  remarks.map((remark) => sayRemark(remark, english).replace(/\p{Cc}+/gu, " ")).join("\n");

/** Prints a file's definitions as JSON, or throws its mistakes. */
export async function check(path: string): Promise<void> {
  // One byte past the limit is enough to refuse a file of any size.
  const bytes = await buffer(createReadStream(path, { end: MOST_BYTES })).catch(() => {
    throw new Error(lines([{ fault: "noFile", facts: { value: path } }]));
  });
  const reading = readImport(bytes, { shipped, unnamed: english.format("MALADY.transfer.import.unnamed") });
  const mistakes = allMistakes(reading);
  if (mistakes.length) throw new Error(lines(mistakes));
  if (reading.notes.length) console.warn(lines(reading.notes));
  const afflictions = reading.entries.map(({ written, folder }) => ({ ...readAffliction(written), folder }));
  console.log(writeAfflictions(afflictions, "json").trimEnd());
}
