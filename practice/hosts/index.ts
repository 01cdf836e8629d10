import type { WorldInfo } from "../protocol.ts";
import type { Host } from "./host.ts";

const HOSTS: Record<string, () => Promise<{ host(generation: number, version?: string): Host }>> = {
  dnd5e: () => import("./dnd5e/index.ts"),
  pf2e: () => import("./pf2e/index.ts"),
  plain: () => import("./plain.ts"),
};

/** Refuses a bad address before it can replace the world. */
export function checkHost(query: URLSearchParams): void {
  const [host, version] = [query.get("host"), query.get("hostVersion")];
  if (host && !Object.hasOwn(HOSTS, host))
    throw new Error(`The host must be one of ${Object.keys(HOSTS).join(", ")}, not "${host}".`);
  if (version && !/^\d+(\.\d+)*$/.test(version)) throw new Error(`A hostVersion looks like 6.0.6, not "${version}".`);
  if (host === "dnd5e" && parseInt(version ?? "") >= 6 && query.get("generation") === "13")
    throw new Error("dnd5e 6 needs generation 14.");
}

export const loadHost = async ({ host, hostVersion }: WorldInfo, generation: number): Promise<Host | undefined> =>
  host ? (await HOSTS[host]!()).host(generation, hostVersion) : undefined;
