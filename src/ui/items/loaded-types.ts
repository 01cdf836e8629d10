import { extensions } from "../extensions.ts";
import type { DefinitionType } from "./types.ts";

/** Empty until `loadDefinitionTypes` has resolved, as it has wherever an editor is open. */
export let definitionTypes: Record<string, DefinitionType> = {};

export const loadDefinitionTypes = async (): Promise<typeof definitionTypes> =>
  (definitionTypes = await extensions.definitionTypes());
