import { PACKAGE_ID } from "../package.ts";
import { currentTerm } from "./election.ts";

/** Travels with each write of a job, so that other clients learn what was saved even if the leader is lost before it says so. */
export interface Receipt {
  /** Shared by the writes of one job. */
  id: string;
  term: string;
  request?: string;
  /** How many units the job saves. */
  units: number;
  /** Whether the job is one request, so that its cards stand or fall with its units. */
  batched?: boolean;
}

/** The receipt among a hook's options. Only a GM can have written one. */
export const receiptIn = (options: object, userId: string): Receipt | undefined =>
  game.users.get(userId)?.isGM ? (options as Record<string, Receipt | undefined>)[PACKAGE_ID] : undefined;

/** Whether a write that has just arrived was overtaken by a change of leader. Every client judges alike, and such a write is void. */
export const isLate = ({ term }: Receipt): boolean => term !== currentTerm();

/** The options that carry a receipt. */
export const carrying = (receipt?: Receipt): object => ({ [PACKAGE_ID]: receipt && { ...receipt } });
