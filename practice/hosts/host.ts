// A host is a small stand-in for another game system, in which the add-on runs.
import { Actor, type Item } from "../foundry/documents/actor.ts";
import { Scene } from "../foundry/documents/scene.ts";
import { CONFIG, game, type Manifest, type StatusEffect } from "../foundry/globals.ts";
import { Hooks } from "../foundry/hooks.ts";
import type { Package } from "../foundry/packages.ts";
import type { Data, Source } from "../objects.ts";

export interface Host {
  manifest: Manifest;
  /** What the system does at `init`, before any module. */
  init(): void;
  packs?: Record<string, Source[]>;
  /** The actors of its sample world: the players' characters, then the rest. */
  party: Data[];
  foes: Data[];
  /** An attack that hits, whose damage the GM then applies. */
  strike?(weapon: Item, target: Actor): Promise<unknown>;
}

export const titled = (id: string): string => id.replace(/(^|-)\w/g, (start) => start.toUpperCase());
export const signed = (bonus: number): string => (bonus < 0 ? `${bonus}` : `+${bonus}`);
export const byName = <Value>(names: string[], value: (name: string) => Value): Record<string, Value> =>
  Object.fromEntries(names.map((name) => [name, value(name)]));

export const types = (names: string) => byName(names.split(" "), () => ({}));
export const statusFor = (id: string): StatusEffect => ({ id, name: titled(id), img: `icons/svg/${id}.svg` });

export function setStatusEffects(statuses: StatusEffect[]): void {
  CONFIG.statusEffects.length = 0;
  CONFIG.statusEffects.push(...statuses);
}

export function asPackage({ manifest, init, packs = {} }: Host): Package {
  const types = Object.entries(manifest.documentTypes ?? {});
  const TYPES = Object.fromEntries(types.map(([kind, each]) => [kind, byName(Object.keys(each), titled)]));
  return {
    kind: "system",
    manifest,
    start: async () => Hooks.once("init", init),
    translations: async () => [{ TYPES }],
    packEntries: async (name) => packs[name] ?? [],
  };
}

/** A campaign in which Malady has done nothing yet. */
export async function furnishHostWorld({ party, foes }: Host): Promise<void> {
  const players = game.users.filter(({ isGM }) => !isGM);
  const prototypeToken = { displayBars: 40, displayName: 30 };
  const heroes = party.map((data, place) => ({
    ...data,
    ownership: { default: 0, [players[place % players.length]!.id]: 3 },
    prototypeToken: { ...prototypeToken, actorLink: true, disposition: 1 },
  }));
  const actors = (await Actor.createDocuments([
    ...heroes,
    ...foes.map((data) => ({ ...data, prototypeToken })),
  ])) as Actor[];
  for (const [place, player] of players.entries()) await player.update({ character: actors[place]!.id });
  const scene = await Scene.create({ name: "The Marsh Road", width: 1000, height: 700 });
  const squareOf = (place: number) => (place < party.length ? [2, place] : [6, place - party.length]);
  const tokens = actors.map((actor, place) => {
    const [column, row] = squareOf(place) as [number, number];
    return actor.getTokenDocument({ x: 100 * column, y: 100 + 200 * row });
  });
  await scene.createEmbeddedDocuments(
    "Token",
    (await Promise.all(tokens)).map((token) => token.toObject()),
  );
}
