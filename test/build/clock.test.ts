import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/files.ts";

/** These show or test the clock itself. */
const OWN_CLOCK = /self-check|infirmary.clock/;

test("the interface reads the rules' time, since the clock may have jumped", () => {
  const files = ["src/ui", "src/system", "src/module"].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" }).map((file) => join(folder, file)),
  );
  const sources = files.filter((file) => file.endsWith(".ts") && !OWN_CLOCK.test(file));
  expect(sources.filter((file) => readFileSync(join(ROOT, file), "utf8").includes("time.worldTime"))).toEqual([]);
});
