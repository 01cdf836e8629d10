import type { Plugin } from "vite";

const TO_JSON_SCHEMA =
  /^ *inst\._zod\.processJSONSchema = .*;$|\bcreate(?:StandardJSONSchema|ToJSONSchema)Method\(this, [^)]*\)/gm;

/**
 * Zod ties its JSON Schema writer to every schema, so no bundler can drop it. We never call it, and it is 6 KB of what
 * every client loads at start. Should a later Zod be written otherwise, nothing matches and the writer is merely kept.
 */
export const trimZod = (): Plugin => ({
  name: "trim-zod",
  transform: {
    filter: { id: /zod[\\/]v4[\\/]classic[\\/]schemas\.js$/ },
    handler: (code) => ({
      code: code.replace(
        TO_JSON_SCHEMA,
        (found) => "null".padEnd(found.length - 1) + (found.endsWith(";") ? ";" : " "),
      ),
      map: null,
    }),
  },
});
