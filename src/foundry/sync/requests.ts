import type { GameEvent } from "../../rules/engine/events.ts";
import type { Problem } from "../../rules/engine/refusal.ts";
import { currentTerm, ensureLeader } from "./election.ts";
import { serve } from "../jobs/serve.ts";
import { type Answer, emit, gms, type Job } from "./socket.ts";
import type { Receipt } from "./receipt.ts";
import { mustBeWritable, worldIsNewer } from "../settings.ts";
import { Failure, refusal, translated } from "../messages.ts";
import { ownTerm } from "../jobs/term.ts";

const RESEND_MS = 3000;
const MOST_SENDS = 40;

interface Request {
  job: Job;
  /** The units seen saved for it, and how many there are in all. */
  done: Set<string>;
  units?: number;
  sends: number;
  timer?: ReturnType<typeof setTimeout>;
  resolve(answer: Answer): void;
  reject(error: Error): void;
}

const open = new Map<string, Request>();

function close(id: string): Request | undefined {
  const request = open.get(id);
  clearTimeout(request?.timer);
  open.delete(id);
  return request;
}

function finish(id: string, answer: Answer): void {
  const { problems, error } = answer;
  const request = close(id);
  if (problems) request?.reject(translated(problems as Problem[]));
  else if (error !== undefined) request?.reject(new Failure(error));
  else request?.resolve(answer);
}

/** A request has gone on to the next leader by the time that an earlier one's answer is late. */
export function answered(id: string, term: string, answer: Answer): void {
  if (term === currentTerm()) finish(id, answer);
}

/** Notes that one of this client's requests was saved, so that the next leader is not asked for it again. */
export function noteSaved({ request: id = "", units }: Receipt, unit?: string): void {
  const request = open.get(id);
  if (!request) return;
  request.units = units;
  if (unit) request.done.add(unit);
}

function send(id: string, request: Request, leaderChanged = false): void {
  const { job, done } = request;
  const saved = request.units !== undefined && done.size >= request.units;
  const hopeless = !game.users.activeGM || request.sends++ >= MOST_SENDS;
  clearTimeout(request.timer);
  if ((saved && leaderChanged) || (hopeless && (saved || job.type === "idle"))) return finish(id, {});
  if (hopeless) return close(id)?.reject(refusal(game.users.activeGM || done.size ? "noAnswer" : "noGm"));
  // The next leader's last change is not the one that was meant.
  if (leaderChanged && job.type === "undo") return close(id)?.reject(refusal("cannotUndo"));

  // `done` is only complete for the leader that this tab knows of, so no later one may take the request.
  const term = currentTerm();
  const own = ownTerm();
  if (own) {
    void serve(own, { id, job, done: [...done] }, game.user).then((answer) => answer && answered(id, term, answer));
    return;
  }
  emit({ type: "request", id, term, job, done: [...done] }, gms());
  ensureLeader();
  request.timer = setTimeout(() => send(id, request), RESEND_MS);
}

/** Asks again for all that is unanswered. A leader knows a request by its id, and runs it once. */
export function resend(leaderChanged: boolean): void {
  for (const [id, request] of open) send(id, request, leaderChanged);
}

/** Has the leading tab run a job. */
export async function answerTo(job: Job): Promise<Answer> {
  if (job.type === "idle" && worldIsNewer()) return {};
  mustBeWritable();
  return new Promise((resolve, reject) => {
    const id = foundry.utils.randomID();
    const request = { job, done: new Set<string>(), sends: 0, resolve, reject };
    open.set(id, request);
    send(id, request);
  });
}

/** The same, resolving to the events that this user may see. */
export const ask = async (job: Job): Promise<GameEvent[]> => ((await answerTo(job)).events ?? []) as GameEvent[];
