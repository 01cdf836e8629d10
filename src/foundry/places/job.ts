import { playPlaceCommands } from "../../rules/afflictions/places/commands.ts";
import { Places } from "../../rules/afflictions/places/places.ts";
import { PLACES } from "../../rules/afflictions/places/state.ts";
import { commit, newCardSet } from "../jobs/commit.ts";
import { brokenUnit } from "../jobs/faults.ts";
import { openWorld } from "../jobs/rules-world.ts";
import type { Term } from "../jobs/term.ts";
import { runTimeJob } from "../jobs/time.ts";
import { Failure, refusal } from "../messages.ts";
import { ruleSettings } from "../settings.ts";
import { allMembers } from "./due.ts";
import { storedPlaces } from "./stored.ts";

/** The parts of a command that can name an affliction: itself, and each of its hazards. */
function namersIn(command: unknown): { units: []; command: unknown }[] {
  const { hazards } = Object(command) as { hazards?: unknown };
  return [command, ...(Array.isArray(hazards) ? (hazards as unknown[]) : [])].map((one) => ({
    units: [],
    command: one,
  }));
}

/** This world for some commands for places. With no term it is only for trying what they would do. */
export async function openPlaces(term: Term | undefined, now: number, commands: readonly unknown[]) {
  const world = await openWorld(term, now, commands.flatMap(namersIn), allMembers());
  return { ...world, surroundings: world.surroundings ?? new Places(storedPlaces(), ruleSettings(), now) };
}

/** Runs a GM's commands for places as one change. `done` is what an earlier leader had already saved of it. */
export async function runPlaceCommands(
  term: Term,
  commands: readonly unknown[],
  request: string,
  done: readonly string[],
) {
  await runTimeJob(term);
  // The places are saved first, and a new leader's first look at their members has done the rest.
  if (done.includes(PLACES)) return;
  const world = await openPlaces(term, term.now, commands);
  const result = playPlaceCommands(world, commands);
  const places = world.surroundings.changed;
  const events = places || result.units.length ? result.events : [];
  const options = { cardSet: newCardSet("command"), undoable: true, request, places };
  const { failed } = await commit(term, { ...result, events }, options);
  for (const id of failed) term.schedule.toReview.add(id);
  const causes = [
    ...result.faults.map(({ unit, error }) => brokenUnit(unit, error)),
    ...failed.map((unit) => refusal("notSaved", { unit: { unit } }).message),
  ];
  if (causes.length) throw new Failure(causes.slice(0, 5).join(" "));
}
