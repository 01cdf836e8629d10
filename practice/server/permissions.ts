import type { Data, Source } from "../objects.ts";
import { turnOrder, type Write } from "../protocol.ts";
import { documentsOf } from "./store.ts";

function owns(user: Source, document: Data | undefined): boolean {
  const ownership = (document?.ownership ?? {}) as Record<string, number>;
  return (ownership[user._id] ?? ownership.default) === 3;
}
const ownsActorOf = (user: Source, holder?: Data) => owns(user, documentsOf("Actor").get(holder?.actorId as string));
const changesOnly = (entry: Data, ...keys: string[]) =>
  Object.keys(entry).every((key) => ["_id", ...keys].includes(key));

/** Foundry's default permissions. `owner` is the outermost actor, item or journal entry that the write falls within. */
export function allows(user: Source, { action, kind }: Write, entry: Source, stored?: Source, owner?: Data): boolean {
  if ((user.role as number) >= 3) return true;
  const updating = action === "update";
  switch (kind) {
    case "ChatMessage":
      return (stored ?? entry).author === user._id;
    case "User":
      return updating && entry._id === user._id && !("role" in entry);
    case "Token":
      return updating && ownsActorOf(user, stored);
    case "Combatant":
      return action !== "delete" && ownsActorOf(user, stored ?? entry);
    case "Combat": {
      const current = (stored?.combatants as Source[] | undefined)?.toSorted(turnOrder)[stored?.turn as number];
      return updating && changesOnly(entry, "round", "turn") && ownsActorOf(user, current);
    }
    case "Macro":
      return action === "create" || owns(user, stored);
    default:
      return owner ? owns(user, owner) : updating && owns(user, stored);
  }
}
