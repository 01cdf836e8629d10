import { attempt } from "../../foundry/commands.ts";
import { refusal } from "../../foundry/messages.ts";
import { isUnit, savedOf } from "../../foundry/store.ts";
import { faceOf, sightOf } from "../../foundry/world/sight.ts";
import type { Condition } from "../../rules/afflictions/effects.ts";
import { ruleOf, type StatusId } from "../../rules/skirmish/statuses.ts";
import { APPENDAGES } from "../../rules/skirmish/terms.ts";
import { ask } from "../../ui/play/ask.ts";
import { tryCommand } from "../../ui/play/send.ts";
import { text } from "../../ui/text.ts";
import { statusCommand } from "./status-command.ts";

// Giving statuses by hand, with the questions that some need. Each shows its refusal, and resolves to whether it was done.

type Actors = readonly Actor.Implementation[];

/** The user's choice, which starts at their target: that may be left over from an attack. Blank for no source, and undefined if the question is dismissed. */
async function sourceFor(actors: Actors, status: string): Promise<string | undefined> {
  const others = (tokens: Iterable<Token.Implementation>): Actor.Implementation[] =>
    [...new Set(Array.from(tokens, ({ actor }) => actor))]
      .filter(isUnit)
      .filter((actor) => !actors.includes(actor) && !actor.statuses.has("dead"));
  const [current = game.combat?.combatant?.actor] = others(game.user.targets);
  const choices = others((canvas.tokens?.placeables ?? []).filter(({ isVisible }) => game.user.isGM || isVisible))
    .filter((actor) => game.user.isGM || sightOf(actor, game.user) !== "hidden")
    .map((actor) => ({ id: actor.uuid, name: faceOf(actor).name, current: actor === current }));
  if (!choices.length) return "";
  return (await ask("source", { status: text(`MALADY.status.${status}.name`), choices }))?.source;
}

/** Adds, removes or sets counters. Charm and Dominate ask for a source when they begin, or when another unit is targeted. */
export async function changeCounters(
  actors: Actors,
  status: string | Condition,
  amount: { change: number } | { set: number },
): Promise<boolean> {
  const gives = ("change" in amount ? amount.change : amount.set) > 0;
  const bound = gives && typeof status === "string" && ruleOf(status)?.endsWithSource;
  const [target] = Array.from(game.user.targets, ({ actor }) => actor);
  const isNew = (actor: Actor.Implementation): boolean => {
    const counter = savedOf(actor).state.counters.find(({ id }) => id === status);
    return !counter || (isUnit(target) && target !== actor && target.uuid !== counter.source);
  };
  const source = bound && actors.some(isNew) ? await sourceFor(actors, status) : "";
  return (
    source !== undefined && tryCommand(actors, { type: "counters", status, ...amount, source: source || undefined })
  );
}

async function dismember(actors: Actors, active: boolean): Promise<boolean> {
  const lost = [...new Set(actors.flatMap((actor) => savedOf(actor).state.lost.map(({ appendage }) => appendage)))];
  const offered = APPENDAGES.map((id) => ({ id, name: text(`MALADY.appendage.${id}`) }));
  const given = active
    ? await ask("appendage", { offered })
    : lost.length > 1
      ? await ask("restore", { lost })
      : { appendage: "" };
  if (!given) return false;
  const appendage = given.other?.trim() || given.appendage || undefined;
  return tryCommand(actors, {
    type: "status",
    status: "dismemberment",
    active,
    appendage,
    survives: "survives" in given,
  });
}

/** Gives or lifts a status that has no counters, or lasting Blind or Deafen. */
export async function setStatus(actors: Actors, status: StatusId, active: boolean): Promise<boolean> {
  if (status === "dismemberment") return dismember(actors, active);
  // One who gives Dead need not be asked whether to kill.
  if (status === "dead") return attempt(actors, { type: "status", status, active });
  const source = active && ruleOf(status)?.endsWithSource ? await sourceFor(actors, status) : "";
  return source !== undefined && tryCommand(actors, { type: "status", status, active, source: source || undefined });
}

/** With no count: one counter, or the status itself if it carries none. */
export async function giveStatus(actors: Actors, status: string | Condition, count?: number): Promise<boolean> {
  if (!actors.length) throw refusal("nobody");
  const command = statusCommand(status, true);
  return command.type === "status" && count === undefined
    ? setStatus(actors, command.status, true)
    : changeCounters(actors, status, { change: count ?? 1 });
}
