import type { Kind } from "../protocol.ts";
import type { FoundryDocument } from "./documents/document.ts";
import type { TokenDocument } from "./documents/token.ts";
import { game } from "./globals.ts";

function descend(root: FoundryDocument | null | undefined, [kind, id, ...rest]: string[]): FoundryDocument | null {
  if (!root || !kind) return root ?? null;
  const actor = kind === "Actor" && (root as TokenDocument).actor;
  return descend(actor || root.getEmbeddedDocument(kind as Kind, id!), rest);
}

/** For a pack document that has not been loaded, this gives only its index entry. */
export function fromUuidSync(uuid: string | null | undefined): FoundryDocument | null {
  const parts = uuid?.split(".") ?? [];
  if (parts[0] !== "Compendium") return descend(game.collections.get(parts[0])?.get(parts[1]), parts.slice(2));
  const pack = game.packs.get(`${parts[1]}.${parts[2]}`);
  const loaded = pack?.get(parts[4]);
  if (loaded || !pack) return descend(loaded, parts.slice(5));
  if (parts.length > 5) throw new Error(`fromUuidSync cannot reach the embedded document ${uuid}`);
  return (pack.index.get(parts[4]) as FoundryDocument | undefined) ?? null;
}

export async function fromUuid(uuid: string | null | undefined): Promise<FoundryDocument | null> {
  const [first, scope, name, , id, ...rest] = uuid?.split(".") ?? [];
  if (first !== "Compendium") return fromUuidSync(uuid);
  return descend(await game.packs.get(`${scope}.${name}`)?.getDocument(id!), rest);
}
