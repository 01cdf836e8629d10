import type { GameActor, GameAdapter } from "./adapter.ts";
import { DND5E } from "./dnd5e.ts";
import { fallbackFor, GENERIC } from "./generic.ts";
import { PF2E } from "./pf2e.ts";

const adapters: GameAdapter[] = [DND5E, PF2E];

const REQUIRED = ["typeOf", "score", "save", "medicine", "hitPoints", "translate"] as const;

/** The adapter of the game that this world runs. */
export let adapter: GameAdapter = GENERIC;

const written = (): GameAdapter[] => adapters.filter(({ id }) => id === game.system.id);

export function chooseAdapter(): void {
  adapter = written().findLast((one) => one.supports?.(game.system.version) ?? true) ?? fallbackFor(written().at(-1));
}

export const isGeneric = (): boolean => adapter.id === GENERIC.id;

/** Whether this game has an adapter, but not for the version that is running. */
export const isUnknownVersion = (): boolean => isGeneric() && written().length > 0;

/** Adds another module's adapter. The latest for a game wins. */
export function registerHost(given: GameAdapter): void {
  const own = Object(given) as Partial<GameAdapter>;
  const missing = [
    ...(typeof own.id === "string" ? [] : ["id"]),
    ...REQUIRED.filter((key) => typeof own[key] !== "function"),
  ];
  // For a programmer, and thrown before any language is loaded.
  if (missing.length) throw new TypeError(`Malady: this host lacks ${missing.join(", ")}.`);
  if (game.ready) throw new Error("Malady: a host must be registered before the ready hook.");
  adapters.push(given);
  chooseAdapter();
}

/** The actor that is a patient's body just now. */
export const formOf = (actor: GameActor): GameActor => adapter.shapes?.formOf(actor) ?? actor;

export const deadStatus = (): string => CONFIG.specialStatusEffects.DEFEATED;
