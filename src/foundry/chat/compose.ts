import type { Roll as Rolled } from "../../rules/engine/dice.ts";
import { digest } from "../../rules/engine/digest.ts";
import { redact, type Viewer } from "../../rules/engine/secrets.ts";
import type { Card, CardLine } from "./card.ts";
import { faceOf, isPlayers, viewerFor } from "../world/sight.ts";
import { actorOf } from "../world/units.ts";

const MOST_ROLLS = 20;

/** What one change, or an attack and its answers, has to tell. Each audience gets one card of it. */
export interface CardSet extends Pick<Card, "occasion" | "elapsed" | "round"> {
  lines: CardLine[];
  /** Its changes that can still be undone, oldest first. */
  changes: string[];
  /** The id of each audience's message. */
  messages: Map<string, string>;
}

export interface MessageData {
  _id: string;
  type: "card";
  system: Card;
  whisper: string[];
  speaker: { alias: string; actor?: string | null };
  content: string;
  rolls: string[];
}

function rebuilt({ faces, results }: Rolled): string {
  const { Die } = foundry.dice.terms;
  const die = new Die({ number: results.length, faces, results: results.map((result) => ({ result, active: true })) });
  return JSON.stringify(Roll.fromTerms([die]));
}

/** The id of the actor whose dice these are, if they are one unit's. Dice modules tell an NPC's roll by it. */
function rollerOf(lines: readonly CardLine[]): string | null {
  const [first = "", ...others] = new Set(lines.flatMap(({ unit, roll }) => (roll?.results.length ? [unit] : [])));
  return (!others.length && actorOf(first)?.id) || null;
}

function unitsIn(lines: readonly CardLine[]): Card["units"] {
  const ids = new Set(lines.map(({ unit }) => unit));
  for (const fact of lines.flatMap(({ facts = {} }) => Object.values(facts)))
    if (typeof fact === "object" && "unit" in fact) ids.add(fact.unit);
  return [...ids].flatMap((id) => {
    const actor = actorOf(id);
    return actor ? [{ id, ...faceOf(actor) }] : [];
  });
}

function seenBy(lines: readonly CardLine[], viewer: Viewer): CardLine[] {
  return lines.flatMap((line) => (redact(line, viewer) as CardLine | undefined) ?? []);
}

/** Deals a story out: a card for everyone, one for each player who has more to read, and one for the GMs if they have. */
export function composeCards(cardSet: CardSet): MessageData[] {
  const { lines, occasion, elapsed, round } = cardSet;
  const table = viewerFor();
  const close = new Set([...new Set(lines.map(({ unit }) => unit))].filter((id) => isPlayersId(id)));
  const open = seenBy(lines, table);
  const repeated = open.length < lines.length || JSON.stringify(open) !== JSON.stringify(lines);
  const cards: MessageData[] = [];

  function add(key: string, audience: Card["audience"], all: CardLine[], whisper: string[]): void {
    if (!all.length) return;
    const { events, rest } = digest(all, (id) => close.has(id));
    const kept = events as CardLine[];
    const _id = cardSet.messages.get(key) ?? foundry.utils.randomID();
    cardSet.messages.set(key, _id);
    const change = cardSet.changes.at(-1) ?? "";
    const system = {
      audience,
      repeated: repeated && audience !== "gms",
      occasion,
      elapsed,
      round,
      change,
      units: unitsIn(kept),
      lines: kept,
      rest,
    };
    // A whisper with rolls would still show everyone that something was rolled.
    const rolls = whisper.length
      ? []
      : kept.flatMap(({ roll }) => (roll?.results.length ? [roll] : [])).slice(0, MOST_ROLLS);
    const content = `<p>${foundry.utils.escapeHTML(game.i18n.localize(`MALADY.occasion.${occasion}`))}</p>`;
    cards.push({
      _id,
      type: "card",
      system,
      whisper,
      speaker: { alias: game.system.title, actor: rolls.length ? rollerOf(kept) : null },
      content,
      rolls: rolls.map(rebuilt),
    });
  }

  add("everyone", "everyone", open, []);
  if (!repeated) return cards;
  const theirs = lines.filter((line) => close.has(line.unit) && line.only !== "gm" && !redact(line, table));
  for (const user of theirs.length ? game.users.filter(({ isGM }) => !isGM) : []) {
    const viewer = viewerFor(user);
    add(
      user.id,
      "player",
      seenBy(
        theirs.filter(({ unit }) => viewer.owns(unit)),
        viewer,
      ),
      [user.id],
    );
  }
  add(
    "gms",
    "gms",
    lines,
    game.users.filter(({ isGM }) => isGM).map(({ id }) => id),
  );
  return cards;
}

function isPlayersId(id: string): boolean {
  const actor = actorOf(id);
  return actor !== undefined && isPlayers(actor);
}
