/// <reference types="vite/types/importMeta.d.ts" />
// Source files that the command needs, as text. The bundler copies them in.

export const LANGUAGE_FILES = import.meta.glob<string>("../lang/en/*.json", {
  query: "?raw",
  import: "default",
  eager: true,
});

export const AFFLICTION_FILES = import.meta.glob<string>("../packs/afflictions/*.yaml", {
  query: "?raw",
  import: "default",
  eager: true,
});
