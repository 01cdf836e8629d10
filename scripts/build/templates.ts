import { existsSync } from "node:fs";
import { join } from "node:path";
import Handlebars from "handlebars";
import type { Texts } from "../files.ts";

/** The helpers that Foundry registers on both v13 and v14. */
const CORE_HELPERS = `localize checked disabled concat ifThen object numberFormat numberInput radioBoxes selectOptions
  formInput formGroup editor eq ne lt gt gte not and or timeSince`.split(/\s+/);

/** Foundry knows a partial by its whole address, which differs between the packages. */
export const withPartialsAt = (root: string, template: string): string =>
  template.replaceAll(/(?<=\{\{~?#?> ")(?=templates\/)/g, `${root}/`);

export function brokenTemplates(templates: Texts): string[] {
  const knownHelpers = Object.fromEntries(CORE_HELPERS.map((name) => [name, true]));
  return Object.entries(templates).flatMap(([file, text]) => {
    try {
      Handlebars.precompile(text, { knownHelpers, knownHelpersOnly: true });
      return [];
    } catch (error) {
      return `${file}: ${(error as Error).message.replace("You specified knownHelpersOnly, but used the unknown", "Foundry has no")}`;
    }
  });
}

/** The templates and other files of the system that the sources name in full but the build lacks. */
export function missingFiles(sources: Texts, system: string): string[] {
  return Object.entries(sources).flatMap(([file, text]) =>
    [...new Set(text.match(/(?<=systems\/malady\/|pathTo\(")[\w/-]+\.\w+|\btemplates\/[\w/-]+\.hbs/g))]
      .filter((path) => !existsSync(join(system, path)))
      .map((path) => `${file} names ${path}, which is missing.`),
  );
}
