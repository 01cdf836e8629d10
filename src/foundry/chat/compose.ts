import { PLACES } from "../../rules/afflictions/places/state.ts";
import type { Roll as Rolled } from "../../rules/engine/dice.ts";
import { digest } from "../../rules/engine/digest.ts";
import { EXPOSURE_RESULTS, isBlindPrompt, outdatedIn } from "../../rules/engine/events.ts";
import { redact, type Viewer } from "../../rules/engine/secrets.ts";
import { host } from "../host.ts";
import { storedDates } from "../world/dates.ts";
import { faceFor, isPlayers, knowsName, viewerFor } from "../world/sight.ts";
import { actorOf } from "../world/units.ts";
import type { Card, CardLine } from "./card.ts";

const MOST_ROLLS = 20;

/** What one change, or an attack and its answers, has to tell. Each audience gets one card of it. */
export interface CardSet extends Pick<Card, "occasion" | "elapsed" | "round"> {
  at?: number;
  lines: CardLine[];
  /** The id of each audience's message. */
  messages: Map<string, string>;
}

/** A card's message, before the host has put the card where it keeps it. */
export interface MessageData {
  _id: string;
  card: Card;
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

function unitsIn(lines: readonly CardLine[], audience: Card["audience"]): Card["units"] {
  const ids = new Set(lines.map(({ unit }) => unit));
  for (const fact of lines.flatMap(({ facts = {} }) => Object.values(facts)))
    if (typeof fact === "object" && "unit" in fact) ids.add(fact.unit);
  return facesOf([...ids], audience);
}

export const facesOf = (ids: readonly string[], audience: Card["audience"]): Card["units"] =>
  ids.flatMap((id) => {
    if (id === PLACES) return [{ id, name: game.i18n.localize("MALADY.places.title"), img: "", nameless: false }];
    const actor = actorOf(id);
    const reader = audience === "gms" ? game.user : undefined;
    return actor ? [{ id, ...faceFor(actor, reader), nameless: !knowsName(actor, reader) }] : [];
  });

export const gmIds = (): string[] => game.users.filter(({ isGM }) => isGM).map(({ id }) => id);

export function messageData(_id: string, card: Omit<Card, "shift">, whisper: string[]): MessageData {
  // A whisper with rolls would still show everyone that something was rolled.
  const rolls = whisper.length
    ? []
    : card.lines.flatMap(({ roll }) => (roll?.results.length ? [roll] : [])).slice(0, MOST_ROLLS);
  return {
    _id,
    card: { ...card, shift: storedDates().shift },
    whisper,
    speaker: { alias: host.title, actor: rolls.length ? rollerOf(card.lines) : null },
    content: `<p>${foundry.utils.escapeHTML(game.i18n.localize(`MALADY.occasion.${card.occasion}`))}</p>`,
    rolls: rolls.map(rebuilt),
  };
}

function seenBy(lines: readonly CardLine[], viewer: Viewer): CardLine[] {
  return lines.flatMap((line) => (redact(line, viewer) as CardLine | undefined) ?? []);
}

/** A card for everyone, one for each player who has more to read, and one for the GMs if they have. */
export function composeCards(cardSet: CardSet): MessageData[] {
  const { lines, occasion, elapsed, round, at = null } = cardSet;
  const everyone = viewerFor();
  const close = new Set([...new Set(lines.map(({ unit }) => unit))].filter((id) => isPlayersId(id)));
  const open = seenBy(lines, everyone);
  const repeated = open.length < lines.length || JSON.stringify(open) !== JSON.stringify(lines);
  const change = lines.findLast((line) => line.change && !line.undone)?.change ?? "";
  const cards: MessageData[] = [];

  function add(key: string, audience: Card["audience"], all: CardLine[], whisper: string[]): void {
    if (!all.length) return;
    const { events, rest } = digest(all, (id) => close.has(id) || id === PLACES);
    const kept = events as CardLine[];
    const _id = cardSet.messages.get(key) ?? foundry.utils.randomID();
    cardSet.messages.set(key, _id);
    const card = {
      audience,
      repeated: repeated && audience !== "gms",
      occasion,
      elapsed,
      at,
      round,
      change,
      units: unitsIn(kept, audience),
      lines: kept,
      rest,
    };
    cards.push(messageData(_id, card, whisper));
  }

  add("everyone", "everyone", open, []);
  if (!repeated) return cards;
  const theirs = lines.filter((line) => close.has(line.unit) && line.only !== "gm" && !redact(line, everyone));
  const outdated = outdatedIn(lines.filter(({ undone }) => !undone));
  // The prompt that was just answered goes on to ask for the next blind roll, whatever came of this one.
  const rolled = new Set(lines.flatMap(({ kind, unit }) => (EXPOSURE_RESULTS.includes(kind) ? [unit] : [])));
  const isNews = (line: CardLine): boolean => !(occasion === "command" && isBlindPrompt(line) && rolled.has(line.unit));
  for (const user of theirs.length ? game.users.filter(({ isGM }) => !isGM) : []) {
    const viewer = viewerFor(user);
    const own = theirs.filter(({ unit }) => viewer.owns(unit));
    const current = own.filter((line) => !outdated.has(line));
    // A card that is already in the chat must still be rewritten.
    if (cardSet.messages.has(user.id) || current.some(isNews))
      add(user.id, "player", seenBy(current.length ? current : own, viewer), [user.id]);
  }
  add("gms", "gms", lines, gmIds());
  return cards;
}

function isPlayersId(id: string): boolean {
  const actor = actorOf(id);
  return actor !== undefined && isPlayers(actor);
}
