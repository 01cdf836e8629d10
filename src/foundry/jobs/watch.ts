import { FORMAT } from "../../rules/engine/terms.ts";
import { onSurroundings } from "../world/changes.ts";
import { ensureLeader, leads, stepDown } from "../sync/election.ts";
import { allTokens } from "../world/tokens.ts";
import { isLate, receiptIn } from "../sync/receipt.ts";
import { storedFormat } from "../settings.ts";
import { isUnit, stateIn } from "../store.ts";
import { allActors, copiesOf } from "../world/units.ts";
import { history } from "./history.ts";
import { behind, clockMoved, forgetTimeJobs, orderChanged, runTimeJob, reviewSoon, trackerMoved } from "./time.ts";
import { inBackground } from "./queue.ts";
import { beingSaved } from "./save.ts";
import { captivesOf, clearSchedule, forget, toReview } from "./schedule.ts";
import { readTracker, setTracker, trackers } from "./trackers.ts";

// Turns what happens in the world into jobs. Hooks fire on every client, and only the leading tab acts on them.

/** Catches up with all that happened while another tab, or none, was leading. */
export function takeOver(): void {
  forgetTimeJobs();
  const now = game.time.worldTime;
  const fights = game.combats.contents.map(({ id }) => [id, readTracker(id)] as const);
  inBackground(async () => {
    clearSchedule();
    trackers.clear();
    history.length = 0;
    for (const { uuid } of allActors()) toReview.add(uuid);
    for (const [id, tracker] of fights) setTracker(id, tracker);
    for (const id of trackers.keys()) behind.add(id);
    if (storedFormat() < FORMAT) await game.settings.set("malady", "format", FORMAT);
    await runTimeJob({ now });
  });
}

/** Finishes what is queued before the active GM takes over. */
export function yieldToActiveGm(): void {
  if (leads() && !game.user.isActiveGM) inBackground(async () => !game.user.isActiveGM && stepDown());
}

/** Runs on the leading tab. A tab that could lead makes sure that one does. */
const leading =
  <Given extends unknown[]>(act: (...given: Given) => void) =>
  (...given: Given): void =>
    leads() ? act(...given) : ensureLeader();

const idsOf = (actors: readonly unknown[]): string[] =>
  actors.flatMap((actor) => (isUnit(actor) && !actor.pack ? [actor.uuid] : []));
const look = (...actors: unknown[]): void => reviewSoon(idsOf(actors));

export const lookAtEveryone = leading(() => reviewSoon(idsOf(allActors())));

const copyId = ({ uuid, actorId }: TokenDocument.Implementation): string => `${uuid}.Actor.${actorId}`;

function gone(id: string): void {
  forget(id);
  reviewSoon(captivesOf(id));
  for (const [combat, { order }] of trackers) if (order.includes(id)) orderChanged(combat);
}

function watchUnits(): void {
  const changed = leading((actor: Actor.Implementation) => {
    // A template's numbers are its copies' too.
    look(actor, ...copiesOf(actor));
  });
  Hooks.on("updateActor", (actor, changes, options, userId) => {
    const receipt = receiptIn(options, userId);
    // Should a receipt be lost, a job must still not start the next one with its own write, for ever.
    const own = userId === game.user.id && beingSaved.has(actor.uuid) && stateIn(changes) !== undefined;
    if (receipt ? isLate(receipt) : !own) changed(actor);
  });
  Hooks.on(
    "createActor",
    leading((actor) => look(actor)),
  );
  Hooks.on(
    "deleteActor",
    leading(({ id, uuid }) =>
      [
        uuid,
        ...allTokens()
          .filter(({ actorId }) => actorId === id)
          .map(copyId),
      ].forEach(gone),
    ),
  );
  onSurroundings(leading(look));

  // A token or a combatant can also make a template an individual, or the reverse.
  const placed = leading((token: TokenDocument.Implementation) => look(token.actor, token.baseActor));
  Hooks.on("createToken", placed);
  Hooks.on("updateToken", (token, changes) => {
    if (!("actorLink" in changes || "actorId" in changes)) return;
    placed(token);
    if (leads()) for (const combat of trackers.keys()) orderChanged(combat);
  });
  Hooks.on(
    "deleteToken",
    leading((token) => (token.actorLink ? look(token.baseActor) : gone(copyId(token)))),
  );
  Hooks.on(
    "createScene",
    leading((scene) => scene.tokens.forEach(placed)),
  );
  Hooks.on("deleteScene", lookAtEveryone);
}

function watchTime(): void {
  let last = game.time.worldTime;
  const moved = leading(clockMoved);
  Hooks.on("updateWorldTime", (now) => {
    moved(now, last);
    last = now;
  });

  Hooks.on(
    "updateCombat",
    leading((combat, changes, options) => {
      const { worldTime, direction } = options as { worldTime?: { delta?: number }; direction?: number };
      if ("round" in changes || "turn" in changes)
        trackerMoved(combat.id!, { seconds: worldTime?.delta, back: direction === -1 });
    }),
  );
  const membersOf = (combat: Combat.Implementation): unknown[] => combat.combatants.contents.map(({ actor }) => actor);
  Hooks.on(
    "createCombat",
    leading((combat) => (trackerMoved(combat.id!), look(...membersOf(combat)))),
  );
  Hooks.on(
    "deleteCombat",
    leading((combat) => (trackerMoved(combat.id!, { deleted: true }), look(...membersOf(combat)))),
  );
  const seated = leading(({ parent, actor }: Combatant.Implementation) => {
    if (parent?.id && parent.started) orderChanged(parent.id);
    look(actor);
  });
  Hooks.on("createCombatant", seated);
  Hooks.on("updateCombatant", seated);
  Hooks.on("deleteCombatant", seated);
}

export function watchWorld(): void {
  watchUnits();
  watchTime();
}
