import { readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import { expect, onTestFinished, test } from "vitest";
import { install, packageFolder } from "../../bin/install.ts";
import { manifest } from "../../scripts/build/manifest.ts";
import { refresh } from "../../scripts/build/refresh.ts";
import { write } from "../../scripts/files.ts";
import { contents, scratch } from "./scratch.ts";

function aBuild(files) {
  const all = { "system.json": '{"id":"malady"}', ...files };
  return scratch({ ...all, "files.txt": Object.keys(all).join("\n") });
}

test("the user data folder and its Data lead to the same place", () => {
  const folder = scratch({ "Data/worlds/README.txt": "" });
  expect(packageFolder(folder)).toBe(join(folder, "Data/systems/malady"));
  expect(packageFolder(join(folder, "Data"))).toBe(join(folder, "Data/systems/malady"));
});

test.each([
  [{ "holiday.jpg": "" }, "is not a Foundry data folder"],
  [{ "Data/systems/malady/system.json": '{"id":"other"}' }, "holds something other than Malady"],
  [{ "Data/systems/malady/system.json": '{"id":"malady"}', "Data/systems/malady/.git/HEAD": "" }, "is a git checkout"],
  [{ "Data/systems/malady": "" }, "is a link or a file"],
])("what is not ours is refused: %j", (files, message) => {
  expect(() => packageFolder(scratch(files))).toThrow(message);
});

test("a missing folder and a linked system are refused", () => {
  const folder = scratch({ "Data/systems/README.txt": "" });
  expect(() => packageFolder(join(folder, "typo"))).toThrow("There is no folder at");
  symlinkSync(aBuild({}), join(folder, "Data/systems/malady"), "junction");
  expect(() => packageFolder(folder)).toThrow("is a link");
});

test("an update replaces the last version's files and packs, and keeps what the user added", () => {
  const target = packageFolder(scratch());
  install(aBuild({ "malady.mjs": "1", "icons/old.svg": "", "packs/gear/1.ldb": "" }), target);
  write(join(target, "icons/mine.png"), "mine");
  write(join(target, "packs/gear/7.log"), "written by Foundry");

  const next = aBuild({ "malady.mjs": "2", "packs/gear/2.ldb": "" });
  install(next, target);
  expect(contents(target)).toEqual({ ...contents(next), "icons/mine.png": "mine" });
  expect(readdirSync(join(target, ".."))).toEqual(["malady"]);
});

test("a failed update leaves the installed version whole", () => {
  const target = packageFolder(scratch());
  install(aBuild({ "malady.mjs": "1" }), target);
  write(join(target, "icons"), "a user's file where the update has a folder");
  const before = contents(target);

  expect(() => install(aBuild({ "malady.mjs": "2", "icons/new.svg": "" }), target)).toThrow("Nothing was installed");
  expect(contents(target)).toEqual(before);
  expect(readdirSync(join(target, ".."))).toEqual(["malady"]);
});

test("a rebuild writes only changed files, and leaves a pack that Foundry holds open", async () => {
  const packs = Object.fromEntries(manifest.packs.map(({ path }) => [`${path}/new`, ""]));
  const target = packageFolder(scratch());
  await refresh(aBuild({ "malady.mjs": "1", "gone.mjs": "" }), target);
  const foundry = new ClassicLevel(join(target, "packs/gear"));
  await foundry.open();
  onTestFinished(() => foundry.close());

  const result = await refresh(aBuild({ "malady.mjs": "2", ...packs }), target);
  expect(result).toEqual({ written: ["malady.mjs", "files.txt"], locked: ["gear"] });
  const files = Object.keys(contents(target));
  expect(files).toContain("packs/rules/new");
  expect(files).not.toContain("packs/gear/new");
  expect(files).not.toContain("gone.mjs");
});
