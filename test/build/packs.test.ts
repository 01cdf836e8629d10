import { expect, test } from "vitest";
import { moduleManifest } from "../../scripts/build/manifest.ts";
import { compile } from "../../scripts/packs/compile.ts";
import { packEntries } from "../../scripts/packs/documents.ts";
import { pageSources } from "../../scripts/packs/pages.ts";
import { packSources } from "../../scripts/packs/sources.ts";
import { packId } from "../../src/rules/engine/pack-id.ts";
import { scratch } from "./scratch.ts";

const creatures = { name: "creatures", type: "Actor" };
const bite = { key: "bite", name: "Bite", type: "action" };
const rat = { key: "rat", name: "Rat", type: "npc", folder: "Vermin", items: [bite] };

test("an id never changes, and differs between packs", () => {
  expect(packId("afflictions", "marsh-fever")).toBe("w1l9eBhR2P329zCj");
  expect(packId("traumas", "marsh-fever")).not.toBe("w1l9eBhR2P329zCj");
  expect(packId("", "")).toMatch(/^[A-Za-z0-9]{16}$/);
});

test("a compiled pack gives back its folders, documents and embedded items, stamped for v13", async () => {
  const entries = packEntries(creatures, [rat, { ...rat, key: "bat" }]);
  const stored = await compile(entries, scratch());
  expect(stored).toHaveLength(3);
  expect(stored).toEqual(expect.arrayContaining(entries));

  const id = packId("creatures", "rat");
  expect(entries[1]).toMatchObject({
    _key: `!actors!${id}`,
    folder: entries[0]?._id,
    items: [{ _key: `!actors.items!${id}.${packId("creatures", "rat/bite")}`, _stats: { coreVersion: "13.351" } }],
  });
});

test.each([
  [[rat, rat], '"rat" has the same id as "rat"'],
  [[{ ...rat, items: [bite, bite] }], '"rat/bite" has the same id'],
  [[{ ...rat, key: "" }], '"Rat" needs a key'],
  [[{ ...rat, type: "monster" }], 'the type "monster", which system.json does not declare'],
])("a bad source is refused by name (%#)", (sources, message) => {
  expect(() => packEntries(creatures, sources)).toThrow(message);
});

test.each(moduleManifest.packs)("the add-on's $name are the system's, as pages that need nothing of it", ({ name }) => {
  const [entries, items] = [pageSources(name), packSources(name)];
  expect(entries.map(({ pages: [page] }) => [page.name, page.type, Object.keys(page.system)])).toEqual(
    items.map((item) => [item.name, `malady-afflictions.${item.type}`, [...Object.keys(item.system), "img"]]),
  );
  expect(JSON.stringify(entries)).not.toMatch(/systems\/malady|Compendium\.malady\./);
});
