import type { DefinitionType } from "./items/types.ts";

/** What some text in a journal stands for. It is worked out again at each press, as its definition may have changed. */
export interface InlineOffer {
  label: string;
  hint: string;
  give(): Promise<boolean>;
}

/** The first word of a button such as `[[/afflict marsh-fever]]`. */
export interface InlineVerb {
  icon: string;
  gmOnly: boolean;
  offer(words: string): Promise<InlineOffer>;
}

/** All that a package can add to the shared interface. */
export interface Extensions {
  /** The types of definition that its editor opens. */
  definitionTypes: Record<string, DefinitionType>;
  inlineVerbs: Record<string, InlineVerb>;
}

export const extensions: Extensions = { definitionTypes: {}, inlineVerbs: {} };

/** Called once, at `init`, before any part of the interface is registered. */
export const extend = (own: Partial<Extensions>): void => void Object.assign(extensions, own);
