import { posix } from "node:path";
import { expect, test } from "vitest";
import { type Texts, textsIn } from "../../scripts/files.ts";

const AFFLICTIONS = ["rules/engine", "rules/afflictions"];
const SHARED = [...AFFLICTIONS, "import", "foundry", "ui"];

/** What each part of `src` may import besides itself. The add-on ships without the skirmish rules. */
const MAY_IMPORT: Record<string, string[]> = {
  "rules/engine": [],
  "rules/afflictions": ["rules/engine"],
  "rules/skirmish": AFFLICTIONS,
  import: AFFLICTIONS,
  foundry: AFFLICTIONS,
  ui: SHARED,
  module: SHARED,
  system: [...SHARED, "rules/skirmish"],
};

type Graph = Map<string, string[]>;

/** Every import of one file by another: static, dynamic, re-exported or of types alone. */
const graphOf = (sources: Texts): Graph =>
  new Map(
    Object.entries(sources).map(([file, text]) => [
      file,
      [...text.matchAll(/\b(?:from|import)[\s(]*"(\.[^"]*\.ts)"/g)].map(([, path]) => posix.join(file, "..", path)),
    ]),
  );

const partOf = (file: string) => Object.keys(MAY_IMPORT).find((part) => file.startsWith(`src/${part}/`));

function wrongWay(graph: Graph): string[] {
  return [...graph].flatMap(([file, imports]) => {
    const part = partOf(file);
    if (!part) return `${file} belongs to no part`;
    const allowed = [part, ...MAY_IMPORT[part]];
    return imports.filter((other) => !allowed.includes(partOf(other))).map((other) => `${file} → ${other}`);
  });
}

function cycles(graph: Graph): string[] {
  const visited = new Set<string>();
  const visit = (file: string, path: string[]): string[] => {
    if (path.includes(file)) return [[...path.slice(path.indexOf(file)), file].join(" → ")];
    if (visited.has(file)) return [];
    visited.add(file);
    return (graph.get(file) ?? []).flatMap((next) => visit(next, [...path, file]));
  };
  return [...graph.keys()].flatMap((file) => visit(file, []));
}

const source = graphOf(textsIn("src", ".ts"));

test("imports go one way", () => expect(wrongWay(source)).toEqual([]));

test("no file imports itself through others, even for a type", () => expect(cycles(source)).toEqual([]));

test("the check sees type-only, dynamic and re-exported imports", () => {
  const planted = graphOf({
    "src/ui/a.ts": 'import type { B } from "../foundry/b.ts";',
    "src/foundry/b.ts": 'export { c } from "./c.ts";',
    "src/foundry/c.ts": 'export const c = () => import("../ui/a.ts");',
  });
  expect(wrongWay(planted)).toEqual(["src/foundry/c.ts → src/ui/a.ts"]);
  expect(cycles(planted)).toEqual(["src/ui/a.ts → src/foundry/b.ts → src/foundry/c.ts → src/ui/a.ts"]);
});
