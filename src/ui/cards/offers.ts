import type { CardLine } from "../../foundry/chat/card.ts";
import { cardOf, isForMe } from "../../foundry/chat/stored-card.ts";
import { host } from "../../foundry/host.ts";
import { isPlayers } from "../../foundry/world/sight.ts";
import { actorOf, unitOf } from "../../foundry/world/units.ts";
import type { Case } from "../../rules/afflictions/state.ts";
import { proposalIsWorse } from "../../rules/afflictions/treatment.ts";
import { inDanger } from "../../rules/afflictions/turns.ts";
import { inFight, stepId } from "../../rules/engine/entity.ts";
import { type EventKind, isHeld } from "../../rules/engine/events.ts";
import type { Offer, OfferRule } from "../button-types.ts";
import { caseButtons, dangerButtons, heldOf, templateNotice } from "../buttons.ts";
import { extensions } from "../extensions.ts";
import { listText, text } from "../text.ts";

// What a line asks of its reader now. That follows from its unit as it stands, never from the message.

type Asks = OfferRule["asks"];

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
    const lowers = stage === "proposed" && actor.isOwner && proposalIsWorse(illness);
    const until = Math.min(...illness.attempts.map(({ at }) => at).filter((at) => at > game.time.worldTime));
    const several = buttons.length > 0 && state.cases.filter(({ phase }) => phase === "symptomatic").length > 1;
    const which = several ? text("MALADY.card.which", { case: line.facts!.case! }) : undefined;
    return { buttons, until, note: lowers ? text("MALADY.card.lowers", { bonus: illness.courseBonus }) : which };
  };

const template: Asks = (_line, actor) => game.user.isGM && templateNotice(actor);

const OFFERS: Partial<Record<EventKind, OfferRule>> = {
  carries: { slot: "template", asks: template },
  contracted: { slot: "template", asks: template },
  onset: { slot: "care", asks: (...given) => template(...given) || care("untreated")(...given) },
  courseWorse: { slot: "care", asks: care("untreated") },
  requested: { slot: "request", asks: care("requested") },
  proposed: { slot: "proposal", asks: care("proposed") },
  inDanger: {
    slot: "danger",
    asks: (_line, actor, unit) =>
      !inFight(unit) &&
      (inDanger(unit) || unit.state.paused) && {
        note: listText(host.iconsOf(unitOf(actor)).map(({ name }) => name)),
        buttons: dangerButtons(actor),
      },
  },
};

const ruleFor = ({ kind }: CardLine): OfferRule | undefined => OFFERS[kind] ?? extensions.cardOffers[kind];

/** Whether the line has buttons at some time, so that its card must follow its unit. */
export const mayAsk = (line: CardLine): boolean => !line.undone && (isHeld(line) || ruleFor(line) !== undefined);

const questionOf = (line: CardLine): string =>
  isHeld(line)
    ? `${line.unit} held`
    : `${line.unit} ${ruleFor(line)?.slot} ${ruleFor(line)?.byRef ? line.ref : caseId(line)}`;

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
  const rule = line.undone ? undefined : ruleFor(line);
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
