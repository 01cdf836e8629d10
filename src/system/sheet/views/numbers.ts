import { healingBase } from "../../../rules/afflictions/targets.ts";
import { type Attribute, ATTRIBUTES, RESISTED, type Stat } from "../../../rules/afflictions/terms.ts";
import { inFight } from "../../../rules/engine/entity.ts";
import { explain, failedBy, staminaOf, valueOf } from "../../../rules/skirmish/figures.ts";
import type { Figure } from "../../../rules/skirmish/statuses.ts";
import type { Modifier, Unit } from "../../../rules/skirmish/unit.ts";
import type { Reader } from "../../../ui/panel/reader.ts";
import { signed, text } from "../../../ui/text.ts";

export const plain = (value: number): string => String(value).replace("-", "−");
const times = (value: number): string => `×${value === 0.5 ? "½" : value}`;

function modifierText(reader: Reader<Unit>, { change: [, how, amount], source }: Modifier): string {
  const change = { add: signed, times, set: plain }[how](amount);
  return text(how === "set" ? "MALADY.sheet.setBy" : "MALADY.sheet.changedBy", { source: reader.name(source), change });
}

/** A number with its working: "6, Slow −2, Prone −2". */
export function figureView(reader: Reader<Unit>, figure: Figure, label: string, write = plain) {
  const { base, modifiers, value } = explain(reader.unit, figure);
  const changes = modifiers.filter(({ change }) => change[1] !== "add" || change[2]);
  const working = changes.length
    ? [write(base), ...changes.map((modifier) => modifierText(reader, modifier))].join(", ")
    : text("MALADY.sheet.unchanged", { value: write(base) });
  const lowerIsBetter = ["fatigue", "actionCost", "spellCost", "damageTaken"].includes(figure);
  const trend = value === base ? "" : value > base ? "up" : "down";
  const tone = !trend ? "" : value > base === lowerIsBetter ? "m-bad" : "m-good";
  return { figure, label, value: write(value), working, trend, tone, matters: Boolean(value || changes.length) };
}

const statView = (reader: Reader<Unit>, stat: Stat) => figureView(reader, stat, text(`MALADY.stat.${stat}`));

function rollView(reader: Reader<Unit>, attribute: Attribute) {
  const score = statView(reader, attribute);
  const roll = figureView(reader, `roll.${attribute}`, score.label, signed);
  const cause = failedBy(reader.unit, attribute);
  const working = cause
    ? text("MALADY.sheet.failedBy", { cause: reader.name(cause) })
    : text("MALADY.sheet.rollWorking", { score: score.working, roll: roll.working });
  return { ...roll, attribute, score: score.value, working, fails: Boolean(cause) };
}

function figuresView(reader: Reader<Unit>) {
  const { unit } = reader;
  const stats = (...some: Stat[]) => some.map((stat) => statView(reader, stat));
  const own = (figure: Figure, write = plain) =>
    figureView(reader, figure, text(`MALADY.sheet.figure.${figure}`), write);
  const scores = { endurance: valueOf(unit, "endurance"), will: valueOf(unit, "will") };
  return [
    ...stats("speed", "mana", "accuracy"),
    own("evasion.melee"),
    own("evasion.ranged"),
    ...stats("armor", "fatigue"),
    {
      figure: "healingBase",
      label: text("MALADY.sheet.figure.healingBase"),
      value: healingBase(unit),
      working: text("MALADY.sheet.healingBaseWorking", scores),
    },
    own("actionCost", times),
    own("spellCost", times),
    ...[
      own("damageDealt", signed),
      own("damageTaken", signed),
      ...stats("physician", ...RESISTED.map((type) => `resistances.${type}` as const)),
    ].filter(({ matters }) => matters),
  ];
}

/** A stored number, beside what it comes to. */
function baseView(reader: Reader<Unit>, stat: Stat, field: string = stat) {
  const stored = foundry.utils.getProperty(reader.actor._source.system, field);
  return { ...statView(reader, stat), field, stored };
}

export function numbersView(reader: Reader<Unit>) {
  const { unit } = reader;
  const bases = (...some: Stat[]) => some.map((stat) => baseView(reader, stat));
  return {
    rolls: ATTRIBUTES.map((attribute) => rollView(reader, attribute)),
    figures: figuresView(reader),
    stamina: { ...statView(reader, "stamina"), left: staminaOf(unit), spendable: inFight(unit) && reader.acts },
    bases: [
      {
        title: text("MALADY.sheet.attributes"),
        rows: ATTRIBUTES.map((attribute) => baseView(reader, attribute, `attributes.${attribute}`)),
      },
      {
        title: text("MALADY.sheet.bodyAndSkill"),
        rows: [
          ...bases("health"),
          baseView(reader, "stamina", "stamina.max"),
          ...bases("speed", "mana", "accuracy", "evasion", "armor", "physician"),
        ],
      },
      {
        title: text("MALADY.sheet.resistances"),
        rows: RESISTED.map((type) => ({
          ...baseView(reader, `resistances.${type}`),
          label: text(`MALADY.damageType.${type}`),
        })),
      },
    ],
    blindsight: unit.stats.blindsight,
  };
}
