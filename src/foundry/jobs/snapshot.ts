import { dequal } from "dequal/lite";
import type { PlacesState } from "../../rules/afflictions/places/state.ts";
import type { Saved } from "../host-types.ts";
import { savedPart } from "../store.ts";

/** A unit's saved values as text: a copy that Foundry cannot change, and that is small to keep. */
export type Snapshot = string;

export const snapshot = (saved: Saved): Snapshot => JSON.stringify(savedPart(saved));
export const restore = (text: Snapshot): Saved => JSON.parse(text) as Saved;

/** The places have the shape of a unit, so that the history and a change of date treat them as one. */
export const placesSnapshot = (state: PlacesState): Snapshot => JSON.stringify({ state });
export const restorePlaces = (text: Snapshot): PlacesState => (JSON.parse(text) as { state: PlacesState }).state;

export const same = (one: Snapshot, other: Snapshot): boolean => one === other || dequal(restore(one), restore(other));

export interface Write {
  before: Snapshot;
  after: Snapshot;
}
