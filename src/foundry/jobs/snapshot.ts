import { dequal } from "dequal/lite";
import type { Saved } from "../host-types.ts";
import { savedPart } from "../store.ts";

/** A unit's saved values as text: a copy that Foundry cannot change, and that is small to keep. */
export type Snapshot = string;

export const snapshot = (saved: Saved): Snapshot => JSON.stringify(savedPart(saved));
export const restore = (text: Snapshot): Saved => JSON.parse(text) as Saved;

export const same = (one: Snapshot, other: Snapshot): boolean => one === other || dequal(restore(one), restore(other));

export interface Write {
  before: Snapshot;
  after: Snapshot;
}
