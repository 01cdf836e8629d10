import { expect, test } from "vitest";
import { isGameIcon } from "../../scripts/build/tiles.ts";
import { packEntries } from "../../scripts/packs/documents.ts";
import { packSources } from "../../scripts/packs/sources.ts";
import { Catalogue } from "../../scripts/packs/written.ts";
import { packId } from "../../src/rules/engine/pack-id.ts";
import { CONDITION_ICONS, isStatus, STATUSES } from "../../src/rules/skirmish/statuses.ts";
import { spreadsByExposure } from "../../src/rules/afflictions/definition.ts";
import manifest from "../../system.json";
import { AFFLICTIONS, PACKS } from "./packs.ts";

const everything = JSON.stringify(PACKS);
const found = (pattern) => Array.from(everything.matchAll(pattern), ([, ...groups]) => groups);

const UUIDS = manifest.packs.flatMap((pack) =>
  packEntries(pack, PACKS[pack.name]).flatMap(({ _id, pages = [] }) => {
    const uuid = `Compendium.malady.${pack.name}.${pack.type}.${_id}`;
    return [uuid, ...pages.map((page) => `${uuid}.JournalEntryPage.${page._id}`)];
  }),
);

test("every link resolves, and none is left unmade", () => {
  const links = found(/(Compendium\.[\w.]+)/g).flat();
  expect(links.length).toBeGreaterThan(150);
  expect(links.filter((uuid) => !UUIDS.includes(uuid))).toEqual([]);
  expect(found(/(@(?!UUID\[)\w+\[.*?\])/g)).toEqual([]);
});

test("every image is an icon that the build draws", () => {
  const draws = { game: isGameIcon, status: isStatus, condition: (name) => CONDITION_ICONS.includes(name) };
  const images = found(/"(?:img|src)":"(.*?)"/g).flat();
  const missing = images.filter((path) => {
    const [, folder, name] = /^systems\/malady\/icons\/(\w+)\/([\w-]+)\.svg$/.exec(path) ?? [];
    return !draws[folder]?.(name);
  });
  expect(images.length).toBeGreaterThan(300);
  expect(missing).toEqual([]);
});

test("every button in a text names something that it can apply", () => {
  const applies = {
    afflict: (key) => AFFLICTIONS.some((affliction) => affliction.key === key),
    expose: (key) => AFFLICTIONS.some((affliction) => affliction.key === key && spreadsByExposure(affliction)),
    condition: (id) => STATUSES[id]?.counters,
  };
  const buttons = found(/\[\[\/(\w+) ([\w-]+)/g);
  expect(new Set(buttons.map(([verb]) => verb))).toEqual(new Set(Object.keys(applies)));
  expect(buttons.filter(([verb, key]) => !applies[verb](key))).toEqual([]);
});

test("the rules pages have the ids that the system links to, and each status links to one", () => {
  const pages = [
    "basics",
    "wounds",
    "conditions",
    "statuses",
    "afflictions",
    "stages",
    "treatment",
    "care",
    "time",
    "places",
    "actions",
  ];
  const journal = `Compendium.malady.rules.JournalEntry.${packId("rules", "rules")}`;
  expect(UUIDS.filter((uuid) => uuid.startsWith(`${journal}.`))).toEqual(
    pages.map((key) => `${journal}.JournalEntryPage.${packId("rules", key)}`),
  );
  expect(PACKS.statuses.filter(({ system }) => !system.description.includes(journal))).toEqual([]);
});

const ague = "name: Ague, icon: virus, where: Fens, severity: grave";

test.each([
  ["afflictions", `${ague}, period: 1d4 days`, /"Ague": period: .*1d4 days/],
  ["afflictions", `${ague}, helingRate: 4`, /"Ague": .*helingRate/],
  ["afflictions", `${ague}, traumas: [limp]`, /"Ague": packs\/traumas has no entry with the key "limp"/],
  ["afflictions", "name: Ague, icon: virus, where: Fens", /"Ague": severity/],
  ["actions", "name: Jab, icon: nonesuch", /"Jab": game-icons has no icon named "nonesuch"/],
  ["gear", "name: Cup, icon: jug, description: 'See @gear[mug]'", /"Cup": packs\/gear has no entry with the key "mug"/],
  ["creatures", "name: Rat, icon: rat, notes: Small, attributes: { luck: 3 }", /"Rat": attributes: .*luck/],
  ["statuses", "name: Damp, icon: jug", /"Damp": A condition's icon is one of/],
  ["macros", "icon: jug", /name/],
  ["rules", "name: [", /line 1/],
])("a mistake in %s is refused with its file and entry (%#)", (pack, fields, message) => {
  const catalogue = new Catalogue((name) => (name === pack ? { "packs/bad.yaml": `- { ${fields} }` } : {}));
  expect(() => packSources(pack, catalogue)).toThrow(/^packs\/bad\.yaml/);
  expect(() => packSources(pack, catalogue)).toThrow(message);
});
