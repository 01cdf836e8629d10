import type { Card, CardLine } from "../../foundry/chat/card.ts";
import { cardOf } from "../../foundry/chat/stored-card.ts";
import { translator as worldTranslator } from "../../foundry/messages.ts";
import { ruleSettings } from "../../foundry/settings.ts";
import { faceOf, knowsName } from "../../foundry/world/sight.ts";
import { actorOf, unitOf } from "../../foundry/world/units.ts";
import type { Patient } from "../../rules/afflictions/patient.ts";
import { PLACES } from "../../rules/afflictions/places/state.ts";
import { ailmentsOf } from "../../rules/afflictions/triage.ts";
import { CARD_LINES } from "../../rules/engine/digest.ts";
import { grouped } from "../../rules/engine/grouped.ts";
import { statusLabel, type Translator } from "../../rules/engine/labels.ts";
import type { Offer } from "../button-types.ts";
import { heldButtons, heldOf } from "../buttons.ts";
import { extensions } from "../extensions.ts";
import { caseOddsView } from "../odds.ts";
import { rulesPage, text } from "../text.ts";
import { historyOffers } from "./history-offers.ts";
import { gravityOf, isImplied } from "./kinds.ts";
import { lineView, resultView } from "./lines.ts";
import { offerOf, stillHeld } from "./offers.ts";
import { resultsOf } from "./results.ts";
import { titleOf, topicOf } from "./title.ts";

/** The units, prompts or totals shown before the rest are folded away. */
const MOST_OPEN = 5;

type Message = ChatMessage.Implementation;

function unitView(id: string, all: CardLine[], message: Message, card: Card, translator: Translator) {
  // A digest puts its headlines first.
  const lines = card.rest.length ? all.toSorted((one, other) => one.at - other.at) : all;
  const standing = lines.filter(({ undone }) => !undone);
  const told = standing.length ? standing : lines;
  const results = resultsOf(told, card.lines.length < CARD_LINES && !all.some(({ times }) => times));
  // Somebody who only rolled blind, or whose answered prompt is all there is, still has that to show.
  const shown = results.length ? results : told.slice(0, 1).map((event) => ({ event, run: [event] }));
  const worked = lines.map((line) => lineView(line, translator, true));
  const hasWorking =
    lines.filter(({ kind }) => !isImplied(kind)).length > shown.length ||
    lines.some(({ roll, kind }) => kind === "unhurt" || (roll && (roll.modifier || roll.results.length > 1)));
  return {
    id,
    name: translator.unitName(id),
    img: card.units.find((unit) => unit.id === id)?.img,
    // A town's toll says more than any one of its members.
    gravity: id === PLACES ? -1 : gravityOf(shown[0]!.event.kind),
    results: shown.map((result) => resultView(result, translator)),
    worked: hasWorking ? worked : [],
    offers: standing.flatMap((line) => offerOf(line, message) ?? []),
  };
}

const failingNow = (unit: Patient) => unit.body.failing?.(unit, game.time.worldTime);

/** What rolling on can come to. That follows from the unit's worst ailment, which need not be the one that is due. */
function riskOf(actor: Actor.Implementation) {
  const unit = unitOf(actor);
  const failing = failingNow(unit);
  if (failing) {
    const facts = { status: statusLabel(failing.status), count: failing.turns };
    return { warning: text("MALADY.card.failing", facts), buttons: extensions.aidButtons(actor) };
  }
  const ailments = game.user.isGM ? ailmentsOf(unit, game.time.worldTime, ruleSettings()) : [];
  const worst = ailments.find(({ kind }) => kind === "case" || kind === "wounds");
  if (!worst) return {};
  const due = heldOf(unit);
  const isDue = worst.kind === "case" ? worst.case.id === due?.case?.id : due?.kind === "injuryHealing";
  const name = worst.kind === "case" ? worst.case.affliction.name : text("MALADY.sheet.wounds");
  return {
    worst: isDue ? "" : text("MALADY.card.worst", { name }),
    odds: worst.kind === "case" ? caseOddsView(unit, worst.case) : extensions.wounds?.odds(unit),
  };
}

/** One prompt for all that the card has due. */
function promptView(due: readonly { line: CardLine; actor: Actor.Implementation }[], translator: Translator) {
  // Those whom going on would kill are never folded away.
  const fails = ({ actor }: (typeof due)[number]): number => Number(Boolean(failingNow(unitOf(actor))));
  const rows = due
    .toSorted((one, other) => fails(other) - fails(one))
    .slice(0, MOST_OPEN)
    .map(({ line, actor }) => ({
      id: line.unit,
      name: translator.unitName(line.unit),
      text: lineView(line, translator).text,
      ...riskOf(actor),
      own: due.length > 1 && heldButtons([actor])[0],
    }));
  const more = due.length - rows.length;
  return { rows, more, buttons: heldButtons(due.map(({ actor }) => actor)) };
}

/** How much of each kind happened in all, on a card that could not list it all. */
function totalsOf({ lines, rest }: Card): { label: string; count: number }[] {
  if (!rest.length || lines.every(({ undone }) => undone)) return [];
  const counts = new Map(rest.map(({ kind, count }) => [kind, count]));
  for (const { kind } of lines) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  counts.delete("symptoms");
  return [...counts]
    .sort(([one], [other]) => gravityOf(one) - gravityOf(other))
    .map(([kind, count]) => ({ label: text(`MALADY.event.${kind}.many`), count }));
}

/** A card that players can read does not hold a name that they may not know. Whoever may know it reads it anyway. */
function nameOnCard({ id, name, nameless }: Card["units"][number]): string {
  const actor = nameless && actorOf(id);
  return actor && knowsName(actor, game.user) ? faceOf(actor).name : name;
}

/** A card as this user sees it now. Its lines are already less what its audience may not know. */
export function cardView(message: Message) {
  const card = cardOf(message)!;
  const { lines, rest } = card;
  const names = new Map(card.units.map((unit) => [unit.id, nameOnCard(unit)]));
  const translator: Translator = { ...worldTranslator, unitName: (id) => names.get(id) ?? text("MALADY.cause.unseen") };
  const due = lines.flatMap((line) => {
    const actor = stillHeld(line, message);
    return actor ? [{ line, actor }] : [];
  });
  const prompted = new Set(due.map(({ line }) => line));
  const told = lines.filter((line) => !prompted.has(line));
  const units = Array.from(
    grouped(told, ({ unit }) => unit),
    ([id, own]) => unitView(id, own, message, card, translator),
  );
  if (units.length > MOST_OPEN) units.sort((one, other) => one.gravity - other.gravity);
  // Nobody who waits for a button is folded away. The GM has the Infirmary for offering treatment.
  const waits = ({ kind, buttons }: Offer): boolean => buttons.length > 0 && !(kind === "care" && game.user.isGM);
  const open = units.filter(({ offers }, place) => place < MOST_OPEN || offers.some(waits));
  const totals = totalsOf(card);
  const undone = lines.length > 0 && lines.every((line) => line.undone);
  return {
    title: titleOf(card, translator),
    occasion: card.occasion,
    undone,
    units: open,
    folded: units.filter((unit) => !open.includes(unit)),
    prompt: due.length > 0 && promptView(due, translator),
    totals: totals.slice(0, MOST_OPEN),
    otherTotals: totals.slice(MOST_OPEN),
    infirmary: game.user.isGM && !undone && (rest.length > 0 || due.length > MOST_OPEN),
    places: !undone && card.occasion === "clock" && lines.some(({ unit }) => unit === PLACES),
    ...historyOffers(message, card),
    rules: rulesPage(lines.length ? (topicOf(lines) ?? "basics") : "time"),
    asks: due.length > 0 || units.some(({ offers }) => offers.length),
    treatments: units.flatMap(({ offers }) => offers.flatMap(({ until }) => until ?? [])),
  };
}
