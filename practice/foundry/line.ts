// This tab's connection to the server.
import { randomID } from "../objects.ts";
import type { Notice, Request, Welcome } from "../protocol.ts";

type Listeners = { [T in Notice["type"]]?: (notice: Extract<Notice, { type: T }>) => unknown };

const { port } = new SharedWorker(new URL("../server/worker.ts", import.meta.url), { type: "module" });
const waiting = new Map<number, PromiseWithResolvers<unknown>>();
let lastId = 0;
/** Notices that arrive before the world is built. */
let backlog: Notice[] | undefined = [];

export const listeners: Listeners = {};
export const line = { delay: 0, dropped: false };

/** One direction of the line, which keeps its order however the delay changes. */
function lane(): (deliver: () => void) => void {
  let last: Promise<void> | undefined;
  return (deliver) => {
    if (!line.delay && !last) return deliver();
    const due = new Promise((done) => setTimeout(done, line.delay));
    const mine: Promise<void> = Promise.all([last, due]).then(() => {
      if (last === mine) last = undefined;
      deliver();
    });
    last = mine;
  };
}
const [outward, inward] = [lane(), lane()];

export function ask<T = void>(request: Request): Promise<T> {
  const id = ++lastId;
  const text = JSON.stringify({ id, request });
  const answer = Promise.withResolvers<unknown>();
  waiting.set(id, answer);
  if (!line.dropped || request.type === "presence") outward(() => port.postMessage(text));
  return answer.promise as Promise<T>;
}

function hear(notice: Notice): void {
  if (backlog && notice.type !== "reply") return void backlog.push(notice);
  const id = ("id" in notice && notice.id) || 0;
  const answer = waiting.get(id);
  waiting.delete(id);
  if (notice.type === "reply")
    return notice.error ? answer?.reject(new Error(notice.error)) : answer?.resolve(notice.result);
  if (line.dropped) return;
  const result = listeners[notice.type]?.(notice as never);
  answer?.resolve(result);
}
port.onmessage = ({ data }: MessageEvent<string>) => inward(() => hear(JSON.parse(data) as Notice));

export async function join(query: URLSearchParams): Promise<Welcome> {
  const tab = randomID();
  await new Promise((held) => void navigator.locks.request(tab, () => new Promise(() => held(true))));
  const generation = Number(query.get("generation")) || null;
  const [host, hostVersion] = ["host", "hostVersion"].map((name) => query.get(name) || undefined);
  return ask({ type: "join", tab, user: query.get("user"), world: query.get("world"), generation, host, hostVersion });
}

export function startListening(): void {
  const missed = backlog ?? [];
  backlog = undefined;
  missed.forEach(hear);
}
