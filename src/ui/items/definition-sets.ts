import { type Definition, definitions, type DefinitionSet } from "../../foundry/world/definitions.ts";

/** What this user can see of one type of definition, in the world and in each compendium. */
export async function definitionSetsOf(
  type: string,
  fits: (one: Definition) => boolean = () => true,
): Promise<DefinitionSet[]> {
  const own = definitions.inWorld(type).filter((one) => one.visible && fits(one));
  return [{ label: game.i18n.localize("MALADY.item.thisWorld"), entries: own }, ...(await definitions.inPacks(type))]
    .filter(({ entries }) => entries.length)
    .map(({ label, entries }) => ({
      label,
      entries: entries
        .map(({ uuid, name }) => ({ uuid, name }))
        .sort((one, other) => one.name.localeCompare(other.name)),
    }));
}
