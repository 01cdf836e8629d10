import { join } from "node:path";
import type { PackageKind } from "../../bin/install.ts";
import { DIST, remove, write } from "../files.ts";
import { bundleCommand } from "./bundles.ts";
import { type Manifest, MANIFESTS } from "./manifest.ts";
import { buildTable, describe } from "./system.ts";
import { zip } from "./zip.ts";

/** Everything that ships. A build with problems throws, and leaves no archive that could be taken for a good one. */
export async function buildPackage(out = DIST, shipped: Record<PackageKind, Manifest> = MANIFESTS): Promise<void> {
  const packages = Object.entries(shipped);
  for (const [kind, { id }] of packages) for (const file of [`${id}.zip`, `${kind}.json`]) remove(join(out, file));
  const [problems] = await Promise.all([buildTable(out), bundleCommand(join(out, "cli"))]);
  if (problems.length) throw new Error(describe(problems));
  for (const [kind, manifest] of packages) {
    const folder = join(out, manifest.id);
    for (const place of [out, folder]) write(join(place, `${kind}.json`), `${JSON.stringify(manifest, null, 2)}\n`);
    write(`${folder}.zip`, zip(folder));
  }
}
