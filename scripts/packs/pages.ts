import { manifest, moduleManifest } from "../build/manifest.ts";
import type { PackSource } from "./documents.ts";
import { packSources } from "./sources.ts";

// An Item pack loads in one system only, so the add-on ships each definition as a journal entry with one page.

const LINK = new RegExp(String.raw`@UUID\[Compendium\.${manifest.id}\.([\w-]+)\.[\w.]*?(\w+)\]{(.*?)}`, "g");

/** A text of the system's, with its paths changed to the add-on's. */
const withModulePaths = (text: string): string =>
  text.replaceAll(`systems/${manifest.id}/`, `modules/${moduleManifest.id}/`);

/** A link to a pack that the add-on lacks is left as its label. An entry has the id that the system's Item has. */
const withModuleLinks = (text: string): string =>
  text.replace(LINK, (_, pack: string, id: string, label: string) =>
    moduleManifest.packs.some(({ name }) => name === pack)
      ? `@UUID[Compendium.${moduleManifest.id}.${pack}.JournalEntry.${id}]{${label}}`
      : label,
  );

function entryFor({ key, name, folder, type = "", img, system }: PackSource): PackSource {
  if (!Object.hasOwn(moduleManifest.documentTypes.JournalEntryPage, type))
    throw new Error(`"${name}" has the type "${type}", which module.json does not declare.`);
  const page = {
    key: `${key}/page`,
    name,
    type: `${moduleManifest.id}.${type}`,
    title: { show: false, level: 1 },
    system: JSON.parse(withModuleLinks(withModulePaths(JSON.stringify({ ...(system as object), img })))) as unknown,
  };
  return { key, name, folder, pages: [page] };
}

export const pageSources = (pack: string): PackSource[] => packSources(pack).map(entryFor);
