// The system and the modules: which are active, and what they declare.
import type { Data, Source } from "../objects.ts";
import type { Kind } from "../protocol.ts";
import { game, type Manifest } from "./globals.ts";

export interface Package {
  kind: "system" | "module";
  manifest: Manifest;
  /** Runs its code. */
  start(): Promise<unknown>;
  translations(): Promise<Data[]>;
  packEntries(name: string): Promise<Source[]>;
}

async function fetchJson<T>(path: string): Promise<T> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} could not be loaded (${response.status})`);
  return response.json() as Promise<T>;
}

/** A package as the build ships it. */
export async function shipped(kind: Package["kind"], id: string): Promise<Package> {
  const root = `${kind}s/${id}`;
  const manifest = await fetchJson<Manifest>(`${root}/${kind}.json`);
  const english = (manifest.languages ?? []).filter(({ lang }) => lang === "en");
  return {
    kind,
    manifest,
    async start() {
      for (const path of manifest.esmodules ?? [])
        await import(/* @vite-ignore */ new URL(`${root}/${path}`, location.href).href);
    },
    translations: () => Promise.all(english.map(({ path }) => fetchJson<Data>(`${root}/${path}`))),
    packEntries: (name) => fetchJson(`packs/${id}.${name}.json`),
  };
}

export function addStyles({ kind, manifest: { id, styles = [] } }: Package): Promise<unknown> | undefined {
  if (!styles.length) return undefined;
  const style = document.createElement("style");
  const layer = kind === "system" ? "system" : "modules";
  style.textContent = styles
    .map((each) => `@import "${kind}s/${id}/${typeof each === "string" ? each : each.src}" layer(${layer});`)
    .join("\n");
  document.head.append(style);
  return new Promise((done) => (style.onload = style.onerror = done));
}

/** A module that lists systems runs in no other. */
export function isEnabled({ id, relationships }: Manifest): boolean {
  const enabled = game.settings.get("core", "moduleConfiguration") as Record<string, boolean>;
  return Boolean(enabled[id]) && (relationships?.systems?.some((system) => system.id === game.system.id) ?? true);
}

export const activeModules = (): Manifest[] => game.modules.filter(({ active }) => active);

const declared = new Map<Kind, Record<string, { htmlFields?: string[] }>>();

/** The subtypes of a kind of document. A module's have its id before them, and exist only while it is active. */
export function declaredTypes(kind: Kind): Record<string, { htmlFields?: string[] }> {
  if (!declared.has(kind)) {
    const added = activeModules().flatMap(({ id, documentTypes }) =>
      Object.entries(documentTypes?.[kind] ?? {}).map(([type, about]) => [`${id}.${type}`, about] as const),
    );
    declared.set(kind, { ...game.system.documentTypes?.[kind], ...Object.fromEntries(added) });
  }
  return declared.get(kind)!;
}
