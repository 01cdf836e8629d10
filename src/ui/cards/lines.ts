import type { CardLine } from "../../foundry/chat/card.ts";
import type { GameEvent } from "../../rules/engine/events.ts";
import { type Facts, say, type Translator } from "../../rules/engine/labels.ts";
import { figure } from "../figure.ts";
import { seriesOf, toneOf } from "./kinds.ts";
import type { Result } from "./results.ts";
import { rollText } from "./rolls.ts";

/** An event in words, all of them plain text. */
export interface LineView {
  kind: string;
  text: string;
  tone?: string;
  /** What changed. */
  numbers?: string;
  /** The roll, and why it passed or failed. */
  roll?: string;
  secret: boolean;
  undone?: boolean;
}

function sentenceOf({ kind, facts: { attribute, step, bonus } = {} }: GameEvent): string {
  if (kind === "proposed" && bonus === 0) return "MALADY.card.noBonus";
  if (kind === "heldCase" && typeof step === "object" && "term" in step) {
    const key = `MALADY.card.${attribute ? "saveDue" : step.term}`;
    if (game.i18n.has(key)) return key;
  }
  return `MALADY.event.${kind}.text`;
}

/** A city's dead run to thousands, which are grouped. */
const withFigures = (facts: Facts): Facts =>
  Object.fromEntries(
    Object.entries(facts).map(([gap, fact]) => [gap, Number.isInteger(fact) ? figure(fact as number) : fact]),
  );

/** With `worked`, the dice and every sum are shown. */
export function lineView(event: GameEvent | CardLine, translator: Translator, worked = false): LineView {
  const { kind, facts = {}, numbers, roll, only } = event;
  const key = `MALADY.event.${kind}.numbers`;
  const nothing = kind === "unhurt" || (kind === "accepted" && numbers?.bonus === 0);
  const sums = numbers && (worked || !nothing) && game.i18n.has(key);
  // Such a roll would only repeat the amount.
  const repeats = !worked && sums && numbers.amount !== undefined;
  const noRoll = facts.failedBy && say("MALADY.card.roll.none", facts, translator);
  return {
    kind,
    text: say(sentenceOf(event), withFigures(facts), translator),
    tone: toneOf(kind),
    numbers: sums ? say(key, { ...facts, ...numbers }, translator) : undefined,
    roll: roll && !repeats ? rollText(roll, translator, worked) : noRoll || undefined,
    secret: only === "gm",
    undone: "undone" in event && event.undone,
  };
}

export function resultView({ event, run, joined }: Result, translator: Translator): LineView {
  const view = lineView(event, translator);
  if (joined) return { ...view, text: say(`MALADY.card.joined.${joined}`, event.facts ?? {}, translator) };
  const key = `MALADY.card.series.${seriesOf(event.kind)}`;
  if (run.length < 2 || !game.i18n.has(key)) return view;
  const tally = { passed: run.filter(({ kind }) => toneOf(kind) === "good").length, count: run.length };
  // With no figures to give the net change, the tally is the result.
  if (!event.numbers || event.numbers.from === event.numbers.to)
    return { ...view, text: say(key, { ...event.facts, ...tally }, translator), tone: undefined, roll: undefined };
  return { ...view, roll: say("MALADY.card.passed", tally, translator) };
}
