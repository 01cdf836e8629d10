import { spawnSync } from "node:child_process";
import { cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { inTempFolder, ROOT } from "../../scripts/files.ts";

const WITHOUT_SKIRMISH = [
  "tsconfig.json",
  "package.json",
  "lang",
  "src/rules/tsconfig.json",
  "src/rules/engine",
  "src/rules/afflictions",
  "test/rules/harness.ts",
  "test/rules/afflictions",
];

test(
  "the afflictions compile, and their tests pass on a toy Body, with the skirmish game absent",
  () =>
    inTempFolder(async (folder) => {
      for (const path of WITHOUT_SKIRMISH) cpSync(join(ROOT, path), join(folder, path), { recursive: true });
      symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"), "junction");
      for (const command of ["npx tsc -p src/rules", "npx vitest run --maxWorkers 1 --no-isolate"]) {
        const { status, stdout, stderr } = spawnSync(command, { cwd: folder, shell: true, encoding: "utf8" });
        expect(status, stdout + stderr).toBe(0);
      }
    }),
  180_000,
);
