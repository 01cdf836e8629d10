// The server: one shared worker for all tabs. It takes requests one at a time, as JSON text.
import type { Notice, Request, Welcome } from "../protocol.ts";
import * as store from "./store.ts";
import { carryOut, quirks } from "./writes.ts";

type Asked<T extends Request["type"]> = Extract<Request, { type: T }>;

const online = new Map<MessagePort, string>();
const users = new WeakMap<MessagePort, string>();
const tell = (port: MessagePort, notice: Notice) => port.postMessage(JSON.stringify(notice));
let queue = store.restore();

function setPresence(port: MessagePort, present: boolean): void {
  const userId = users.get(port);
  if (!userId) return;
  const isOnline = () => [...online.values()].includes(userId);
  const before = isOnline();
  if (present) online.set(port, userId);
  else online.delete(port);
  if (isOnline() === before) return;
  for (const other of online.keys()) if (other !== port) tell(other, { type: "presence", userId, online: present });
}

function dismissAll(but?: MessagePort): void {
  for (const port of online.keys()) if (port !== but) tell(port, { type: "replaced" });
  online.clear();
  quirks.clear();
}

async function join(port: MessagePort, asked: Asked<"join">): Promise<Welcome> {
  const { tab, user, world, generation, host, hostVersion } = asked;
  const isOtherSystem = host !== store.info?.host || hostVersion !== store.info?.hostVersion;
  if (world || !store.info || (!user && (store.info.name !== "sample" || isOtherSystem))) {
    dismissAll();
    const name = world === "empty" ? "empty" : "sample";
    await store.replace(store.emptyWorld(), {
      name,
      generation: generation ?? 14,
      furnished: name === "empty",
      host,
      hostVersion,
    });
  }
  const info = store.info!;
  const found = [...store.documentsOf("User").values()].find(({ _id, name }) => [_id, name].includes(user ?? "gm"));
  if (!found) throw new Error(`This world has no user named "${user}".`);
  users.set(port, found._id);
  setPresence(port, true);
  // The tab holds this lock for as long as it lives.
  void navigator.locks.request(tab, () => setPresence(port, false));
  const furnish = !info.furnished && found.role === 4;
  info.furnished ||= furnish;
  store.touch("info");
  return { world: store.dump(), info, userId: found._id, online: [...online.values()], furnish };
}

function relay(from: MessagePort, { channel, data, recipients }: Asked<"emit">): void {
  const senderId = quirks.has("socketOmitsSender") ? undefined : online.get(from);
  for (const [port, userId] of online) {
    if (recipients ? !recipients.includes(userId) : port === from) continue;
    tell(port, { type: "emitted", channel, data, senderId });
  }
}

async function serve(port: MessagePort, id: number, request: Request): Promise<void> {
  const reply = (result?: unknown) => tell(port, { type: "reply", id, result });
  switch (request.type) {
    case "join":
      return reply(await join(port, request));
    case "write": {
      const user = store.documentsOf("User").get(online.get(port) ?? "");
      if (!user) throw new Error("This tab is not connected.");
      for (const { all, asked } of carryOut(request.writes, user)) {
        for (const to of online.keys()) tell(to, { type: "written", all, id: to === port && asked ? id : undefined });
      }
      return;
    }
    case "emit":
      return reply(online.has(port) && relay(port, request));
    case "presence":
      return reply(setPresence(port, request.online));
    case "quirks":
      quirks.clear();
      for (const quirk of request.quirks) quirks.add(quirk);
      return reply();
    case "dump":
      return reply(store.dump());
    case "load":
      dismissAll(port);
      return reply(await store.replace(request.world, { ...store.info!, furnished: true }));
  }
}

addEventListener("connect", (event) => {
  const port = (event as MessageEvent).ports[0]!;
  port.onmessage = ({ data }: MessageEvent<string>) => {
    const { id, request } = JSON.parse(data) as { id: number; request: Request };
    queue = queue
      .then(() => serve(port, id, request))
      .catch((error: Error) => tell(port, { type: "reply", id, error: error.message }));
  };
});
