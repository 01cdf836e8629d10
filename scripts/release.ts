import { spawnSync } from "node:child_process";
import { run } from "../bin/run.ts";
import npmPackage from "../package.json" with { type: "json" };
import { manifest, moduleManifest } from "./build/manifest.ts";
import { buildPackage } from "./build/package.ts";
import { releaseManifest } from "./build/release.ts";
import { DIST, ROOT } from "./files.ts";

function remote(): string {
  const { status, stdout } = spawnSync("git", ["ls-remote", "--get-url"], { cwd: ROOT, encoding: "utf8" });
  if (status !== 0) throw new Error("This checkout has no git remote. Give the repository's address after the tag.");
  return stdout.trim();
}

await run(async () => {
  const [tag, repository, ...rest] = process.argv.slice(2);
  if (!tag || rest.length) throw new Error("Usage: npm run release -- v1.2.3 [repository address]");
  const versions = {
    "system.json": manifest.version,
    "module.json": moduleManifest.version,
    "package.json": npmPackage.version,
  };
  const address = repository ?? remote();
  const released = {
    system: releaseManifest("system", tag, address, versions),
    module: releaseManifest("module", tag, address, versions),
  };
  await buildPackage(DIST, released);
  for (const [kind, { id, download, manifest: latest }] of Object.entries(released))
    console.log(`Publish dist/${id}.zip at ${download}\nand dist/${kind}.json at ${latest}`);
});
