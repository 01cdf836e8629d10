import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bundleCommand } from "../../scripts/build/bundles.ts";
import { write } from "../../scripts/files.ts";
import { FIELDS } from "../../src/import/names.ts";
import { readAffliction } from "../../src/rules/afflictions/definition.ts";
import { scratch } from "../build/scratch.ts";
import { block, codeIn, section, tableIn } from "./page.ts";
import { afflictionsIn, notesOn } from "./reading.ts";

test("the page lists every field, and each choice that it lists is taken", () => {
  const rows = tableIn("Fields");
  expect(new Set(rows.flatMap(([names]) => codeIn(names)))).toEqual(new Set(FIELDS));
  for (const field of [
    "kind",
    "subtype",
    "transmission",
    "contagiousWhile",
    "remedy",
    "redose",
    "reveals",
    "outcome",
  ]) {
    const holds = rows.find(([names]) => codeIn(names).includes(field))[1];
    const choices = holds.replace(/.*(:|Any of)/, "").split(",");
    const rowOf = (choice) =>
      `${choice},${choice},1 day,${choice.includes("staged") || field === "redose" ? "dead" : ""}`;
    const file = [`name,${field},${field === "kind" ? "period" : "duration"},stage 1`, ...choices.map(rowOf)].join(
      "\n",
    );
    expect(new Set(afflictionsIn(file).map((each) => String(each[field]))).size).toBe(choices.length);
  }
});

test("its YAML and its CSV are the same affliction", () => {
  expect(afflictionsIn(block("csv"))).toEqual(afflictionsIn(block("yaml")));
});

test.each(codeIn(section("Durations")))("its duration %s is taken", (incubation) => {
  expect(afflictionsIn(`name\tincubation\nX\t${incubation}`)).toMatchObject([{ incubation }]);
});

test.each(tableIn("Effects").map((row) => codeIn(row.join())))("its effect %s is %s", (short, full) => {
  expect(afflictionsIn(`name,onset\nX,${short}`)).toEqual(afflictionsIn(`name: X\nonset: [${full}]`));
});

test.each(tableIn("Saves, relapses and cures").map((row) => codeIn(row.join())))(
  "its %s %s is %s",
  (field, short, full) => {
    expect(afflictionsIn(`name\t${field}\nX\t${short}`)).toEqual(afflictionsIn(`name: X\n${field}: ${full}`));
  },
);

test.each(tableIn("Stages").map((row) => codeIn(row.join())))("its stage %s is %s", (short, full) => {
  expect(afflictionsIn(`name\tStage 1\nX\t${short}`)).toEqual(afflictionsIn(`name: X\nstages: [${full}]`));
});

test("its stat block is understood whole", () => {
  expect(afflictionsIn(block("txt"))).toMatchObject([{ stages: [{}, {}, { conditions: [{ value: 2 }] }] }]);
  expect(notesOn(block("txt"))).toEqual([]);
});

test("its command prints the definitions, or the mistakes with status 1", { timeout: 120_000 }, async () => {
  const cwd = scratch();
  await bundleCommand(join(cwd, "cli"));
  write(join(cwd, "package.json"), '{"type":"module"}');
  const words = block("sh").trim().split(" ").slice(2);
  const check = () => spawnSync(process.execPath, ["cli/malady.js", ...words], { cwd, encoding: "utf8" });
  expect(check()).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining("There is no file") });

  write(join(cwd, words[1]), block("csv"));
  const { status, stdout, stderr } = check();
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(JSON.parse(stdout).map(readAffliction)).toEqual(afflictionsIn(block("yaml")).map(readAffliction));

  write(join(cwd, words[1]), block("csv").replace(",5,", ",9,"));
  expect(check()).toMatchObject({ status: 1, stdout: "", stderr: block("text") });
});
