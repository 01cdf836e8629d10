import { existsSync } from "node:fs";
import { join } from "node:path";
import type { PackageKind } from "../../bin/install.ts";
import moduleManifest from "../../module.json" with { type: "json" };
import manifest from "../../system.json" with { type: "json" };

export { manifest, moduleManifest };
export const MANIFESTS = { system: manifest, module: moduleManifest };
export type Manifest = (typeof MANIFESTS)[PackageKind];

export function missingPaths(kind: PackageKind, folder: string): string[] {
  const { esmodules, styles, languages, packs, license } = MANIFESTS[kind];
  return [...esmodules, ...styles.map(({ src }) => src), ...[...languages, ...packs].map(({ path }) => path), license]
    .filter((path) => !existsSync(join(folder, path)))
    .map((path) => `${kind}.json names ${path}, which is missing.`);
}
