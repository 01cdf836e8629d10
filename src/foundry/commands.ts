import type { GameEvent } from "../rules/engine/events.ts";
import type { HostCommand } from "./host-types.ts";
import { notify, refusal } from "./messages.ts";
import { unitFor } from "./store.ts";
import { answerTo, ask } from "./sync/requests.ts";
import { definitions } from "./world/definitions.ts";

/** An actor, a token of one, or a unit's uuid. */
export type Target = Actor.Implementation | { actor: Actor.Implementation | null } | string;
export type Targets = Target | Iterable<Target>;

function idOf(target: Target | null | undefined): string {
  if (typeof target === "string") return target;
  const actor = unitFor(target instanceof Actor ? target : target?.actor);
  if (!actor) throw refusal("noUnit");
  if (actor.pack) throw refusal("inCompendium");
  return actor.uuid;
}

export const idsOf = (targets: Targets): string[] =>
  typeof targets === "object" && targets !== null && Symbol.iterator in targets
    ? Array.from(targets, idOf)
    : [idOf(targets)];

/** A command as it would arrive over the socket, so that it means the same on every client. */
export function plain(command: unknown): unknown {
  if (typeof command !== "object" || command === null) return command ?? null;
  return JSON.parse(
    JSON.stringify(command, function (this: Record<string, unknown>, key, value: unknown) {
      const given = this[key];
      // JSON would turn these into null, which some fields take to mean "none".
      if (typeof given === "number" && !Number.isFinite(given)) return String(given);
      if (given instanceof Actor) return given.uuid;
      return definitions.holds(given) ? definitions.inCommand(given) : value;
    }),
  );
}

/** Commands, each with those whom it is for. */
export type Orders = readonly (readonly [Targets, HostCommand])[];

export const plainOrders = (orders: Orders): { units: string[]; command: unknown }[] =>
  orders.map(([targets, command]) => ({ units: idsOf(targets), command: plain(command) }));

/** Runs several commands as one change: one write for each unit, one card, one undo. */
export const runAll = async (orders: Orders): Promise<GameEvent[]> =>
  ask({ type: "orders", orders: plainOrders(orders) });

export const run = (targets: Targets, command: HostCommand): Promise<GameEvent[]> => runAll([[targets, command]]);

/** Takes back the change named, or the last. It refuses where more would go with it; the buttons ask instead. */
export async function undo(change?: string): Promise<void> {
  const { undone } = await answerTo({ type: "undo", change });
  if (!undone?.through) return;
  const [unit] = undone.edited;
  throw unit ? refusal("changedSince", { unit: { unit } }) : refusal("undoLaterFirst");
}

/** For buttons: a refusal is shown, not thrown. Resolves to whether the work was done. */
export const withFeedback = (work: Promise<unknown>): Promise<boolean> =>
  work.then(
    () => true,
    (error: unknown) => (notify(error), false),
  );

export const attempt = (targets: Targets, command: HostCommand): Promise<boolean> =>
  withFeedback(run(targets, command));
