import { PLACES } from "../../rules/afflictions/places/state.ts";
import { refuse } from "../../rules/engine/refusal.ts";
import { Failure, refusal } from "../messages.ts";
import { storedPlaces } from "../places/stored.ts";
import { whileBusy } from "../sync/election.ts";
import { carrying } from "../sync/receipt.ts";
import { type Jump, storeDates, storedDates } from "../world/dates.ts";
import { nextForPlayers } from "../world/next-happening.ts";
import { touchedActors } from "../world/units.ts";
import { reindex } from "./commit.ts";
import { redated } from "./history.ts";
import { askAbout, closeQuestion } from "./jump.ts";
import { revertLateWrites } from "./late-writes.ts";
import { save } from "./save.ts";
import { restore, restorePlaces, same } from "./snapshot.ts";
import { standing } from "./take-back.ts";
import type { Term } from "./term.ts";
import { runTimeJob } from "./time.ts";

// What a GM can ask of the clock.

/** The move is played as any other, once its hook has fired. */
export async function advanceClock(term: Term, amount: number | "next", request: string): Promise<void> {
  if (term.jump) refuse("dateInDoubt");
  const seconds = amount === "next" ? nextForPlayers().step.at - game.time.worldTime : amount;
  await game.time.advance(seconds, carrying(term.newReceipt(0, request)));
}

const catchUp = (term: Term): Promise<void> => runTimeJob(term, { clock: { to: term.clock, delta: 0, own: true } });

/** Moves every stored time by a jump, and leaves the clock where it is. Should that fail half way, the question stays open. */
export async function changeDate(term: Term, jump: Jump, request?: string): Promise<void> {
  const { from, seconds, moved = [] } = jump;
  term.jump = { ...jump, moved };
  term.now = from;
  await storeDates({ jump: term.jump });
  await revertLateWrites(term);
  const had = new Set(moved);
  const units = touchedActors().flatMap(({ uuid: id }) => {
    const before = had.has(id) ? undefined : standing(id);
    const after = before && redated(before, seconds);
    return before && after && !same(before, after) ? [{ id, ...restore(after) }] : [];
  });
  const places =
    storedPlaces().list.length && !had.has(PLACES) ? restorePlaces(redated(standing(PLACES)!, seconds)) : undefined;
  // The record of the answer counts as one more write, so that a next leader is asked to finish.
  const writes = await save(term, units, { ...term.newReceipt(units.length + (places ? 2 : 1), request), places });
  reindex(term, writes.keys());
  const failed = units.find(({ id }) => !writes.has(id) && standing(id));
  if (failed) {
    await askAbout(term, { ...jump, moved: [...moved, ...writes.keys()] });
    throw new Failure(refusal("notSaved", { unit: { unit: failed.id } }).message);
  }
  term.jump.moved = [...moved, ...writes.keys()];
  await storeDates({ jump: null, shift: storedDates().shift + seconds });
  term.history.redate(seconds);
  term.jump = undefined;
  term.now = from + seconds;
  await catchUp(term);
}

/** `done` are the units that an earlier leader moved for this same answer. */
export async function answerJump(term: Term, passed: boolean, request: string, done: readonly string[]): Promise<void> {
  const jump = term.jump ?? refuse("dateSettled");
  if (!passed) return whileBusy(() => changeDate(term, { ...jump, moved: [...(jump.moved ?? []), ...done] }, request));
  await closeQuestion(term);
  await catchUp(term);
}
