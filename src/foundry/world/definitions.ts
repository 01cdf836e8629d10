import { readAffliction, withoutLeftovers } from "../../rules/afflictions/definition.ts";
import { keyFor } from "../../rules/afflictions/effects.ts";
import type { Affliction } from "../../rules/afflictions/fields.ts";
import { keyOf } from "../../rules/engine/terms.ts";
import type { HostCommand } from "../host-types.ts";

/** A document that holds a definition: an Item in the game system, and a journal page in the add-on. */
export interface Definition {
  readonly id: string | null;
  readonly uuid: string;
  readonly name: string;
  readonly documentName: string;
  readonly parent: { readonly uuid: string } | null;
  readonly pack: string | null;
  readonly isOwner: boolean;
  readonly visible: boolean;
  testUserPermission(user: User.Implementation, level: "LIMITED" | "OBSERVER"): boolean;
  update(changes: never): Promise<unknown>;
}

/** A definition's fields as they are stored, not yet checked. */
export type Written = { name: string; img: string; key?: string } & Record<string, unknown>;

/** The definitions of one type in one place. */
export interface DefinitionSet {
  label: string;
  entries: readonly { uuid: string; name: string }[];
}

/** Where a package keeps its definitions. */
export interface DefinitionStore<Held extends Definition = Definition> {
  /** What the sidebar and the compendia list: the definition itself, or the entry that it is a page of. */
  entryType: "Item" | "JournalEntry";
  /** The data from which to create an entry that holds one definition. */
  entryData(type: string, written: { name: string; img?: string }): object;
  holds(value: unknown): value is Held;
  /** The definition that a document is only a wrapper for, as a journal entry is for its one page. */
  within?(document: unknown): Held | undefined;
  /** "affliction", "trauma", or a type of the package's own. */
  typeOf(definition: Held): string;
  typeLabel(type: string): string;
  /** What it returns must not be changed. */
  read(definition: Held): Written;
  /** Where an update puts one of those fields. */
  pathOf(field: string): string;
  inWorld(type: string): Held[];
  /** Each compendium that this user can see. */
  inPacks(type: string): Promise<DefinitionSet[]>;
  /** Loads those of one compendium. It costs little where there are none. */
  inPack(pack: CompendiumCollection.Any, type: string): Promise<Held[]>;
  /** The uuid that this key has in the package's own compendium, if it is there. */
  shippedUuid(type: string, key: string): string;
  /** Whether it has been created, and not deleted since. */
  isStored(definition: Held): boolean;
  /** What stands for it in a field of a command. */
  inCommand(definition: Held): unknown;
  open(definition: Held): unknown;
  copyToWorld(definition: Held): Promise<Held | undefined>;
}

export let definitions: DefinitionStore;

/** Called once, at `init`. */
export function keepDefinitionsIn(store: DefinitionStore): void {
  definitions = store;
}

/** The compendia that could hold definitions, and that this user can see. */
export const definitionPacks = (): CompendiumCollection.Any[] =>
  game.packs.filter(({ documentName, visible }) => documentName === definitions.entryType && visible);

export const writtenAs = (type: string, definition: Definition): Written | undefined =>
  definitions.typeOf(definition) === type ? definitions.read(definition) : undefined;

export const definitionKey = (definition: Definition): string => keyFor(definitions.read(definition));

/** An affliction as written, less what is left over from another kind. Not yet checked. */
export function writtenAffliction(definition: Definition): Partial<Affliction> | undefined {
  const written = writtenAs("affliction", definition);
  return written && withoutLeftovers(written);
}

/** Refuses a definition that has a mistake. */
export function afflictionOf(definition: Definition): Affliction | undefined {
  const written = writtenAffliction(definition);
  return written && readAffliction(written);
}

/** Its uuid where the leading tab can look it up, else what it says. */
export const afflictionRef = (definition: Definition): string | Partial<Affliction> =>
  definitions.isStored(definition) ? definition.uuid : (writtenAffliction(definition) ?? definition.uuid);

export const medicineRef = (definition: Definition): string | Written =>
  definitions.isStored(definition) ? definition.uuid : definitions.read(definition);

/** The command that gives an affliction, a trauma or a dose to a patient. */
export function commandFor(definition: Definition): HostCommand | undefined {
  const trauma = writtenAs("trauma", definition);
  if (trauma) return { type: "trauma", trauma };
  if (writtenAs("medicine", definition)) return { type: "dose", medicine: medicineRef(definition) };
  return writtenAs("affliction", definition) && { type: "afflict", affliction: afflictionRef(definition) };
}

/** Rejects if a compendium fails to load, which is not the same as its lacking the entry. */
export async function definitionAt(uuid: string): Promise<Definition | undefined> {
  const found: unknown = await fromUuid(uuid).catch((cause: unknown) => {
    if (!uuid.startsWith("Compendium.")) return null;
    throw new Error(game.i18n.format("MALADY.compendiumFailed", { pack: uuid.split(".", 3).slice(1).join(".") }), {
      cause,
    });
  });
  return definitions.holds(found) ? found : definitions.within?.(found);
}

/** By uuid, or by key: the world's own before the compendium's. Failing those, by the name that it has now. */
export async function findDefinition(type: string, ref: string): Promise<Definition | undefined> {
  const fetched = async (uuid: string) => {
    const found = await definitionAt(uuid);
    return found && definitions.typeOf(found) === type ? found : undefined;
  };
  if (/^(Item|Actor|Scene|JournalEntry|Compendium)\./.test(ref)) return fetched(ref);
  const [key, own] = [keyOf(ref), definitions.inWorld(type)];
  return (
    own.find((one) => definitionKey(one) === key) ??
    (await fetched(definitions.shippedUuid(type, key))) ??
    own.find(({ name }) => keyOf(name) === key)
  );
}

export const findAffliction = (ref: string): Promise<Definition | undefined> => findDefinition("affliction", ref);
