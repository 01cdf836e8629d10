import { expect, test } from "vitest";
import { spreadsByExposure } from "../../src/rules/afflictions/definition.ts";
import { AVERAGE_SCORES, prognosisOf, SEVERITIES, severityOf } from "../../src/rules/afflictions/prognosis/index.ts";
import {
  KINDS,
  OUTCOMES,
  REMEDIES,
  RUNNING_PHASES,
  SUBTYPES,
  TRANSMISSIONS,
} from "../../src/rules/afflictions/terms.ts";
import { isDead } from "../../src/rules/engine/entity.ts";
import { aWorld, YEAR } from "../rules/world.ts";
import { AFFLICTIONS, aStockedWorld, PACKS, shelf } from "./packs.ts";

const oddsOf = (affliction) => prognosisOf(affliction, AVERAGE_SCORES, aWorld().settings);
const meant = shelf.entries("afflictions").map(({ fields }) => fields.severity);
const used = (field) => new Set(AFFLICTIONS.flatMap((affliction) => affliction[field]));
const namesOf = (wrong) => AFFLICTIONS.filter(wrong).map(({ name }) => name);

test.each([
  ["disease", "Diseases", 50],
  ["poison", "Poisons", 45],
  ["maladiction", "Maladictions", 30],
  ["other", "Other afflictions", 5],
])("each %s is in the folder %s, which holds at least %i", (subtype, name, least) => {
  const entries = PACKS.afflictions.filter(({ system }) => system.subtype === subtype);
  expect(entries.length).toBeGreaterThanOrEqual(least);
  expect(PACKS.afflictions.filter(({ folder }) => folder === name)).toEqual(entries);
});

test("each affliction is in the band of severity that its author meant, and stores none that an edit would leave stale", () => {
  const byKey = (bands) => Object.fromEntries(AFFLICTIONS.map(({ key }, index) => [key, bands[index]]));
  expect(byKey(AFFLICTIONS.map((affliction) => severityOf(oddsOf(affliction))))).toEqual(byKey(meant));
  expect(namesOf(({ description }) => /severity|%/i.test(description))).toEqual([]);
});

test.each(SEVERITIES)("at least 15 afflictions are %s", (band) => {
  expect(meant.filter((severity) => severity === band).length).toBeGreaterThanOrEqual(15);
});

test("a cold does not kill, even the frailest", () => {
  const cold = AFFLICTIONS.find(({ key }) => key === "common-cold");
  expect(prognosisOf(cold, { endurance: 1, will: 1 }, aWorld().settings)).toMatchObject({ death: 0, ranItsCourse: 1 });
});

test.each([
  ["kind", KINDS],
  ["subtype", SUBTYPES],
  ["transmission", TRANSMISSIONS],
  ["contagiousWhile", RUNNING_PHASES],
  ["remedy", REMEDIES],
  ["outcome", OUTCOMES],
  ["dormant", [true, false]],
  ["immunizes", [true, false]],
])("together they use every %s", (field, values) => {
  expect(used(field)).toEqual(new Set(values));
});

test.each(["onset", "onWound", "traumas"])("at least ten have %s entries", (field) => {
  expect(namesOf((affliction) => affliction[field].length).length).toBeGreaterThanOrEqual(10);
});

test.each(["name", "alias", "symptoms", "img"])("each has its own %s", (field) => {
  const values = AFFLICTIONS.map((affliction) => affliction[field]);
  expect(namesOf((_, index) => !values[index] || values.indexOf(values[index]) < index)).toEqual([]);
});

test("each has its own numbers", () => {
  const words = { name: 0, key: 0, alias: 0, img: 0, symptoms: 0, description: 0, gmNotes: 0 };
  const numbers = AFFLICTIONS.map((affliction) => JSON.stringify({ ...affliction, ...words }));
  expect(namesOf((_, index) => numbers.indexOf(numbers[index]) < index)).toEqual([]);
});

test("what a player reads before the diagnosis does not give the name away", () => {
  const tells = ({ name, alias, symptoms }) => `${alias} ${symptoms}`.toLowerCase().includes(name.toLowerCase());
  expect(namesOf(tells)).toEqual([]);
});

test("a disease that has a transmission can be caught by it, and a trauma has an outcome to come with", () => {
  const catching = ({ subtype, transmission }) => subtype === "disease" && transmission !== "none";
  expect(namesOf((affliction) => catching(affliction) !== spreadsByExposure(affliction))).toEqual([]);
  expect(namesOf((affliction) => affliction.traumas.length && oddsOf(affliction).trauma < 0.01)).toEqual([]);
});

test.each(AFFLICTIONS)("$name runs to its end or to a lasting state, and yields to its remedy", (affliction) => {
  const hosts = { frail: { attributes: { endurance: 5, vigor: 5 } }, average: {}, hale: { attributes: { will: 18 } } };
  const ids = Object.keys(hosts);
  const world = aStockedWorld({ ...hosts, helped: { health: 20 } });
  world.run([...ids, "helped"], { type: "afflict", affliction });
  if (world.state("helped").cases[0].phase !== "recovered")
    world.run("helped", { type: "remedy", case: affliction.key, strength: affliction.remedy });
  if (affliction.dormant) world.run(ids, { type: "wake", case: affliction.key });
  world.advance(200 * YEAR);

  const lasts = oddsOf(affliction).medianSeconds === null;
  expect(world.state("helped").cases[0].phase).toBe("recovered");
  for (const id of ids) {
    const ended = isDead(world.unit(id)) || world.state(id).cases[0].phase === "recovered";
    expect(ended).toBe(!lasts);
  }
});
