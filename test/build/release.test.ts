import { expect, test } from "vitest";
import { releaseManifest, webAddress } from "../../scripts/build/release.ts";

const REPOSITORY = "https://example.com/owner/malady";

test.each([
  `${REPOSITORY}/`,
  `git+${REPOSITORY}.git`,
  "git@example.com:owner/malady.git",
  "ssh://git@example.com:2222/owner/malady",
  "https://user:token@example.com/owner/malady.git",
])("%s gives the bare web address", (remote) => {
  expect(webAddress(remote)).toBe(REPOSITORY);
});

test.each(["/srv/malady", "../owner/malady", "file:///owner/malady", "C:/owner/malady", "https://example.com"])(
  "%s is no address for a release",
  (remote) => expect(() => webAddress(remote)).toThrow("is not a hosted repository"),
);

test("the manifest's address follows the newest release, and the zip's is this one", () => {
  expect(releaseManifest("system", "v1.2.3", REPOSITORY, { "system.json": "1.2.3" })).toMatchObject({
    id: "malady",
    manifest: `${REPOSITORY}/releases/latest/download/system.json`,
    download: `${REPOSITORY}/releases/download/v1.2.3/malady.zip`,
  });
});

test("the tag must agree with every version", () => {
  const versions = { "system.json": "1.2.3", "package.json": "1.2.2" };
  expect(() => releaseManifest("system", "v1.2.3", REPOSITORY, versions)).toThrow("package.json has version 1.2.2");
  expect(() => releaseManifest("system", "1.2.3", REPOSITORY, versions)).toThrow("A tag looks like v1.2.3");
});
