import { statusIcon } from "../../../foundry/icons.ts";
import { isDead } from "../../../rules/engine/entity.ts";
import { healingSuspended } from "../../../rules/skirmish/healing.ts";
import { deathAt, has, limps, profileOf } from "../../../rules/skirmish/profile.ts";
import { DAMAGE_TYPES } from "../../../rules/skirmish/terms.ts";
import type { Unit } from "../../../rules/skirmish/unit.ts";
import { isUndressed } from "../../../rules/skirmish/wounds.ts";
import { effectsView } from "../../../ui/effects-editor.ts";
import type { Reader } from "../../../ui/panel/reader.ts";
import { effectsText, listText, statusName, text } from "../../../ui/text.ts";
import { aidButtons } from "../../play/buttons.ts";
import { injuryOddsView } from "../../wound-views.ts";
import { figureView } from "./numbers.ts";
import { ruleView } from "./statuses.ts";

/** Beyond this many wounds to death, the track's notches would run together. */
const MOST_NOTCHES = 30;

export function woundsView(reader: Reader<Unit>) {
  const { unit } = reader;
  const { wounds } = unit.state;
  const { health } = profileOf(unit);
  const death = deathAt(unit);
  const plight = (["dead", "stabilized", "dying"] as const).find((id) => has(unit, id));
  return {
    count: wounds,
    health,
    death,
    working: figureView(reader, "health", "").working,
    track: `--filled: ${Math.min(wounds / death, 1)}; --notches: ${death > MOST_NOTCHES ? 2 : death}`,
    plight: plight && statusName(plight),
  };
}

function lostView({ unit, rules }: Reader<Unit>, sheet: string) {
  return unit.state.lost.map(({ appendage, effects }, index) => {
    const prosthetic = profileOf(unit).prosthetics[index];
    const penalties = listText([limps(appendage) && text("MALADY.sheet.limp"), effectsText(effects)]);
    const label = text("MALADY.sheet.penalties");
    const options = { id: `${sheet}-lost-${index}`, path: "lost", label, holder: "worn", editable: true } as const;
    const editor = rules && effectsView(effects, options);
    return {
      index,
      appendage,
      prosthetic,
      penalties,
      editor,
      img: statusIcon("dismemberment"),
      ...ruleView("dismemberment"),
    };
  });
}

export function bodyView(reader: Reader<Unit>, sheet: string) {
  const { unit, gm } = reader;
  const { state } = unit;
  const mending = state.wounds > 0 && !isDead(unit);
  const suspended = mending && healingSuspended(unit);
  const undressed = mending && isUndressed(unit);
  return {
    damageTypes: DAMAGE_TYPES.map((id) => ({ id, label: text(`MALADY.damageType.${id}`) })),
    injuries: state.injuries.map(({ id, dressed }) => ({
      id,
      dressed,
      name: statusName(id),
      img: statusIcon(id),
      ...ruleView(id),
    })),
    undressed,
    suspended,
    nextTest: mending && !suspended && state.injuryTestAt !== null && reader.due(state.injuryTestAt),
    odds: gm && undressed && injuryOddsView(unit),
    lost: lostView(reader, sheet),
    aid: aidButtons(reader.actor),
  };
}
