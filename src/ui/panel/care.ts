import { DEFAULT_IMAGES } from "../../foundry/icons.ts";
import { ruleSettings } from "../../foundry/settings.ts";
import { rulesTime } from "../../foundry/world/dates.ts";
import { REGIMEN_BONUS } from "../../rules/afflictions/aids.ts";
import { keyFor, lasts } from "../../rules/afflictions/effects.ts";
import { oddsByRegimen } from "../../rules/afflictions/prognosis/index.ts";
import { looksWell } from "../../rules/afflictions/secrets.ts";
import { caseLabel } from "../../rules/afflictions/state.ts";
import { REGIMENS } from "../../rules/afflictions/terms.ts";
import { takesBonus } from "../../rules/afflictions/treatment.ts";
import { isDead } from "../../rules/engine/entity.ts";
import { fells } from "../odds.ts";
import { effectsText, joined, percent, signed, text } from "../text.ts";
import { runningCases } from "./folds.ts";
import type { Reader } from "./reader.ts";
import { nextRollText } from "./rolls.ts";

const say = (key: string, facts = {}): string => text(`MALADY.care.${key}`, facts);

/** Each regimen, with what it would make of each open case's next roll, and for the GM of its odds. */
function regimensView(reader: Reader) {
  const { unit, gm } = reader;
  const running = runningCases(reader);
  const cases = running
    .filter(({ illness, open }) => open && takesBonus(illness))
    .map(({ illness }) => ({
      illness,
      name: running.length > 1 && reader.name(caseLabel(illness)),
      odds: gm && oddsByRegimen(unit, illness, rulesTime(), ruleSettings()),
    }));
  return REGIMENS.map((id) => ({
    id,
    label: text(`MALADY.regimen.${id}`),
    bonus: REGIMEN_BONUS[id] && signed(REGIMEN_BONUS[id]),
    means: say(`means.${id}`),
    chosen: id === unit.state.regimen,
    cases: cases.map(({ illness, name, odds }) => ({
      name,
      roll: nextRollText({ ...unit, state: { ...unit.state, regimen: id } }, illness),
      risk: odds && say(fells(odds[id]) ? "danger" : "death", { chance: percent(odds[id].danger) }),
    })),
  }));
}

const dosesView = (reader: Reader) =>
  reader.unit.state.medicines.map(({ medicine, endsAt }) => ({
    key: keyFor(medicine),
    name: medicine.name,
    img: medicine.img || DEFAULT_IMAGES.medicine,
    about: joined(
      effectsText(medicine.effects.filter(lasts)),
      endsAt === null ? text("MALADY.sheet.stays") : text("MALADY.sheet.ends", { when: reader.due(endsAt) }),
    ),
  }));

export function careView(reader: Reader) {
  const { unit } = reader;
  if (isDead(unit)) return undefined;
  // Only what the reader knows of may bring the choice up, or it would unmask a carrier.
  const ails = !looksWell(unit) || runningCases(reader).length > 0;
  const regimens = ails || unit.state.regimen !== "active" ? regimensView(reader) : [];
  return { regimens, doses: dosesView(reader), alwaysAccepts: unit.state.alwaysAccepts };
}
