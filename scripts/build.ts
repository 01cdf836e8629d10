import { run } from "../bin/run.ts";
import { buildPackage } from "./build/package.ts";

await run(async () => {
  await buildPackage();
  console.log("Built the system, dist/malady.zip, and the add-on, dist/malady-afflictions.zip.");
});
