import { randomInt } from "node:crypto";
import { parseArgs } from "node:util";
import { startVitest } from "vitest/node";
import { run } from "../bin/run.ts";

// The seed fixes what each client does, though not how their messages interleave.
await run(async () => {
  const { values } = parseArgs({
    options: {
      seed: { type: "string", default: String(randomInt(1e6)) },
      acts: { type: "string", default: "10000" },
    },
  });
  for (const [name, value] of Object.entries(values))
    if (!/^\d+$/.test(value)) throw new Error(`--${name} takes a whole number, and "${value}" is not one.`);
  Object.assign(process.env, { SOAK_SEED: values.seed, SOAK_ACTS: values.acts });
  await startVitest("test", ["jobs/soak"], { run: true, project: ["browser"] });
});
