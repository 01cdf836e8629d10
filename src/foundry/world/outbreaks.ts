import type { Outbreak, PatientWorld } from "../../rules/afflictions/patient.ts";
import { PACKAGE_ID } from "../package.ts";
import { mustBeWritable } from "../settings.ts";

/** Who may catch what from whom. What has happened so far is in the units' own cases. */
export interface StoredOutbreak extends Outbreak {
  id: string;
  /** The disease's key. */
  key: string;
  /** What the GM called the group. */
  name: string;
}

export const storedOutbreaks = (): StoredOutbreak[] => game.settings.get(PACKAGE_ID, "outbreaks").list;

/** A look-up for one job. Nothing is read until a case asks. */
export function outbreakFinder(): PatientWorld["outbreak"] {
  let groups: { outbreak: StoredOutbreak; members: Set<string> }[] | undefined;
  return (unit, key) => {
    groups ??= storedOutbreaks().map((outbreak) => ({ outbreak, members: new Set(outbreak.members) }));
    return groups.find(({ outbreak, members }) => outbreak.key === key && members.has(unit))?.outbreak;
  };
}

async function store(list: StoredOutbreak[]): Promise<unknown> {
  mustBeWritable();
  return game.settings.set(PACKAGE_ID, "outbreaks", { list });
}

/** A unit is in one group for each disease, so these members leave any other. Outbreaks that are over are dropped. */
export function addOutbreak(added: Omit<StoredOutbreak, "id">): Promise<unknown> {
  const taken = new Set(added.members);
  const others = storedOutbreaks()
    .map((one) => (one.key === added.key ? { ...one, members: one.members.filter((id) => !taken.has(id)) } : one))
    .filter(({ members, endsAt }) => members.length && endsAt > game.time.worldTime);
  return store([...others, { ...added, id: foundry.utils.randomID() }]);
}

/** It ends now. No unit is written, so an earlier advance can still be undone. */
export const stopOutbreak = (id: string): Promise<unknown> =>
  store(storedOutbreaks().map((one) => (one.id === id ? { ...one, endsAt: game.time.worldTime } : one)));

/** Moves their end dates along with a change of date. */
export async function redateOutbreaks(seconds: number): Promise<void> {
  const list = storedOutbreaks();
  if (list.length) await store(list.map((one) => ({ ...one, endsAt: one.endsAt + seconds })));
}
