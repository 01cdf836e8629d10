import type { CardLine } from "../../foundry/chat/card.ts";
import type { Roll } from "../../rules/engine/dice.ts";
import type { GameEvent } from "../../rules/engine/events.ts";
import { say, type Translator } from "../../rules/engine/labels.ts";
import { signed, text } from "../text.ts";
import { seriesOf, toneOf } from "./kinds.ts";
import type { Result } from "./results.ts";

/** An event in words, all of them plain text. */
export interface LineView {
  kind: string;
  text: string;
  tone?: string;
  /** What changed. */
  numbers?: string;
  /** The roll against its target, with a test's level. */
  roll?: string;
  secret: boolean;
  undone?: boolean;
}

const MOST_FACES = 12;

function arithmetic({ faces, results, modifier, total }: Roll): string {
  if (!results.length) return String(total);
  const shown = [...results.slice(0, MOST_FACES), ...(results.length > MOST_FACES ? ["…"] : [])].join(", ");
  const dice = `${results.length > 1 ? results.length : ""}d${faces} (${shown})`;
  return modifier || results.length > 1 ? `${dice}${modifier ? ` ${signed(modifier)}` : ""} = ${total}` : dice;
}

function rollText(roll: Roll, worked: boolean): string {
  const { target, level } = roll;
  const total = worked ? arithmetic(roll) : text("MALADY.card.roll.total", { total: roll.total });
  if (typeof target !== "number") return total;
  if (!level) return text("MALADY.card.roll.check", { total, target });
  return text("MALADY.card.roll.test", { total, target, level: text(`MALADY.level.${level}`) });
}

/** With `worked`, the dice and every sum are shown. */
export function lineView(event: GameEvent | CardLine, translator: Translator, worked = false): LineView {
  const { kind, facts = {}, numbers, roll, only } = event;
  const key = `MALADY.event.${kind}`;
  const sums = numbers && (worked || kind !== "unhurt") && game.i18n.has(`${key}.numbers`);
  return {
    kind,
    text: say(`${key}.text`, facts, translator),
    tone: toneOf(kind),
    numbers: sums ? say(`${key}.numbers`, numbers, translator) : undefined,
    roll: roll && rollText(roll, worked),
    secret: only === "gm",
    undone: "undone" in event && event.undone,
  };
}

export function resultView({ event, run }: Result, translator: Translator): LineView {
  const view = lineView(event, translator);
  const series = seriesOf(event.kind);
  const key = `MALADY.card.series.${series}`;
  if (run.length < 2 || !game.i18n.has(key)) return view;
  const passed = run.filter(({ kind }) => toneOf(kind) === "good").length;
  const tally = say(key, { ...event.facts, passed, count: run.length }, translator);
  // With no figures to give the net change, the tally is the result.
  if (!event.numbers || event.numbers.from === event.numbers.to) return { ...view, text: tally, tone: undefined };
  return { ...view, roll: text("MALADY.card.passed", { passed, count: run.length }) };
}
