import { hasDice, shortestOf } from "../rules/engine/duration.ts";
import { refuse } from "../rules/engine/refusal.ts";
import { ask } from "./sync/requests.ts";
import { ruleSettings } from "./settings.ts";

export const idle = async (): Promise<void> => {
  await ask({ type: "idle" });
};

/** A fixed length of time as people type it: "10d", "a week", "1 day and 6 hours". */
export function typedSeconds(typed: string): number {
  if (hasDice(typed)) refuse("advanceWithDice", { value: typed });
  return shortestOf(typed, ruleSettings().calendar);
}

function amountOf(amount: number | string): number | "next" {
  if (amount === "next") return amount;
  if (typeof amount === "number") return Number.isFinite(amount) ? amount : refuse("notNumber", { value: amount });
  return typedSeconds(String(amount));
}

let advancing: Promise<unknown> = Promise.resolve();

/** Moves the clock by seconds, by a length of time, or to the `"next"` happening, and waits for all that follows. */
export function advance(amount: number | string): Promise<void> {
  // Where the next happening is depends on all that the last advance set off.
  const done = advancing.then(async () => {
    if (!game.user.isGM) refuse("gmOnly");
    await ask({ type: "advance", amount: amountOf(amount) });
    await idle();
  });
  advancing = done.catch(() => {});
  return done;
}

/** Says whether the clock's jump was time passing, or only a change of date (6.6). */
export async function answerJump(passed: boolean): Promise<void> {
  await ask({ type: "jump", passed });
}
