import { placeReport } from "../../../src/rules/afflictions/places/counts.ts";
import { aWorld } from "../world.ts";

export const NPC = { type: "npc" } as const;

/** Caught by nineteen in twenty, and over in three days with no roll. */
export const cold = { name: "Cold", transmission: "airborne", contagionIndex: 1, duration: "3 days" };
export const plague = {
  name: "Plague",
  transmission: "airborne",
  contagionIndex: 4,
  healingRate: 4,
  incubation: "1d4 days",
  duration: "2d4+2 days",
  immunizes: true,
};

export const create = (place: string, fields = {}) => ({ type: "create", place, name: place, ...fields });
export const edit = (place: string, fields = {}) => ({ type: "edit", place, ...fields });
export const seed = (affliction, count: number, place = "town") => ({ type: "seed", place, affliction, count });
export const measure = (kind: string, fields = {}, place = "town") => ({ type: "measure", place, kind, ...fields });

export const npcs = (count: number) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`n${index}`, NPC]));

/** A world with one place, `town`, of which every unit is a member. */
export function aTown(fields = {}, units = {}, luck = 1) {
  const world = aWorld(units, luck);
  world.runForPlaces(create("town", { members: Object.keys(units), ...fields }));
  return world;
}

export const placeIn = (world, id = "town") => world.places.list.find((place) => place.id === id);
export const reportOf = (world, id = "town") => placeReport(placeIn(world, id));
