import { DEFAULT_IMAGES } from "../../foundry/icons.ts";
import { pathTo } from "../../foundry/package.ts";
import { ruleSettings } from "../../foundry/settings.ts";
import { seemsPaused } from "../../rules/afflictions/secrets.ts";
import { caseLabel } from "../../rules/afflictions/state.ts";
import { PACES } from "../../rules/engine/terms.ts";
import { dangerButtons, heldButtons, heldOf, resultButtons, templateNotice } from "../buttons.ts";
import { extensions } from "../extensions.ts";
import { effectsText, listText, text } from "../text.ts";
import { careView } from "./care.ts";
import { stepName } from "./rolls.ts";
import { casesView } from "./cases.ts";
import type { Reader } from "./reader.ts";

const PARTS = ["notices", "cases", "case", "case-tools", "care", "date", "traumas", "clock"].map(
  (name) => `panel/${name}`,
);

/** The panel's partials. A sheet places `notices`, `cases`, `traumas` and `clock` where it likes. */
export const PANEL_TEMPLATES = [...PARTS, "parts/buttons", "parts/icon", "parts/odds"].map((name) =>
  pathTo(`templates/${name}.hbs`),
);

function heldView(reader: Reader) {
  const { unit, gm } = reader;
  reader.timed(() => Boolean(heldOf(unit)));
  const step = heldOf(unit);
  if (!step) return undefined;
  const exposure = gm && step.kind === "contagion" ? unit.state.exposures[step.index] : undefined;
  return {
    name: stepName(step),
    about: step.case ? reader.name(caseLabel(step.case)) : exposure?.affliction.name,
    // The date of an outcome is the GM's.
    due: (gm || step.kind !== "outcome") && reader.due(step.at),
    buttons: heldButtons([reader.actor]),
    results: resultButtons(reader.actor),
  };
}

const traumasView = (reader: Reader) =>
  reader.unit.state.traumas.map(({ id, trauma, endsAt }) => ({
    id,
    name: trauma.name,
    img: trauma.img || DEFAULT_IMAGES.trauma,
    category: listText([text(`MALADY.traumaCategory.${trauma.category}`), trauma.location]),
    effects: effectsText(trauma.effects),
    ends: endsAt === null ? text("MALADY.sheet.stays") : text("MALADY.sheet.ends", { when: reader.due(endsAt) }),
  }));

function pacesView({ unit }: Reader) {
  const pace = text(`MALADY.pace.${ruleSettings().pace[unit.type]}`);
  return ["", ...PACES].map((id) => ({
    id,
    label: id ? text(`MALADY.pace.${id}`) : text("MALADY.sheet.worldPace", { pace }),
    selected: id === (unit.body.pace?.(unit) ?? ""),
  }));
}

function immunitiesView(reader: Reader) {
  const { immunities, spared, cases } = reader.unit.state;
  const row = (key: string, ends: string) => ({
    key,
    name: cases.findLast(({ affliction }) => affliction.key === key)?.affliction.name ?? key,
    ends,
  });
  return [
    ...immunities.map((key) => row(key, text("MALADY.sheet.forLife"))),
    ...spared
      .filter(({ endsAt }) => endsAt > reader.now)
      .map(({ key, endsAt }) => row(key, text("MALADY.sheet.ends", { when: reader.due(endsAt) }))),
  ];
}

/** The context of the panel's partials, which must be at the root of the template's own. */
export function panelContext(reader: Reader) {
  const { actor, unit, gm, edits, acts, rules } = reader;
  return {
    may: { gm, edit: edits, act: acts, rule: rules },
    template: templateNotice(actor),
    packed: Boolean(actor.pack),
    paused: seemsPaused(unit, gm),
    danger: rules && !unit.still ? dangerButtons(actor) : [],
    held: acts && heldView(reader),
    byHand: (extensions.byHand?.(unit) ?? []).map(({ source, symptoms }) => ({ name: reader.name(source), symptoms })),
    cases: casesView(reader),
    care: careView(reader),
    traumas: traumasView(reader),
    ratings: gm && edits && extensions.ratings?.of(actor),
    paces: extensions.setPace ? pacesView(reader) : [],
    immunities: gm ? immunitiesView(reader) : [],
  };
}
