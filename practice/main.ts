import { practice } from "./controls.ts";
import { boot } from "./foundry/boot.ts";
import { game } from "./foundry/globals.ts";
import { join } from "./foundry/line.ts";
import { shipped } from "./foundry/packages.ts";
import { asPackage, furnishHostWorld } from "./hosts/host.ts";
import { checkHost, loadHost } from "./hosts/index.ts";
import { drawPage } from "./page/page.ts";
import { furnishSampleWorld } from "./sample-world.ts";

const ADD_ON = "malady-afflictions";

async function start(): Promise<void> {
  const query = new URLSearchParams(location.search);
  const asked = query.get("generation");
  if (asked && !["13", "14"].includes(asked)) throw new Error(`The generation must be 13 or 14, not "${asked}".`);
  checkHost(query);
  const welcome = await join(query);
  const generation = Number(asked ?? (query.has("user") ? welcome.info.generation : 14));
  // A reload then rejoins this world instead of starting another.
  history.replaceState(
    null,
    "",
    `?${new URLSearchParams({ user: query.get("user") ?? "gm", generation: String(generation) })}`,
  );
  const host = await loadHost(welcome.info, generation);
  Object.assign(globalThis, { practice: Object.assign(practice, { strike: host?.strike }) });
  const [system, addOn] = await Promise.all([
    host ? asPackage(host) : shipped("system", "malady"),
    shipped("module", ADD_ON),
  ]);
  await boot(welcome, { generation, system, modules: [addOn], enabled: { [ADD_ON]: Boolean(host) } }, drawPage);
  if (welcome.furnish) await (host ? furnishHostWorld(host) : furnishSampleWorld());
  document.body.dataset.ready = String(game.ready);
}

start().catch((error: Error) => {
  document.querySelector("#board")!.textContent = `The practice table could not start. ${error.message}`;
  document.body.dataset.fault = error.stack ?? error.message;
  reportError(error);
});
