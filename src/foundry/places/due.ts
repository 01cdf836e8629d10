import { nextDayAt } from "../../rules/afflictions/places/state.ts";
import { ruleSettings } from "../settings.ts";
import { storedPlaces } from "./stored.ts";

/** When the places next need the clock; never, while they are idle. */
export function placesDueAt(): number {
  const state = storedPlaces();
  return state.running ? nextDayAt(state, ruleSettings().calendar.day) : Infinity;
}

export const allMembers = (): string[] => storedPlaces().list.flatMap(({ members }) => members.map(({ id }) => id));

/** The keys of all that the places' afflictions can become. */
export const placesNeed = (): string[] =>
  storedPlaces().list.flatMap(({ diseases, hazards }) =>
    [...diseases, ...hazards].flatMap(({ affliction }) => affliction.becomes || []),
  );
