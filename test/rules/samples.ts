import { aWorld, type UnitSpec } from "./world.ts";

export * from "./afflictions/samples.ts";

export const counters = (status, change, source?) => ({ type: "counters", status, change, source });
export const set = (status, rest = {}) => ({ type: "status", status, active: true, ...rest });
export const lift = (status, rest = {}) => ({ type: "status", status, active: false, ...rest });
export const wound = (count, damageType?) => ({ type: "wound", count, damageType });
export const heal = (count, magical?) => ({ type: "heal", count, magical });
export const damage = (amount, damageType) => ({ type: "damage", amount, damageType });
export const use = (item, ...targets) => ({ type: "use", item, targets });

/** A world of `a`, `b` and `c`, where `a` has had the commands given. */
export function given(spec: UnitSpec, ...commands) {
  const world = aWorld({ a: spec, b: {}, c: {} });
  for (const command of commands) world.run("a", command);
  return world;
}
