import { type Language, missingKeys } from "./language.ts";

/** That each subtype has a data model and a sheet is the type checker's to see. */
export const unlabelledSubtypes = (declared: Record<string, object>, language: Language, prefix = ""): string[] =>
  Object.entries(declared).flatMap(([kind, types]) =>
    Object.keys(types).flatMap((type) =>
      missingKeys(language, [`TYPES.${kind}.${prefix}${type}`], `${kind}.${type} has no label`),
    ),
  );
