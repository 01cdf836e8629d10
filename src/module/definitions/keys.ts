import { savedOf } from "../../foundry/store.ts";
import { definitionKey, definitions } from "../../foundry/world/definitions.ts";
import { keyAfterRenaming, keyAtCreation } from "../../foundry/world/keys.ts";
import { touchedActors } from "../../foundry/world/units.ts";
import { keyFor } from "../../rules/afflictions/effects.ts";
import { keyOf } from "../../rules/engine/terms.ts";
import { flagPath, flagsOf } from "../flags.ts";
import { isPage, type Page } from "./store.ts";

const PROVISIONAL = flagPath("provisionalKey");

const hasKey = (page: unknown): page is Page => isPage(page) && definitions.typeOf(page) !== "trauma";

/** Whether a patient has been given it, or a cure names it by its key. */
function isInUse(page: Page): boolean {
  const states = touchedActors().map((actor) => savedOf(actor).state);
  if (definitions.typeOf(page) === "affliction")
    return states.some(({ cases }) => cases.some(({ item }) => item === page.uuid));
  const cures = definitions
    .inWorld("affliction")
    .map((one) => keyOf((definitions.read(one).cure as { name: string }).name));
  const taken = states.flatMap(({ medicines }) => medicines.map(({ medicine }) => keyFor(medicine)));
  return [...cures, ...taken].includes(definitionKey(page));
}

/** Gives a copy that is about to be created a key of its own. */
function keyNewPage(page: Page): void {
  if (!hasKey(page)) return;
  const duplicate = Boolean(page.parent?._stats.duplicateSource) && !definitions.read(page).key;
  const fresh = keyAtCreation(page, duplicate);
  if (fresh) page.updateSource({ "system.key": fresh.key, [PROVISIONAL]: fresh.provisional ? fresh.key : "" } as never);
}

/** Adds the key to an update that renames a page, unless that update gives it another. */
function keepKey(page: Page, changes: { name?: string | null }): void {
  const { getProperty, setProperty } = foundry.utils;
  const [name, given] = [changes.name ?? page.name, getProperty(changes, "system.key")];
  if (name === page.name || !hasKey(page) || (given !== undefined && given !== definitions.read(page).key)) return;
  const provisional = flagsOf(page)?.provisionalKey === definitionKey(page);
  setProperty(changes, "system.key", keyAfterRenaming(page, { name, provisional, isInUse: () => isInUse(page) }));
  if (provisional) setProperty(changes, PROVISIONAL, "");
}

/** The sidebar shows the entry's name and the rules use the page's, so an entry that is one definition has one name. */
function shareName(entry: JournalEntry.Implementation | null, name: unknown, userId: string): void {
  const page = definitions.within?.(entry) as Page | undefined;
  if (!entry || !page || typeof name !== "string" || userId !== game.user.id) return;
  if (entry.name !== name) void entry.update({ name });
  if (page.name !== name) void page.update({ name });
}

export function keepKeys(): void {
  Hooks.on("preCreateJournalEntryPage", keyNewPage);
  // Foundry asks nothing of the pages that come with an entry.
  Hooks.on("preCreateJournalEntry", (entry) => {
    const only = definitions.within?.(entry) as Page | undefined;
    // Core names a duplicate "… (Copy)", but not its page.
    if (only && entry._stats.duplicateSource) only.updateSource({ name: entry.name });
    for (const page of entry.pages) keyNewPage(page);
  });
  Hooks.on("preUpdateJournalEntryPage", (page, changes) => keepKey(page, changes));
  Hooks.on("updateJournalEntryPage", ({ parent }, { name }, _options, userId) => shareName(parent, name, userId));
  Hooks.on("updateJournalEntry", (entry, { name }, _options, userId) => shareName(entry, name, userId));
}
