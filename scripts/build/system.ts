import { cpSync } from "node:fs";
import { join } from "node:path";
import { FILE_LIST } from "../../bin/install.ts";
import { ruleKeys } from "../../src/rules/skirmish/language-keys.ts";
import { CONDITION_ICONS, STATUSES } from "../../src/rules/skirmish/statuses.ts";
import { filesIn, remove, ROOT, textsIn, write } from "../files.ts";
import { buildPacks } from "../packs/compile.ts";
import { packSources } from "../packs/sources.ts";
import { bundleCode, bundlePractice, bundleStyles } from "./bundles.ts";
import { mentionedIcons, statusIcons, writeIcons } from "./icons.ts";
import { mergeLanguage, missingKeys, missingLiterals } from "./language.ts";
import { manifest, missingPaths } from "./manifest.ts";
import { buildModule } from "./module.ts";
import { unlabelledSubtypes } from "./subtypes.ts";
import { brokenTemplates, missingFiles, withPartialsAt } from "./templates.ts";

/** Writes the system to `<out>/malady` and the packs' contents to `<out>/practice/packs`. Returns what is wrong. */
export async function buildSystem(out: string): Promise<string[]> {
  const system = join(out, manifest.id);
  const root = `systems/${manifest.id}`;
  remove(system);

  const code = textsIn("src", ".ts");
  const templates = textsIn("templates", ".hbs");
  const { language, problems } = mergeLanguage(textsIn("lang/en", ".json"));
  write(join(system, "lang/en.json"), JSON.stringify(language, null, 2));
  for (const [path, text] of Object.entries(templates)) write(join(system, path), withPartialsAt(root, text));
  for (const file of ["system.json", "LICENSE", "CREDITS.md"]) cpSync(join(ROOT, file), join(system, file));

  const [{ packs, problems: lost }] = await Promise.all([
    buildPacks(manifest, packSources, out),
    bundleCode("system", system),
    bundleStyles(system),
  ]);

  const sources = { ...code, ...templates, ...textsIn("styles", ".css"), ...packs };
  problems.push(...writeIcons([...statusIcons(STATUSES, CONDITION_ICONS), ...mentionedIcons(sources)], system));
  write(join(system, FILE_LIST), `${filesIn(system).join("\n")}\n`);
  return [
    ...problems,
    ...lost,
    ...unlabelledSubtypes(manifest.documentTypes, language),
    ...brokenTemplates(templates),
    ...missingFiles(sources, system),
    ...missingPaths("system", system),
    ...missingLiterals(language, { ...code, ...templates }),
    ...missingKeys(language, ruleKeys(), "src/rules/skirmish/language-keys.ts"),
  ];
}

/** The system, the add-on and, in `<out>/practice`, the table that loads them. */
export async function buildTable(out: string): Promise<string[]> {
  const practice = join(out, "practice");
  remove(practice);
  const [problems] = await Promise.all([buildSystem(out), bundlePractice(practice)]);
  return [...problems, ...(await buildModule(out))];
}

export function describe(problems: string[]): string {
  return ["The build is not fit to ship:", ...problems].join("\n  - ");
}
