import { ruleSettings } from "../foundry/settings.ts";
import { rulesTime } from "../foundry/world/dates.ts";
import { healingSuspended } from "../rules/skirmish/healing.ts";
import { injuryOdds } from "../rules/skirmish/injury-odds.ts";
import { profileOf } from "../rules/skirmish/profile.ts";
import type { Unit } from "../rules/skirmish/unit.ts";
import { isUndressed } from "../rules/skirmish/wounds.ts";
import type { WoundViews } from "../ui/extensions.ts";
import { oddsView, type OddsView } from "../ui/odds.ts";
import { joined, percent, statusName, text } from "../ui/text.ts";

/** A unit's wounds, and the infections that they may bring. */
export function injuryOddsView(unit: Unit): OddsView {
  const at = (dressed?: boolean) => injuryOdds(unit, rulesTime(), ruleSettings(), dressed);
  const help = isUndressed(unit) ? [text("MALADY.odds.ifDressed", { chance: percent(at(true).death) })] : [];
  return oddsView(at(), text("MALADY.odds.leavesOut.wounds"), help);
}

export const WOUND_VIEWS: WoundViews = {
  state: (unit: Unit) =>
    joined(
      text("MALADY.infirmary.row.woundsOf", { wounds: unit.state.wounds, health: profileOf(unit).health }),
      ...unit.state.injuries.map(({ id }) => statusName(id)),
    ),
  treatment(unit: Unit) {
    const urgent = isUndressed(unit);
    if (!unit.state.injuries.length) return { done: "" };
    return { done: text(`MALADY.infirmary.row.${urgent ? "undressed" : "dressed"}`), urgent };
  },
  nextTest: (unit: Unit) => (healingSuspended(unit) ? null : unit.state.injuryTestAt),
  odds: injuryOddsView,
};
