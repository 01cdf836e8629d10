import { expect, test } from "vitest";
import { isAgainst } from "../../src/rules/afflictions/aids.ts";
import { INFECTION, readAffliction, spreadsByExposure } from "../../src/rules/afflictions/definition.ts";
import { isCureFor } from "../../src/rules/afflictions/remedies.ts";
import { savesAtStages } from "../../src/rules/afflictions/targets.ts";
import { AFFLICTIONS, MEDICINES, PACKS } from "./packs.ts";

const ILLS = [...AFFLICTIONS, readAffliction({ name: INFECTION, healingRate: 5 })];
const PROTECTIONS = PACKS.gear
  .map(({ name, system }) => ({ name, ...system }))
  .filter(({ effects }) => effects.some(({ aid }) => aid));

/** Whether an affliction has any roll that an aid of each sort is added to. */
const ROLLS = {
  exposure: spreadsByExposure,
  course: (affliction) =>
    affliction.healingRate !== null || (savesAtStages(affliction) && affliction.stages.some(({ length }) => length)),
};

const counts = (effect) => ILLS.some((affliction) => isAgainst(effect, affliction) && ROLLS[effect.aid](affliction));

test("there are at least 30 medicines, and 8 protections to wear", () => {
  expect(MEDICINES.length).toBeGreaterThanOrEqual(30);
  expect(PROTECTIONS.length).toBeGreaterThanOrEqual(8);
});

test.each([...MEDICINES, ...PROTECTIONS])("$name is good for something in the compendium", (thing) => {
  const helps = thing.effects.some((effect) => effect.aid && effect.change > 0 && counts(effect));
  expect(helps || AFFLICTIONS.some((affliction) => isCureFor(thing, affliction))).toBe(true);
});

test("every word that an aid is against finds something", () => {
  const aids = [];
  JSON.stringify(PACKS, (_, value) => (value?.aid && aids.push(value), value));
  const finds = (aid, word) => ILLS.some((affliction) => isAgainst({ ...aid, against: [word] }, affliction));
  expect(aids.flatMap((aid) => aid.against.filter((word) => !finds(aid, word)))).toEqual([]);
  expect(aids.filter((aid) => !counts(aid))).toEqual([]);
});

test("every cure is a medicine of the compendium, or else a deed, which is written as a sentence", () => {
  const cures = AFFLICTIONS.filter((one) => !MEDICINES.some((medicine) => isCureFor(medicine, one)));
  expect(cures.map(({ cure }) => cure.name).filter((name) => name && !/^[A-Z][a-z]+ [^A-Z]+$/.test(name))).toEqual([]);
});
