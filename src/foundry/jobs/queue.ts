import { currentTerm, leads } from "../sync/election.ts";
import type { Receipt } from "../sync/receipt.ts";
import { notify } from "../messages.ts";

/** Thrown in a tab that no longer leads. The job is the next leader's. */
export class Deposed extends Error {}

let tail: Promise<unknown> = Promise.resolve();
let waiting = 0;
/** The term in which the running job was queued. */
let term = "";

export function mustLead(): void {
  if (!leads() || term !== currentTerm()) throw new Deposed();
}

export const newReceipt = (units: number, request?: string): Receipt => ({
  id: foundry.utils.randomID(),
  term,
  request,
  units,
});

/** Runs jobs one at a time, in order. Foundry has no transactions, so this is what keeps reading and writing together. */
export function enqueue<T>(job: () => Promise<T>): Promise<T> {
  const queuedIn = currentTerm();
  waiting++;
  const result = tail
    .then(() => {
      term = queuedIn;
      mustLead();
      return job();
    })
    .finally(() => waiting--);
  tail = result.catch(() => {});
  return result;
}

export function inBackground(job: () => Promise<unknown>): void {
  enqueue(job).catch((error: unknown) => error instanceof Deposed || notify(error));
}

export const queueIsEmpty = (): boolean => waiting === 0;

/** Waits for the queue, and for the jobs that its jobs set off. */
export async function drained(): Promise<void> {
  while (waiting) await tail;
}
