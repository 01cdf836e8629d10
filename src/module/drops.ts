import { withFeedback } from "../foundry/commands.ts";
import { PACKAGE_ID } from "../foundry/package.ts";
import { unitFor } from "../foundry/store.ts";
import { definitions } from "../foundry/world/definitions.ts";
import { actorAt, type Drop, dropOn } from "../ui/canvas/drop.ts";
import { isPage } from "./definitions/store.ts";
import { fetchDragged, itemDropped } from "./item-drops.ts";

/** A hook cannot wait for a compendium, so of another package's it knows only what has been loaded. */
function isDefinition(uuid: string): boolean {
  const [root, ...rest] = uuid.split(".");
  if (root === "Compendium" && rest[0] === PACKAGE_ID) return true;
  const [pack, entryId] =
    root === "Compendium" ? [game.packs.get(`${rest[0]}.${rest[1]}`), rest[3]] : [game.journal, rest[0]];
  const entry = pack?.get(entryId ?? "") as JournalEntry.Implementation | undefined;
  return rest.includes("JournalEntryPage")
    ? isPage(entry?.pages.get(rest.at(-1)!))
    : Boolean(definitions.within?.(entry));
}

/** Returns false for a definition, or core would go on to make a map note of it. */
function dropped(actor: unknown, data: Omit<Drop, "x" | "y">): false | undefined {
  const { type = "", uuid } = data;
  const patient = unitFor(actor);
  if (patient && type === "Item") return itemDropped(patient, data);
  if (!patient || !uuid || !type.startsWith("JournalEntry")) return undefined;
  void withFeedback(dropOn(patient, uuid));
  return isDefinition(uuid) ? false : undefined;
}

/** A definition is given to the patient whose token or sheet it is dropped on. */
export function registerDrops(): void {
  // A drag's data is filled in at its source, and core then stops the event from bubbling.
  const listenAtSource = ({ target }: Event) =>
    target?.addEventListener("dragstart", fetchDragged as never, { once: true });
  document.addEventListener("dragstart", listenAtSource, { capture: true });
  Hooks.on("dropCanvasData", (_canvas, data) => dropped(actorAt(data as Drop), data as Drop));
  Hooks.on("dropActorSheetData", (actor, _sheet, data) => dropped(actor, data as Drop));
}
