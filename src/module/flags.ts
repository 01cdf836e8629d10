import { PACKAGE_ID } from "../foundry/package.ts";

// All that the add-on keeps on another game's documents is under its own id in their flags.

export const flagPath = (key: string): string => `flags.${PACKAGE_ID}.${key}`;

export const flagsOf = (document: object): Record<string, unknown> | undefined =>
  (document as { flags?: Record<string, Record<string, unknown> | undefined> }).flags?.[PACKAGE_ID];

/** Document data that holds some flags. */
export const flagged = (flags: object): { flags: object } => ({ flags: { [PACKAGE_ID]: flags } });
