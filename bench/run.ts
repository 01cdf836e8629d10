import { randomInt } from "node:crypto";
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { serve } from "../bin/serve.ts";
import { launchBrowser } from "../scripts/browser.ts";
import { bundle } from "../scripts/build/bundles.ts";
import { buildTable } from "../scripts/build/system.ts";
import { inTempFolder } from "../scripts/files.ts";
import { type Bench, GOALS, type World } from "./goals.ts";

const { values } = parseArgs({ options: { seed: { type: "string" }, only: { type: "string", default: "" } } });
const seed = values.seed === undefined ? randomInt(1e6) : Number(values.seed);

const [built] = [
  await bundle({ write: false, lib: { entry: "bench/page.js", formats: ["iife"], name: "bench" } }),
].flat();
const script = built && "output" in built ? built.output[0].code : "";

await inTempFolder(async (dist) => {
  await buildTable(dist);
  const { url, close } = await serve(dist, 0);
  const browser = await launchBrowser();

  const inWorld: Bench = async (patients, use, host = "") => {
    const context = await browser.newContext({ viewport: { width: 1440, height: 900 } });
    const page = await context.newPage();
    const scripts: Promise<Buffer>[] = [];
    page.on("pageerror", (error) => ((process.exitCode = 1), console.error(error)));
    page.on(
      "response",
      (response) =>
        /\/(systems|modules)\/malady.*\.mjs$/.test(response.url()) &&
        scripts.push(response.body().catch(() => Buffer.alloc(0))),
    );
    await page.goto(`${url}?world=empty&host=${host}`);
    await page.waitForSelector("body[data-ready]", { state: "attached" });
    await page.addScriptTag({ content: script });
    const devtools = await context.newCDPSession(page);
    const world: World = {
      seed,
      call: (name, ...given) => page.evaluate(`bench.${name}(...${JSON.stringify(given)})`),
      scriptBytes: async () => (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0),
      async restart(addon) {
        await page.addScriptTag({ content: script });
        if (await page.evaluate(`bench.hasAddon() === ${addon}`)) await page.reload();
        else await Promise.all([page.waitForEvent("load"), page.evaluate(`bench.enableAddon(${addon})`)]);
        return page.evaluate(`${script};bench.started()`);
      },
      async heap() {
        await devtools.send("HeapProfiler.collectGarbage");
        return (await devtools.send("Runtime.getHeapUsage")).usedSize;
      },
    };
    try {
      await world.call("seed", seed);
      if (patients) await world.call("populate", patients);
      return await use(world);
    } finally {
      await context.close();
    }
  };

  try {
    console.log(`Seed ${seed}, Chromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0]?.model}\n`);
    console.log("| Work | Measured | Goal | |\n| --- | --- | --- | --- |");
    for (const [name, measure] of Object.entries(GOALS)) {
      if (!name.includes(values.only)) continue;
      for (const { work, measured, goal = "", met } of await measure(inWorld)) {
        console.log(`| ${work} | ${measured} | ${goal} | ${met === undefined ? "" : met ? "met" : "**missed**"} |`);
      }
    }
  } finally {
    await browser.close();
    close();
  }
});
