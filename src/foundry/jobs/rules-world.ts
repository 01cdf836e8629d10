import type { Affliction } from "../../rules/afflictions/fields.ts";
import type { World } from "../../rules/engine/transaction.ts";
import type { Order } from "../../rules/skirmish/commands/index.ts";
import type { Hazard, Unit } from "../../rules/skirmish/unit.ts";
import { usableOf, worldCondition } from "../../system/items/read.ts";
import { ruleSettings } from "../settings.ts";
import { savedOf } from "../store.ts";
import { afflictionOf, findAffliction } from "../world/definitions.ts";
import { squaresBetween } from "../world/distance.ts";
import { outbreakFinder } from "../world/outbreaks.ts";
import { behaviorsAround, behaviorsElsewhere } from "../world/regions.ts";
import { tokenOf } from "../world/tokens.ts";
import { actorOf, unitOf } from "../world/units.ts";
import { revertLateWrites } from "./late-writes.ts";
import type { Term } from "./term.ts";

function exposureOf(behavior: RegionBehavior.Implementation): { affliction: string; interval: string } | undefined {
  const system = behavior.system as unknown as { affliction: string | null; interval: string };
  return behavior.type === "exposure" && system.affliction
    ? { affliction: system.affliction, interval: system.interval }
    : undefined;
}

const hazardRefs = (): string[] =>
  game.scenes.contents.flatMap((scene) =>
    scene.regions.contents.flatMap((region) =>
      region.behaviors.contents.flatMap((behavior) => exposureOf(behavior)?.affliction ?? []),
    ),
  );

function itemOf(unit: string, id: string): ReturnType<World["item"]> {
  const item = actorOf(unit)?.items.get(id);
  return item && usableOf(item);
}

/** The afflictions that an order may call for. The rules cannot wait for a compendium, so these are loaded first. */
function refsOf({ units, command }: Order): string[] {
  const { type, affliction, item } = Object(command) as Record<string, unknown>;
  if (typeof affliction === "string") return [affliction];
  if (type !== "use" && type !== "defend" && type !== "refresh") return [];
  return units.flatMap((id) => {
    const actor = actorOf(id);
    if (!actor) return [];
    const { cases, incoming } = savedOf(actor).state;
    if (type === "refresh") return cases.flatMap((found) => found.item || []);
    const used = type === "use" ? [itemOf(id, String(item))] : incoming.map((hit) => itemOf(hit.attacker, hit.item));
    return used.flatMap((usable) => usable?.afflictions ?? []);
  });
}

/** A compendium that fails to load stops only the rule that reads from it. */
const loadAffliction = (ref: string): Promise<() => Affliction | undefined> =>
  findAffliction(ref).then(
    (found) => () => found && afflictionOf(found),
    (error: unknown) => () => {
      throw error;
    },
  );

/** This world as the rules see it, for one job. With no term it is only for trying what a command would do. */
export async function openWorld(term: Term | undefined, now: number, orders: readonly Order[] = []): Promise<World> {
  const hazardous = hazardRefs();
  const refs = [...new Set([...hazardous, ...orders.flatMap(refsOf)])];
  const items = new Map(await Promise.all(refs.map(async (ref) => [ref, await loadAffliction(ref)] as const)));
  if (term) await revertLateWrites(term);
  const definitions = new Map<string, Affliction | undefined>();
  const units = new Map<string, Unit | undefined>();

  function affliction(ref: string): Affliction | undefined {
    if (!definitions.has(ref)) definitions.set(ref, items.get(ref)?.());
    return definitions.get(ref);
  }

  function hazardOf(behavior: RegionBehavior.Implementation): Hazard[] {
    const exposure = exposureOf(behavior);
    if (!exposure) return [];
    let cause: unknown;
    try {
      const definition = affliction(exposure.affliction);
      if (definition)
        return [{ id: behavior.uuid, affliction: definition, item: exposure.affliction, interval: exposure.interval }];
    } catch (error) {
      cause = error;
    }
    term?.faults.report(
      behavior.uuid,
      game.i18n.format("MALADY.exposureRegion.unusable", { region: behavior.parent?.name ?? "" }),
      cause,
    );
    return [];
  }

  /** A region on a scene that has left play is remembered, so that coming back to the scene is not entering it. */
  function hazardsOf(actor: Actor.Implementation, { state }: Unit): Hazard[] {
    const around = behaviorsAround(actor);
    const left = behaviorsElsewhere(actor).filter(
      (behavior) => !around.includes(behavior) && state.hazards.some(({ id }) => id === behavior.uuid),
    );
    return [...around.flatMap(hazardOf), ...left.flatMap(hazardOf).map((hazard) => ({ ...hazard, away: true }))];
  }

  const place = (id: string) => {
    const actor = actorOf(id);
    return actor && tokenOf(actor);
  };

  return {
    now,
    settings: ruleSettings(),
    die: (faces) => Math.ceil((1 - CONFIG.Dice.randomUniform()) * faces),
    newId: () => foundry.utils.randomID(),
    unit(id) {
      if (!units.has(id)) {
        const actor = actorOf(id);
        const unit = actor && unitOf(actor);
        if (actor && unit && hazardous.length) unit.hazards = hazardsOf(actor, unit);
        units.set(id, unit);
      }
      return units.get(id);
    },
    place: (id) => term?.schedule.rankOf(id) ?? 0,
    captives: (id) => term?.schedule.captivesOf(id) ?? [],
    item: itemOf,
    affliction,
    condition: worldCondition,
    outbreak: outbreakFinder(),
    distance: (one, other) => squaresBetween(place(one), place(other)),
    caseName: (key) => game.i18n.localize(`MALADY.status.${key}.name`),
  };
}
