import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseSync, type Plugin, Visitor } from "vite";
import { filesIn, ROOT } from "../files.ts";

/** The hooks of the JSON Schema writer, the English messages and the support for recursive schemas. We use none. */
const UNUSED_SETUP = /^ *(inst\._zod\.processJSONSchema = .*|_ensureDefault(Locale|Memoizer)\(\));$/gm;

const blank = (code: string): string => code.replaceAll(/\S/g, " ");
const namesIn = (code: string, call: RegExp): string[] => Array.from(code.matchAll(call), ([, name = ""]) => name);

/** Blanks each method of a schema that neither our source nor another method calls. All else keeps its place. */
function withoutUnusedMethods(file: string, code: string): string {
  const source = join(ROOT, "src");
  const ours = filesIn(source, ".ts").flatMap((path) =>
    namesIn(readFileSync(join(source, path), "utf8"), /\.(\w+)[(<]/g),
  );
  const called = new Set([...ours, ...namesIn(code, /\bthis\.(\w+)\(/g)]);
  let trimmed = code;
  new Visitor({
    CallExpression({ callee, arguments: [, , methods] }) {
      if (!code.slice(callee.start, callee.end).endsWith("$constructor") || methods?.type !== "ObjectExpression")
        return;
      for (const method of methods.properties) {
        if (method.type !== "Property" || called.has(code.slice(method.key.start, method.key.end))) continue;
        // Of the getters, only the one for other libraries goes.
        if (method.kind !== "init" && method.key.type !== "Literal") continue;
        const end = code.indexOf(",", method.end) + 1;
        trimmed = trimmed.slice(0, method.start) + blank(code.slice(method.start, end)) + trimmed.slice(end);
      }
    },
  }).visit(parseSync(file, code).program);
  return trimmed;
}

/**
 * Zod ties all of its features to every schema, so no bundler can drop those that we never call, and every client would
 * load them at start. Should a later Zod be written otherwise, nothing matches and they are merely kept.
 */
export const trimZod = (): Plugin => ({
  name: "trim-zod",
  transform: {
    filter: { id: /zod[\\/]v4[\\/]classic[\\/]schemas\.js$/ },
    handler: (code, file) => ({ code: withoutUnusedMethods(file, code).replace(UNUSED_SETUP, blank), map: null }),
  },
});
