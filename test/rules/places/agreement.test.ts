import { expect, test } from "vitest";
import { countsOn } from "../../../src/rules/afflictions/places/record.ts";
import { DAY } from "../world.ts";
import { aTown, npcs, placeIn, plague, reportOf, seed } from "./town.ts";

const PEOPLE = 2000;
const SEEDED = 100;
const DAYS = [10, 20, 40];

const staged = {
  name: "Plague",
  kind: "staged",
  transmission: "contact",
  save: { dc: 13, degrees: true },
  incubation: "1d2 days",
  immunizes: true,
  stages: [{ length: "2 days" }, { length: "1d3 days", harm: [{ dice: "2d6", type: "poison" }] }, { dies: true }],
};
const rot = { name: "Rot", duration: "1d4 days", healingRate: 3 };

/** The share of the people who are sick, who are dead, and who have caught it, on each of some days. */
function shares(affliction, asActors: boolean, luck: number): number[] {
  const units = asActors ? npcs(PEOPLE) : {};
  const world = aTown({ contacts: 1, population: asActors ? 0 : PEOPLE }, units, luck);
  world.define(rot);
  if (asActors) world.run(Object.keys(units).slice(0, SEEDED), { type: "afflict", affliction });
  else world.runForPlaces(seed(affliction, SEEDED));
  world.advance(DAYS.at(-1)! * DAY);
  const { diseases } = placeIn(world);
  const dead = asActors
    ? Object.keys(units).filter((id) => world.unit(id).body.isDead(world.unit(id))).length
    : reportOf(world).dead;
  expect(diseases.reduce((sum, disease) => sum + countsOn(disease).dead, 0)).toBe(dead);
  return DAYS.flatMap((day) => {
    const counts = diseases.map((disease) => countsOn(disease, day));
    return ["sick", "dead", "cases"].map((field) => counts.reduce((sum, one) => sum + one[field], 0) / PEOPLE);
  });
}

const meanOf = (runs: number[][]) => runs[0].map((_, at) => runs.reduce((sum, run) => sum + run[at], 0) / runs.length);
const seeds = (length: number) => Array.from({ length }, (_, index) => index + 1);

test.each([
  ["a course", plague],
  ["a staged disease", staged],
  ["a disease with no immunity", { ...plague, immunizes: false, healingRate: 5 }],
  [
    "a short immunity, caught while it incubates",
    { ...plague, immunizes: false, immunity: "2d6 days", contagiousWhile: ["incubating"] },
  ],
  ["a disease that relapses", { ...plague, healingRate: 5, relapse: { after: "2d6 days", chance: 60 } }],
  ["a disease that becomes another", { ...plague, healingRate: null, duration: "1d6 days", becomes: "rot" }],
  ["a disease of hours", { ...plague, incubation: "3d10 hours", duration: "4d20 hours", period: "12 hours" }],
])("%s spreads, lasts and kills among townsfolk as among as many NPCs", { timeout: 60_000 }, (_, affliction) => {
  const actors = meanOf(seeds(3).map((luck) => shares(affliction, true, luck)));
  const counts = meanOf(seeds(30).map((luck) => shares(affliction, false, luck)));
  expect(actors.at(-1)).toBeGreaterThan((2 * SEEDED) / PEOPLE);
  actors.forEach((share, at) => expect(Math.abs(share - counts[at])).toBeLessThan(0.02 + 0.08 * share));
});
