import type { Settings } from "../../rules/engine/transaction.ts";
import { type Ailment, ailmentsOf, dangerOf, type Standing, standingsOf } from "../../rules/afflictions/triage.ts";
import type { Unit } from "../../rules/skirmish/unit.ts";
import { onSurroundings } from "./changes.ts";
import { ruleSettings } from "../settings.ts";
import { faceOf } from "./sight.ts";
import { actorOf, allActors, copiesOf, unitOf } from "./units.ts";

// A GM's list of who ails, in order of danger. It is kept up in quiet moments, so that the Infirmary opens at once.

export interface RosterEntry {
  id: string;
  name: string;
  img: string;
  unit: Unit;
  ailments: Ailment[];
  standings: Standing[];
  danger: number;
}

const SLICE_MS = 8;
/** With nobody looking, the work waits until changes have stopped for this long. */
const LULL_MS = 500;

const stale = new Set<string>();
const fresh = new Map<string, RosterEntry | undefined>();
const { compare } = new Intl.Collator(undefined, { numeric: true });
let ranked: readonly RosterEntry[] = [];
let everyoneIsStale = true;
let someoneIsGone = false;
let judgedBy = "";
let changedAt = 0;
let timer: ReturnType<typeof setTimeout> | undefined;
const watchers = new Set<() => void>();

function patientOf(actor: Actor.Implementation, settings: Settings): RosterEntry | undefined {
  const unit = unitOf(actor);
  // Its copies are the patients.
  if (unit.still && copiesOf(actor).length) return undefined;
  const ailments = ailmentsOf(unit, game.time.worldTime, settings);
  const standings = standingsOf(unit, ailments);
  if (!standings.length && !unit.state.cases.length) return undefined;
  return { id: unit.id, ...faceOf(actor), unit, ailments, standings, danger: dangerOf(ailments) };
}

/** The patients and former patients; or nothing while there is more than a slice of work left. */
export function roster(): readonly RosterEntry[] | undefined {
  const until = performance.now() + SLICE_MS;
  const settings = ruleSettings();
  const rules = JSON.stringify(settings);
  if (everyoneIsStale || rules !== judgedBy) for (const { uuid } of allActors()) stale.add(uuid);
  [everyoneIsStale, judgedBy] = [false, rules];
  for (const id of stale) {
    if (performance.now() > until) return undefined;
    stale.delete(id);
    const actor = actorOf(id);
    try {
      fresh.set(id, actor && patientOf(actor, settings));
    } catch (error) {
      fresh.set(id, undefined);
      console.warn(error);
    }
  }
  if (fresh.size || someoneIsGone) {
    const kept = ranked.filter(({ id }) => !fresh.has(id));
    ranked = [...kept, ...fresh.values()]
      .filter((patient): patient is RosterEntry => Boolean(patient && (!someoneIsGone || actorOf(patient.id))))
      .sort(
        (one, other) =>
          other.danger - one.danger || compare(one.unit.type, other.unit.type) || compare(one.name, other.name),
      );
    fresh.clear();
    someoneIsGone = false;
  }
  return ranked;
}

function workInLull(): void {
  const wait = changedAt + LULL_MS - performance.now();
  timer = wait <= 0 && roster() ? undefined : setTimeout(workInLull, Math.max(0, wait));
}

function changed(...actors: ({ uuid: string } | null | undefined)[]): void {
  for (const actor of actors) if (actor) stale.add(actor.uuid);
  changedAt = performance.now();
  timer ??= setTimeout(workInLull, LULL_MS);
  for (const watcher of watchers) watcher();
}

/** Calls back when the roster, the clock, a setting or a token may have changed. Returns the way to stop. */
export function watchRoster(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

export function keepRoster(): void {
  // A token or a combatant can also make a template an individual, or the reverse.
  const placed = (token: TokenDocument.Implementation) => changed(token.actor, token.baseActor);
  const gone = (token?: TokenDocument.Implementation): void => {
    someoneIsGone = true;
    changed(token?.baseActor);
  };
  const recount = (): void => {
    everyoneIsStale = true;
    gone();
  };
  Hooks.on("updateActor", (actor, _changes, options) =>
    changed(actor, ...("malady" in options ? [] : copiesOf(actor))),
  );
  Hooks.on("createActor", (actor) => changed(actor));
  Hooks.on("deleteActor", () => gone());
  Hooks.on("createToken", placed);
  Hooks.on("deleteToken", gone);
  Hooks.on("updateToken", (token, changes) => {
    if ("actorLink" in changes || "actorId" in changes) recount();
    else if ("name" in changes || "texture" in changes || "delta" in changes) placed(token);
    else changed();
  });
  for (const hook of ["createCombatant", "deleteCombatant"] as const)
    Hooks.on(hook, ({ actor }: Combatant.Implementation) => changed(actor));
  Hooks.on("deleteCombat", (combat: Combat.Implementation) =>
    changed(...combat.combatants.contents.map(({ actor }) => actor)),
  );
  for (const hook of ["updateWorldTime", "updateSetting", "createSetting", "controlToken"] as const)
    Hooks.on(hook, () => changed());
  for (const hook of ["createScene", "deleteScene"] as const) Hooks.on(hook, recount);
  onSurroundings((actor) => changed(actor, ...copiesOf(actor)));
  changed();
}
