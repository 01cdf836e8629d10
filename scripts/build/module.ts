import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { FILE_LIST } from "../../bin/install.ts";
import { filesIn, remove, ROOT, textsIn, write } from "../files.ts";
import { buildPacks } from "../packs/compile.ts";
import { pageSources } from "../packs/pages.ts";
import { bundleCode } from "./bundles.ts";
import { mentionedIcons, writeIcons } from "./icons.ts";
import { type Language, lookUp } from "./language.ts";
import { manifest, missingPaths, moduleManifest } from "./manifest.ts";
import { unlabelledSubtypes } from "./subtypes.ts";
import { withPartialsAt } from "./templates.ts";

const { id, documentTypes } = moduleManifest;

/** The names of our system's Actor and Item types are left out: they would replace the host's own. */
function moduleLanguage(language: Language): Language {
  const own = Object.keys(documentTypes).map((kind) => [kind, { [id]: lookUp(language, `TYPES.${kind}.${id}`) }]);
  return { ...language, TYPES: Object.fromEntries(own) as Language };
}

/** Writes the add-on to `<out>/malady-afflictions`, sharing what it can of the system built beside it. Returns what is wrong. */
export async function buildModule(out: string): Promise<string[]> {
  const [system, folder] = [join(out, manifest.id), join(out, id)];
  remove(folder);
  for (const path of ["icons", "styles", "LICENSE", "CREDITS.md"])
    cpSync(join(system, path), join(folder, path), { recursive: true });
  for (const [path, text] of Object.entries(textsIn("templates", ".hbs")))
    write(join(folder, path), withPartialsAt(`modules/${id}`, text));
  cpSync(join(ROOT, "module.json"), join(folder, "module.json"));
  const language = moduleLanguage(JSON.parse(readFileSync(join(system, "lang/en.json"), "utf8")) as Language);
  write(join(folder, "lang/en.json"), JSON.stringify(language, null, 2));

  const [{ packs, problems }] = await Promise.all([
    buildPacks(moduleManifest, pageSources, out),
    bundleCode("module", folder),
  ]);
  problems.push(...writeIcons(mentionedIcons(packs), folder));
  write(join(folder, FILE_LIST), `${filesIn(folder).join("\n")}\n`);
  return [...problems, ...unlabelledSubtypes(documentTypes, language, `${id}.`), ...missingPaths("module", folder)];
}
