import type { GameActor } from "../hosts/adapter.ts";
import { asNumber, numberAt, type Rating, RATINGS, type Scale, type Setup } from "./setup.ts";

// Finds the numbers on a real actor, and guesses which of them the add-on wants.

const [DEEPEST, MOST_PATHS] = [5, 1000];

/** Prepared data can link to documents, and back to itself. */
const isBranch = (value: unknown): value is object =>
  typeof value === "object" &&
  value !== null &&
  !(Symbol.iterator in value) &&
  !(value instanceof foundry.abstract.Document);

/** The path of each number in an actor's `system`, the shallowest first. */
export function numberPaths(system: object): string[] {
  const paths: string[] = [];
  const queue = [{ node: system, above: [] as string[] }];
  const seen = new Set([system]);
  for (const { node, above } of queue) {
    if (paths.length >= MOST_PATHS) break;
    for (const [key, value] of Object.entries(node)) {
      if (key.startsWith("_") || key.includes(".")) continue;
      if (asNumber(value) !== undefined) paths.push([...above, key].join("."));
      else if (isBranch(value) && !seen.has(value) && above.length < DEEPEST) {
        seen.add(value);
        queue.push({ node: value, above: [...above, key] });
      }
    }
  }
  return paths;
}

const named = (names: string): RegExp[] =>
  names.split(" ").map((name) => new RegExp(`(^|\\.)${name}(\\.(value|total|current|die\\.sides))?$`, "i"));

const HIT_POINTS = named("hp hitpoints health");
const NAMES: Record<Rating, RegExp[]> = {
  vigor: named("constitution con endurance vigor toughness physique fortitude body"),
  will: named("willpower will wil wisdom wis spirit resolve pow"),
  medicine: named("medicine med healing heal firstaid"),
};

const firstOf = (paths: string[], patterns: RegExp[]): string =>
  patterns.flatMap((pattern) => paths.find((path) => pattern.test(path)) ?? [])[0] ?? "";

export function scaleFor(actor: GameActor, path: string): Scale {
  const value = numberAt(actor, path) ?? 10;
  return path.includes("die") ? "die" : value > 25 ? "percent" : value < 6 ? "bonus" : "score";
}

/** The maximum that stands beside a value, if there is one. */
export function maximumFor(actor: GameActor, path: string): string {
  const beside = path.replace(/[^.]+$/, "max");
  return beside !== path && numberAt(actor, beside) !== undefined ? beside : "";
}

/** A token's first bar may be anything, and may count up, so hit points go by their name alone. */
export function guessed(setup: Setup, actor: GameActor): Setup {
  const paths = numberPaths(actor.system);
  const hp = firstOf(
    paths.filter((path) => maximumFor(actor, path) && numberAt(actor._source, path) !== undefined),
    HIT_POINTS,
  );
  const ratings = RATINGS.map((rating) => {
    const path = firstOf(paths, NAMES[rating]);
    return [rating, { path, scale: scaleFor(actor, path) }] as const;
  });
  return { ...setup, hp, hpMax: maximumFor(actor, hp), ...Object.fromEntries(ratings) };
}
