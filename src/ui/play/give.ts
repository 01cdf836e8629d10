import { afflictionRef, type Definition, definitions } from "../../foundry/world/definitions.ts";
import { extensions } from "../extensions.ts";
import { tryCommand } from "./send.ts";

// Giving a definition to some patients. Each shows its refusal, and resolves to whether it was done.

type Actors = readonly Actor.Implementation[];

const typeOf = (definition: Definition) => extensions.definitionTypes[definitions.typeOf(definition)];

/** An action or gear is owned, and never given. */
export const canBeGiven = (definition: Definition): boolean => typeOf(definition)?.give !== undefined;

export const giveDefinition = async (actors: Actors, definition: Definition): Promise<boolean> =>
  (await typeOf(definition)?.give?.(actors, definition)) ?? false;

export const exposeTo = (actors: Actors, definition: Definition): Promise<boolean> =>
  tryCommand(actors, { type: "expose", affliction: afflictionRef(definition) });
