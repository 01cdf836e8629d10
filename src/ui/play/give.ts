import { afflictionRef, type Definition, definitions } from "../../foundry/world/definitions.ts";
import { loadDefinitionTypes } from "../items/loaded-types.ts";
import { tryCommand } from "./send.ts";

// Giving a definition to some patients. Each shows its refusal, and resolves to whether it was done.

type Actors = readonly Actor.Implementation[];

const typeOf = async (definition: Definition) => (await loadDefinitionTypes())[definitions.typeOf(definition)];

/** An action or gear is owned, and never given. */
export const canBeGiven = async (definition: Definition): Promise<boolean> =>
  (await typeOf(definition))?.give !== undefined;

export const giveDefinition = async (actors: Actors, definition: Definition): Promise<boolean> =>
  (await (await typeOf(definition))?.give?.(actors, definition)) ?? false;

export const exposeTo = (actors: Actors, definition: Definition): Promise<boolean> =>
  tryCommand(actors, { type: "expose", affliction: afflictionRef(definition) });
