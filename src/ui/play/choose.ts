import { Failure } from "../../foundry/messages.ts";
import { definitions } from "../../foundry/world/definitions.ts";
import { definitionSetsOf } from "../items/definition-sets.ts";
import { joined, text } from "../text.ts";
import { ask } from "./ask.ts";

/** Asks the GM for a definition of the world or a compendium, and resolves to its uuid. */
async function choose(question: string, types: readonly string[]): Promise<string | undefined> {
  const ofType = async (type: string) =>
    (await definitionSetsOf(type)).map((definitionSet) => ({
      ...definitionSet,
      label: joined(types.length > 1 && definitions.typeLabel(type), definitionSet.label),
    }));
  const definitionSets = (await Promise.all(types.map(ofType))).flat();
  if (!definitionSets.length) throw new Failure(text(`MALADY.ask.${question}.none`));
  return (await ask(question, { definitionSets, label: text(`MALADY.ask.${question}.text`) }, ["ok"], "definition"))
    ?.uuid;
}

export const chooseMedicine = (): Promise<string | undefined> => choose("dose", ["medicine"]);

export const chooseAilment = (): Promise<string | undefined> => choose("ailment", ["affliction", "trauma"]);
