import type { CardLine } from "../../foundry/chat/card.ts";
import { cardOf } from "../../foundry/chat/stored-card.ts";
import { host } from "../../foundry/host.ts";
import { isPlayers } from "../../foundry/world/sight.ts";
import { actorOf, unitOf } from "../../foundry/world/units.ts";
import type { Case } from "../../rules/afflictions/state.ts";
import { inDanger } from "../../rules/afflictions/turns.ts";
import { inFight, stepId } from "../../rules/engine/entity.ts";
import { type EventKind, isHeld } from "../../rules/engine/events.ts";
import { DIRECTIONS } from "../../rules/skirmish/terms.ts";
import { failingOf } from "../../rules/skirmish/turns.ts";
import type { Unit } from "../../rules/skirmish/unit.ts";
import {
  aidButtons,
  type Button,
  caseButtons,
  dangerButtons,
  fleeButtons,
  heldOf,
  hitButtons,
  hitNote,
  templateNotice,
} from "../buttons.ts";
import { text } from "../text.ts";
import { isForMe } from "./message.ts";

// What a line asks of its reader now. That follows from its unit as it stands, never from the message.

export interface Offer {
  kind: string;
  note?: string;
  /** An arrow's turn from north, in degrees. */
  bearing?: string;
  buttons: Button[];
  /** For an offer of treatment: when a physician may next try again. */
  until?: number;
}

type Asks = (line: CardLine, actor: Actor.Implementation, unit: Unit) => Omit<Offer, "kind"> | false | undefined;

function caseId({ facts }: CardLine): string | undefined {
  const label = facts?.case;
  return typeof label === "object" && "case" in label ? label.case.id : undefined;
}

const stageOf = ({ requested, proposedBonus }: Case): string =>
  requested ? "requested" : proposedBonus === null ? "untreated" : "proposed";

const care =
  (stage: string): Asks =>
  (line, actor, { state }) => {
    const illness = state.cases.find(({ id }) => id === caseId(line));
    if (illness?.phase !== "symptomatic" || stageOf(illness) !== stage) return false;
    if (stage === "untreated" && (!isPlayers(actor) || illness.affliction.kind !== "course")) return false;
    const buttons = caseButtons(actor, illness);
    const lowers = stage === "proposed" && actor.isOwner && (illness.proposedBonus || Infinity) < illness.courseBonus;
    const until = Math.min(...illness.attempts.map(({ at }) => at).filter((at) => at > game.time.worldTime));
    const several = buttons.length > 0 && state.cases.filter(({ phase }) => phase === "symptomatic").length > 1;
    const which = several ? text("MALADY.card.which", { case: line.facts!.case! }) : undefined;
    return { buttons, until, note: lowers ? text("MALADY.card.lowers", { bonus: illness.courseBonus }) : which };
  };

const template: Asks = (_line, actor) => game.user.isGM && templateNotice(actor);

/** Lines of one slot stand for the same question, and only the newest asks it. */
const OFFERS: Partial<Record<EventKind, { slot: string; asks: Asks }>> = {
  dying: { slot: "aid", asks: (_line, actor, unit) => failingOf(unit) && { buttons: aidButtons(actor) } },
  carries: { slot: "template", asks: template },
  contracted: { slot: "template", asks: template },
  onset: { slot: "care", asks: (...given) => template(...given) || care("untreated")(...given) },
  courseWorse: { slot: "care", asks: care("untreated") },
  requested: { slot: "request", asks: care("requested") },
  proposed: { slot: "proposal", asks: care("proposed") },
  mayDodge: {
    slot: "hit",
    asks: ({ ref = "" }, actor, { state }) =>
      state.incoming.some(({ id }) => id === ref) && {
        note: hitNote(actor),
        buttons: hitButtons(actor, ref),
      },
  },
  flees: {
    slot: "fear",
    asks: ({ ref }, actor, { state }) =>
      String(state.fleeing) === ref && {
        bearing: String(((Number(ref) - 1) * 360) / DIRECTIONS.length),
        buttons: fleeButtons(actor),
      },
  },
  inDanger: {
    slot: "danger",
    asks: (_line, actor, unit) =>
      !inFight(unit) &&
      (inDanger(unit) || unit.state.paused) && {
        note: host
          .iconsOf(unit)
          .map(({ name }) => name)
          .join(", "),
        buttons: dangerButtons(actor),
      },
  },
};

/** Whether the line has buttons at some time, so that its card must follow its unit. */
export const mayAsk = (line: CardLine): boolean => !line.undone && (isHeld(line) || line.kind in OFFERS);

const questionOf = (line: CardLine): string =>
  isHeld(line)
    ? `${line.unit} held`
    : `${line.unit} ${OFFERS[line.kind]?.slot} ${line.kind === "mayDodge" ? line.ref : caseId(line)}`;

function isNewest(line: CardLine, message: ChatMessage.Implementation, question = questionOf(line)): boolean {
  const asksIt = (other: CardLine): boolean =>
    other.unit === line.unit &&
    mayAsk(other) &&
    questionOf(other) === question &&
    (!isHeld(line) || other.ref === line.ref);
  if (cardOf(message)?.lines.findLast(asksIt) !== line) return false;
  return !game.messages.some(
    (other) => other.timestamp > message.timestamp && isForMe(other) && Boolean(cardOf(other)?.lines.some(asksIt)),
  );
}

export function offerOf(line: CardLine, message: ChatMessage.Implementation): Offer | undefined {
  const rule = line.undone ? undefined : OFFERS[line.kind];
  const actor = rule && actorOf(line.unit);
  const offer = actor && rule.asks(line, actor, unitOf(actor));
  return offer && isNewest(line, message) ? { ...offer, kind: rule.slot } : undefined;
}

/** The unit of a line whose step is still held for this user. */
export function stillHeld(line: CardLine, message: ChatMessage.Implementation): Actor.Implementation | undefined {
  const actor = isHeld(line) && !line.undone ? actorOf(line.unit) : undefined;
  if (!actor?.isOwner) return undefined;
  const unit = unitOf(actor);
  const step = heldOf(unit);
  return step && stepId(unit, step) === line.ref && isNewest(line, message) ? actor : undefined;
}

export const asksNow = (message: ChatMessage.Implementation): boolean =>
  cardOf(message)!.lines.some((line) => stillHeld(line, message) ?? offerOf(line, message));
