import { loadDefinitions } from "../../foundry/jobs/load-definitions.ts";
import { logUnexpected, translator } from "../../foundry/messages.ts";
import { definitionKey, definitions, type DefinitionSet } from "../../foundry/world/definitions.ts";
import { chainProblem } from "../../rules/afflictions/definition.ts";
import { keyFor } from "../../rules/afflictions/effects.ts";
import type { Affliction } from "../../rules/afflictions/fields.ts";
import type { FindNext } from "../../rules/afflictions/prognosis/index.ts";
import { Refusal, sayReason } from "../../rules/engine/refusal.ts";
import { keyOf } from "../../rules/engine/terms.ts";
import { text } from "../text.ts";
import { definitionSetsOf } from "./definition-sets.ts";
import type { List, Values } from "./types.ts";

// The other definitions that an affliction names by key: the one that it becomes, and its cure.

/** Found in the compendium's index, so that nothing is fetched at each key pressed. */
async function entryWithKey(type: string, key: string): Promise<DefinitionSet["entries"][number] | undefined> {
  const own = definitions.inWorld(type).find((one) => definitionKey(one) === key);
  const shipped = definitions.shippedUuid(type, key);
  return (
    own ?? (await definitions.inPacks(type)).flatMap(({ entries }) => entries).find(({ uuid }) => uuid === shipped)
  );
}

/** Another compendium's entry could not be found again by its key. */
async function keyedSets(type: string, own = ""): Promise<DefinitionSet[]> {
  const shipped = `${definitions.shippedUuid(type, "").split(".", 3).join(".")}.`;
  const definitionSets = await definitionSetsOf(type, (one) => definitionKey(one) !== own);
  return definitionSets.filter(
    ({ entries: [first] }) => !first?.uuid.startsWith("Compendium.") || first.uuid.startsWith(shipped),
  );
}

export const BECOMES: List = {
  async rows(values) {
    const { becomes } = values as Affliction;
    if (!becomes) return [];
    const next = await entryWithKey("affliction", keyOf(becomes));
    return [{ path: "becomes", index: 0, name: next?.name ?? becomes, uuid: next?.uuid }];
  },
  definitionSets: (values) => keyedSets("affliction", keyFor(values as Affliction)),
};

/** What is wrong with the chain of afflictions that this one starts, or else the way to follow it. */
export async function chainOf(first: Affliction): Promise<{ find?: FindNext; mistake?: string }> {
  if (!first.becomes) return {};
  const { affliction } = await loadDefinitions([first.becomes], []);
  let last = first.becomes;
  try {
    const problem = chainProblem(first, (key) => affliction((last = key)));
    return problem
      ? { mistake: sayReason(problem, translator) }
      : { find: (key) => (key === first.key ? first : affliction(key)) };
  } catch (error) {
    if (!(error instanceof Refusal)) logUnexpected(error);
    return { mistake: text("MALADY.item.brokenLink", { value: last }) };
  }
}

/** What a cure calls a medicine: its name reads best, but after a renaming only its key finds it. */
export const cureName = (medicine: { name: string; key?: string }): string =>
  keyOf(medicine.name) === keyFor(medicine) ? medicine.name : keyFor(medicine).replaceAll("-", " ");

/** A typed cure that is a renamed medicine's present name is taken to mean that medicine. */
export function cureMeant(typed: string): Values | undefined {
  const medicines = definitions.inWorld("medicine").map((one) => definitions.read(one));
  const key = keyOf(typed);
  const meant = !medicines.some((one) => keyFor(one) === key) && medicines.find(({ name }) => keyOf(name) === key);
  return meant ? { "cure.name": cureName(meant) } : undefined;
}

export async function medicineNames(): Promise<string[]> {
  return [...new Set((await keyedSets("medicine")).flatMap(({ entries }) => entries.map(({ name }) => name)))];
}

/** Whether a cure is a medicine or a deed, so that a misspelt medicine does not pass unseen. */
export async function cureNote(typed: string): Promise<string> {
  const medicine = await entryWithKey("medicine", keyOf(typed));
  return medicine ? text("MALADY.item.cureIsMedicine", { name: medicine.name }) : text("MALADY.item.cureIsDeed");
}
