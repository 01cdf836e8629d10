import { hasDice, shortestOf } from "../rules/engine/duration.ts";
import { nextHappening } from "../rules/engine/pace.ts";
import { refuse } from "../rules/engine/refusal.ts";
import { ask } from "./sync/requests.ts";
import { mustBeWritable, ruleSettings } from "./settings.ts";
import { allActors, unitOf } from "./world/units.ts";

export const idle = async (): Promise<void> => {
  await ask({ type: "idle" });
};

/** A fixed length of time as people type it: "10d", "a week", "1 day and 6 hours". */
export function typedSeconds(typed: string): number {
  if (hasDice(typed)) refuse("advanceWithDice", { value: typed });
  return shortestOf(typed, ruleSettings().calendar);
}

function secondsOf(amount: number | string): number {
  if (amount === "next") {
    const now = game.time.worldTime;
    const characters = allActors().filter(({ type }) => type === "character");
    return (nextHappening(characters.map(unitOf), now) ?? refuse("nothingComing")).step.at - now;
  }
  if (typeof amount === "number") return Number.isFinite(amount) ? amount : refuse("notNumber", { value: amount });
  return typedSeconds(String(amount));
}

let advancing: Promise<unknown> = Promise.resolve();

/** Moves the clock by seconds, by a length of time, or to the `"next"` happening, and waits for all that follows. */
export function advance(amount: number | string): Promise<void> {
  // Two advances at once can lose one.
  const done = advancing.then(async () => {
    if (!game.user.isGM) refuse("gmOnly");
    mustBeWritable();
    await game.time.advance(secondsOf(amount));
    await idle();
  });
  advancing = done.catch(() => {});
  return done;
}
