import { FORMAT } from "../../rules/engine/terms.ts";
import { onSurroundings } from "../world/changes.ts";
import { ensureLeader, stepDown } from "../sync/election.ts";
import { allTokens } from "../world/tokens.ts";
import { isLate, receiptIn } from "../sync/receipt.ts";
import { storedFormat } from "../settings.ts";
import { isUnit, stateIn } from "../store.ts";
import { allActors, copiesOf } from "../world/units.ts";
import { clockMoved, orderChanged, runTimeJob, reviewSoon, trackerMoved } from "./time.ts";
import { readTracker } from "./trackers.ts";
import { ownTerm, type Term } from "./term.ts";

// Turns what happens in the world into jobs. Hooks fire on every client, and only the leading tab acts on them.

/** Catches up with all that happened while another tab, or none, was leading. */
export function takeOver(term: Term): void {
  const now = game.time.worldTime;
  const fights = game.combats.contents.map(({ id }) => [id, readTracker(id)] as const);
  term.inBackground(async () => {
    for (const { uuid } of allActors()) term.schedule.toReview.add(uuid);
    for (const [id, tracker] of fights) term.trackers.set(id, tracker);
    for (const id of term.trackers.fights.keys()) term.trackers.behind.add(id);
    if (storedFormat() < FORMAT) await game.settings.set("malady", "format", FORMAT);
    await runTimeJob(term, { now });
  });
}

/** Finishes what is queued before the active GM takes over. */
export function yieldToActiveGm(): void {
  if (!game.user.isActiveGM) ownTerm()?.inBackground(async () => !game.user.isActiveGM && stepDown());
}

/** Runs on the leading tab. A tab that could lead makes sure that one does. */
const leading =
  <Given extends unknown[]>(act: (term: Term, ...given: Given) => void) =>
  (...given: Given): void => {
    const term = ownTerm();
    if (term) act(term, ...given);
    else ensureLeader();
  };

const idsOf = (actors: readonly unknown[]): string[] =>
  actors.flatMap((actor) => (isUnit(actor) && !actor.pack ? [actor.uuid] : []));
const look = (term: Term, ...actors: unknown[]): void => reviewSoon(term, idsOf(actors));

export const lookAtEveryone = leading((term) => reviewSoon(term, idsOf(allActors())));

const copyId = ({ uuid, actorId }: TokenDocument.Implementation): string => `${uuid}.Actor.${actorId}`;

function gone(term: Term, id: string): void {
  term.schedule.forget(id);
  reviewSoon(term, term.schedule.captivesOf(id));
  for (const [combat, { order }] of term.trackers.fights) if (order.includes(id)) orderChanged(term, combat);
}

function watchUnits(): void {
  const changed = leading((term, actor: Actor.Implementation) => {
    // A template's numbers are its copies' too.
    look(term, actor, ...copiesOf(actor));
  });
  Hooks.on("updateActor", (actor, changes, options, userId) => {
    const receipt = receiptIn(options, userId);
    // Should a receipt be lost, a job must still not start the next one with its own write, for ever.
    const own = userId === game.user.id && ownTerm()?.beingSaved.has(actor.uuid) && stateIn(changes) !== undefined;
    if (receipt ? isLate(receipt) : !own) changed(actor);
  });
  Hooks.on(
    "createActor",
    leading((term, actor) => look(term, actor)),
  );
  Hooks.on(
    "deleteActor",
    leading((term, { id, uuid }) =>
      [
        uuid,
        ...allTokens()
          .filter(({ actorId }) => actorId === id)
          .map(copyId),
      ].forEach((unit) => gone(term, unit)),
    ),
  );
  onSurroundings(leading(look));

  // A token or a combatant can also make a template an individual, or the reverse.
  const placed = leading((term, token: TokenDocument.Implementation) => look(term, token.actor, token.baseActor));
  Hooks.on("createToken", placed);
  Hooks.on("updateToken", (token, changes) => {
    if (!("actorLink" in changes || "actorId" in changes)) return;
    placed(token);
    const term = ownTerm();
    if (term) for (const combat of term.trackers.fights.keys()) orderChanged(term, combat);
  });
  Hooks.on(
    "deleteToken",
    leading((term, token) => (token.actorLink ? look(term, token.baseActor) : gone(term, copyId(token)))),
  );
  Hooks.on(
    "createScene",
    leading((_term, scene) => scene.tokens.forEach(placed)),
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
    leading((term, combat, changes, options) => {
      const { worldTime, direction } = options as { worldTime?: { delta?: number }; direction?: number };
      if ("round" in changes || "turn" in changes)
        trackerMoved(term, combat.id!, { seconds: worldTime?.delta, back: direction === -1 });
    }),
  );
  const membersOf = (combat: Combat.Implementation): unknown[] => combat.combatants.contents.map(({ actor }) => actor);
  Hooks.on(
    "createCombat",
    leading((term, combat) => (trackerMoved(term, combat.id!), look(term, ...membersOf(combat)))),
  );
  Hooks.on(
    "deleteCombat",
    leading((term, combat) => (trackerMoved(term, combat.id!, { deleted: true }), look(term, ...membersOf(combat)))),
  );
  const seated = leading((term, { parent, actor }: Combatant.Implementation) => {
    if (parent?.id && parent.started) orderChanged(term, parent.id);
    look(term, actor);
  });
  Hooks.on("createCombatant", seated);
  Hooks.on("updateCombatant", seated);
  Hooks.on("deleteCombatant", seated);
}

export function watchWorld(): void {
  watchUnits();
  watchTime();
}
