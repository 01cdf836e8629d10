import { expect } from "vitest";
import { Refusal } from "../../../src/rules/engine/refusal.ts";

/** Symptomatic at once, with a daily Course Test against 40 for an average host, and no outcome. */
export const ague = { name: "Ague", transmission: "contact", contagionIndex: 2, healingRate: 4 };
/** Resisted on 12. */
export const hemlock = { name: "Hemlock", kind: "poison", power: 2 };
export const spores = { name: "Spores", kind: "toxify", power: 2 };
/** A save a day against 12, and death at the fourth stage. */
export const rot = {
  name: "Rot",
  kind: "staged",
  save: { dc: 12 },
  stages: [{ length: "1 day" }, { length: "1 day" }, { length: "1 day" }, { dies: true }],
};

export const afflict = (affliction, rest = {}) => ({ type: "afflict", affliction: { ...affliction, ...rest } });
export const expose = (affliction, rest = {}) => ({ type: "expose", affliction: { ...affliction, ...rest } });
export const resolve = (mode, step?) => ({ type: "resolve", mode, step });
export const pause = (active) => ({ type: "pause", active });
export const trauma = (effects, rest = {}) => ({ type: "trauma", trauma: { name: "Scar", effects, ...rest } });
export const dose = (medicine) => ({ type: "dose", medicine });
export const regimen = (name) => ({ type: "regimen", regimen: name });
export const onAgue = (type, rest = {}) => ({ type, case: "ague", ...rest });

export const EVERY = { pace: "every" } as const;
export const NPC = { type: "npc" } as const;

/** The first mistake for which an act is refused. */
export function problemOf(act) {
  try {
    act();
  } catch (error) {
    if (error instanceof Refusal) return error.problems[0]!;
    throw error;
  }
  return undefined;
}

export const refusal = (act) => problemOf(act)?.reason;

/** Checks part of a unit's report. `has` and `lacks` look in its statuses, and counters must match whole. */
export function shows(world, { has = [], lacks = [], counters: counts, ...rest }: Record<string, unknown>, id = "a") {
  const report = world.report(id);
  expect(report).toMatchObject(rest);
  if (counts) expect(report.counters).toEqual(counts);
  for (const status of has as string[]) expect(report.statuses).toContain(status);
  for (const status of lacks as string[]) expect(report.statuses).not.toContain(status);
}

export const showsAgue = (world, fields, id = "a") => shows(world, { cases: { ague: fields } }, id);
