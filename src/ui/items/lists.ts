import { commandFor, conditionOf, findAffliction, systemOf, worldConditions } from "../../foundry/world/definitions.ts";
import type { Effect, Trauma } from "../../rules/afflictions/effects.ts";
import { GRANTABLE } from "../../rules/afflictions/terms.ts";
import { isOneOf, keyOf } from "../../rules/engine/terms.ts";
import { type Action, CURABLE } from "../../rules/skirmish/items.ts";
import { effectOf, type Holder } from "../effects-editor.ts";
import { effectText, text } from "../text.ts";
import { type Draft, type ItemType, valueAt } from "./draft.ts";
import type { Field } from "./forms.ts";
import { type Shelf, shelvesOf } from "./shelves.ts";

// The lists that are filled by picking or dropping: traumas, afflictions, home-made conditions and cures.

export interface Row {
  /** The list that it is in, and its place there. */
  path: string;
  index: number;
  name: string;
  img?: string;
  detail?: string;
  uuid?: string;
  lost?: boolean;
}

const effectsText = (effects: readonly Effect[]): string => effects.map(effectText).join(", ");

const inClosedPack = (uuid: string): boolean =>
  game.packs.get(uuid.split(".", 3).slice(1).join("."))?.visible === false;

async function afflictionRows(refs: string[]): Promise<Row[]> {
  const found = await Promise.all(
    refs.map(async (ref) => (!game.user.isGM && inClosedPack(ref) ? undefined : findAffliction(ref))),
  );
  return found.flatMap((item, index): Row[] => {
    const place = { path: "afflictions", index };
    // A player who holds a poisoned blade is not told what is on it.
    if (!game.user.isGM && !item?.testUserPermission(game.user, "LIMITED")) return [];
    if (!item) return [{ ...place, name: text("MALADY.item.lost"), lost: true }];
    return [{ ...place, name: item.name, img: item.img ?? "", uuid: item.uuid }];
  });
}

export async function rowsOf({ id }: Field, values: object): Promise<Row[]> {
  const { traumas, afflictions, conditions, cures, curesConditions } = values as Action & { traumas: Trauma[] };
  const rows = (path: string, given: Omit<Row, "path" | "index">[]) =>
    given.map((row, index) => ({ ...row, path, index }));
  if (id === "afflictions") return afflictionRows(afflictions);
  if (id === "traumas")
    return rows(
      id,
      traumas.map(({ name, img, effects }) => ({ name, img, detail: effectsText(effects) })),
    );
  if (id === "cures") {
    const builtIn = cures.map((status) => ({ name: text(`MALADY.status.${status}.name`) }));
    return [
      ...rows(id, builtIn),
      ...rows(
        "curesConditions",
        curesConditions.map((name) => ({ name })),
      ),
    ];
  }
  const own = worldConditions();
  return rows(
    id,
    conditions.map(({ condition }) => {
      const { name, img, effects } = own.find((other) => keyOf(other.name) === keyOf(condition.name)) ?? condition;
      return { name, img, detail: effectsText(effects) };
    }),
  );
}

export async function offersFor({ id, choices = [] }: Field): Promise<Shelf[]> {
  if (id === "traumas" || id === "afflictions") return shelvesOf(id === "traumas" ? "trauma" : "affliction");
  const builtIn = choices.length ? [{ label: text("MALADY.item.statuses"), choices }] : [];
  return [...builtIn, ...(await shelvesOf("condition"))];
}

/** Where a drop landed: on a list of effects, on another list, or with a blank path on neither. */
export interface Spot {
  path: string;
  holder?: Holder;
}

/** The list of effects that takes what is dropped on none. */
const USUAL: Partial<Record<ItemType, Spot>> = {
  affliction: { path: "onset", holder: "source" },
  condition: { path: "effects", holder: "condition" },
  trauma: { path: "effects", holder: "source" },
  action: { path: "onHit", holder: "hit" },
  gear: { path: "onHit", holder: "hit" },
};

const statusOf = (item: Item.Implementation): string =>
  systemOf(item, "condition")?.status ?? systemOf(item, "injury")?.injury ?? "";

/** A home-made condition or a trauma stands for its effects, less any that the list could not hold. */
function effectsIn(item: Item.Implementation, holder: Holder): Effect[] {
  const status = statusOf(item);
  if (status) return isOneOf(GRANTABLE, status) ? [effectOf("status", status, holder)] : [];
  return ((conditionOf(item) ?? systemOf(item, "trauma"))?.effects ?? [])
    .filter((effect) => (holder === "hit" ? effect.status : holder !== "worn" || !effect.counters))
    .map((effect) => ({ ...effect, perCounter: effect.perCounter && holder === "condition" }));
}

/** The list that an Item goes into and what it adds there, or nothing if it has no place on this sheet. */
export function additionOf(draft: Draft, item: Item.Implementation, spot: Spot): [string, unknown[]] | undefined {
  const { type, values } = draft;
  const usable = type === "action" || type === "gear";
  const [status, condition, command] = [statusOf(item), conditionOf(item), commandFor(item)];
  if (item.uuid === draft.item.uuid || (type === "condition" && values.status)) return undefined;
  if (item.type === "affliction") return usable ? ["afflictions", [item.uuid]] : undefined;
  if (spot.path === "cures" && condition) return ["curesConditions", [condition.name]];
  if (spot.path === "cures") return isOneOf(CURABLE, status) ? ["cures", [status]] : undefined;
  if (command?.type === "trauma" && type === "affliction" && !spot.holder)
    return values.kind === "course" ? ["traumas", [command.trauma]] : undefined;
  if (condition && usable && spot.holder !== "worn") return ["conditions", [{ condition, counters: 1 }]];
  const { path = "", holder } = spot.holder ? spot : (USUAL[type] ?? {});
  const effects = holder ? effectsIn(item, holder) : [];
  return effects.length ? [path, effects] : undefined;
}

/** What tells one entry of a list from another. */
function identity(entry: unknown): string {
  const { name, condition } = Object(entry) as { name?: string; condition?: { name: string } };
  return name ?? condition?.name ?? JSON.stringify(entry, Object.keys(Object(entry) as object).sort());
}

/** A list with these entries added, less those that it has already. */
export function withEntries(draft: Draft, path: string, entries: unknown[]): unknown[] {
  const list = valueAt(draft.values, path) as unknown[];
  const held = new Set(list.map(identity));
  return [...list, ...entries.filter((entry) => !held.has(identity(entry)))];
}
