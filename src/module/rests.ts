import { advance } from "../foundry/clock.ts";
import { ownTerm } from "../foundry/jobs/term.ts";
import { PACKAGE_ID } from "../foundry/package.ts";
import { ruleSettings } from "../foundry/settings.ts";
import { rulesTime } from "../foundry/world/dates.ts";
import { isPlayers } from "../foundry/world/sight.ts";
import { recordOf } from "../rules/engine/terms.ts";
import { ask } from "../ui/play/ask.ts";
import { lengthOf } from "../ui/text.ts";

// Many tables never move the clock, so the party's long rest can stand for a day.

const CHOICES = ["ask", "always", "never"] as const;

/** Players press their own Rest buttons one by one, within about this much real time. */
const SAME_NIGHT_MS = 30 * 60_000;

interface Night {
  /** The world's time when the party woke, and the real time when the first lay down. */
  at: number;
  began: number;
  sleepers: string[];
}

const lastNight = (): Partial<Night> => game.settings.get(PACKAGE_ID, "lastRest");
const keep = (night: Partial<Night>): Promise<unknown> => game.settings.set(PACKAGE_ID, "lastRest", night);

let asking = false;

async function mayPass(seconds: number): Promise<boolean> {
  const chosen = game.settings.get(PACKAGE_ID, "rests");
  if (chosen !== "ask") return chosen === "always";
  asking = true;
  const answer = await ask("rest", { length: lengthOf(seconds) }, ["pass", "always", "stay", "never"]).finally(
    () => (asking = false),
  );
  const { button = "stay" } = answer ?? {};
  if (button === "always" || button === "never") await game.settings.set(PACKAGE_ID, "rests", button);
  return button === "pass" || button === "always";
}

async function letDayPass(until: number): Promise<void> {
  if (!(await mayPass(until - rulesTime()))) return;
  // The GM may have moved the clock while the question stood.
  if (until > rulesTime()) await advance(until - rulesTime());
  await ownTerm()?.enqueue(() => keep({ ...lastNight(), at: until }));
}

/** Runs in the leader's queue. What it resolves to must follow outside it, as that waits for the GM and for the clock. */
export async function noteRest(actor: Actor.Implementation): Promise<(() => Promise<void>) | undefined> {
  const idle = !ownTerm()?.schedule.concerns(Infinity);
  if (idle || asking || !isPlayers(actor) || game.settings.get(PACKAGE_ID, "rests") === "never") return undefined;
  const now = rulesTime();
  const { at = now, began = 0, sleepers = [] } = lastNight();
  if (Date.now() - began < SAME_NIGHT_MS && !sleepers.includes(actor.uuid)) {
    await keep({ at, began, sleepers: [...sleepers, actor.uuid] });
    return undefined;
  }
  await keep({ at: now, began: Date.now(), sleepers: [actor.uuid] });
  const until = Math.min(at, now) + ruleSettings().calendar.day;
  return until > now ? () => letDayPass(until) : undefined;
}

export function registerRests(): void {
  game.settings.register(PACKAGE_ID, "rests", {
    name: "MALADY.addon.rests.name",
    hint: "MALADY.addon.rests.hint",
    scope: "world",
    config: true,
    type: String,
    choices: recordOf(CHOICES, (choice) => `MALADY.addon.rests.${choice}`),
    default: "ask",
  });
  game.settings.register(PACKAGE_ID, "lastRest", { scope: "world", config: false, type: Object, default: {} });
}
