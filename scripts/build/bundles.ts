import { existsSync } from "node:fs";
import { join } from "node:path";
import { build, type BuildOptions, type InlineConfig } from "vite";
import { filesIn, inTempFolder, ROOT, write } from "../files.ts";

const LICENSES = "THIRD-PARTY-LICENSES.md";

export function bundle(options: BuildOptions, config: InlineConfig = {}): ReturnType<typeof build> {
  return build({
    configFile: false,
    root: ROOT,
    base: "./",
    publicDir: false,
    logLevel: "silent",
    define: { "process.env.NODE_ENV": '"production"' },
    ...config,
    build: { target: "es2023", emptyOutDir: false, reportCompressedSize: false, cssMinify: false, ...options },
  });
}

export async function bundleCode(system: string): Promise<void> {
  if (!existsSync(join(ROOT, "src/system/main.ts"))) return;
  await bundle({
    outDir: system,
    sourcemap: true,
    license: { fileName: LICENSES },
    lib: { entry: "src/system/main.ts", formats: ["es"] },
    rolldownOptions: {
      // Foundry derives hook names and stored sheet choices from class names.
      output: {
        entryFileNames: "malady.mjs",
        chunkFileNames: "chunks/[name]-[hash].mjs",
        // One file for all that the start needs is fewer requests, and packs smaller.
        codeSplitting: { groups: [{ name: "start", tags: ["$initial"] }] },
        minify: true,
        comments: false,
        keepNames: true,
      },
    },
  });
}

export function bundleStyles(system: string): Promise<void> {
  const sheets = filesIn(join(ROOT, "styles"), ".css").sort((a, b) => +(b === "theme.css") - +(a === "theme.css"));
  return inTempFolder(async (folder) => {
    const input = join(folder, "malady.css");
    write(input, sheets.map((sheet) => `@import "/styles/${sheet}";\n`).join(""));
    await bundle({
      outDir: system,
      assetsInlineLimit: 0,
      rolldownOptions: { input, output: { assetFileNames: "styles/[name][extname]" } },
    });
  });
}

export async function bundlePractice(practice: string): Promise<void> {
  await bundle(
    { outDir: practice, minify: false, license: { fileName: LICENSES } },
    { root: join(ROOT, "practice"), publicDir: "public", worker: { format: "es" } },
  );
}

/** The `malady` command carries its libraries, so the published package depends on nothing. */
export async function bundleCommand(outDir: string): Promise<void> {
  await bundle(
    { outDir, emptyOutDir: true, ssr: "bin/malady.ts", license: { fileName: LICENSES } },
    { ssr: { noExternal: true } },
  );
}
