import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import sirv from "sirv";
import { PACKAGE_IDS } from "./install.ts";

/** Serves a build's practice table, on this machine only. Port 0 takes a free one. */
export async function serve(dist: string, port: number): Promise<{ url: string; close: () => void }> {
  const files = (folder: string) => sirv(join(dist, folder), { dev: true, etag: true });
  const practice = files("practice");
  const packages = Object.entries(PACKAGE_IDS).map(([kind, id]) => ({ prefix: `/${kind}s/${id}/`, answer: files(id) }));
  const server = createServer((request, response) => {
    const { url = "" } = request;
    const found = packages.find(({ prefix }) => url.startsWith(prefix));
    if (found) request.url = url.slice(found.prefix.length - 1);
    // Core's own icons are Foundry's, so one plain image stands for them all.
    else if (url.startsWith("/icons/svg/")) request.url = "/core-icon.svg";
    (found?.answer ?? practice)(request, response);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close: () => server.close().closeAllConnections(),
  };
}
