import { placeNameOf } from "../../foundry/places/stored.ts";
import { ruleSettings } from "../../foundry/settings.ts";
import { rulesTime } from "../../foundry/world/dates.ts";
import { actorOf } from "../../foundry/world/units.ts";
import { isContagious } from "../../rules/afflictions/contagion.ts";
import type { Stage } from "../../rules/afflictions/fields.ts";
import { caseOdds } from "../../rules/afflictions/prognosis/index.ts";
import { yieldsTo } from "../../rules/afflictions/remedies.ts";
import type { Case } from "../../rules/afflictions/state.ts";
import { takesBonus } from "../../rules/afflictions/treatment.ts";
import { isPoisonKind } from "../../rules/afflictions/definition.ts";
import { OUTCOMES, REMEDIES } from "../../rules/afflictions/terms.ts";
import { isDead } from "../../rules/engine/entity.ts";
import { cureText } from "../diagnosis.ts";
import { caseOddsView, outcomeText } from "../odds.ts";
import { effectText, joined, listText, text } from "../text.ts";
import type { Reader } from "./reader.ts";

const say = (key: string, facts = {}): string => text(`MALADY.sheet.case.${key}`, facts);

/** A patient, a region or a place. */
function sourceName(reader: Reader, source: string): string | undefined {
  if (actorOf(source)) return reader.name({ unit: source });
  const [, scene = "", kind, region = ""] = source.split(".");
  return kind === "Region" ? game.scenes.get(scene)?.regions.get(region)?.name : placeNameOf(source);
}

export const conditionsOf = (conditions: readonly Stage["conditions"][number][]): string[] =>
  conditions.map(({ name, value }) => (value === null ? name : `${name} ${value}`));

function stageText({ dies, symptoms, harm, drain, effects, conditions, length }: Stage): string {
  if (dies) return say("stageKills");
  const toll = listText([
    ...harm.map(({ dice, type }) => say("harm", { dice, type }).trim()),
    drain && say("drain", { amount: drain }),
    ...effects.map(effectText),
    ...conditionsOf(conditions),
  ]);
  return joined(symptoms, toll, length) || say("stageIdle");
}

function relapseText(reader: Reader, { affliction: { relapse }, relapsed, phase, wakeAt }: Case): string {
  if (relapsed && phase === "dormant" && wakeAt !== null) return reader.due(wakeAt);
  return relapse.after && say("mayRelapse", relapse);
}

function fieldsOf(illness: Case) {
  const [rated, levelled, aided] = [illness.healingRate !== null, illness.level !== null, takesBonus(illness)];
  const applies = {
    healingRate: rated,
    level: levelled,
    courseBonus: aided,
    courseModifier: aided,
    healingModifier: levelled,
  };
  return (Object.keys(applies) as (keyof typeof applies)[])
    .filter((id) => applies[id])
    .map((id) => ({ id, label: say(id), value: illness[id] }));
}

/** All of a case that is the GM's alone. */
export function secretsOf(reader: Reader, illness: Case) {
  const { affliction, phase, onsetAt, outcomeAt, wakeAt, relapsed, successes } = illness;
  const odds = () => caseOdds(reader.unit, illness, rulesTime(), ruleSettings());
  const facts = {
    alias: !illness.diagnosed && reader.name({ case: { ...illness, key: "", name: "", alias: affliction.alias } }),
    source: sourceName(reader, illness.source),
    wakes: wakeAt !== null && !relapsed && reader.due(wakeAt),
    onset: phase === "incubating" && onsetAt !== null && reader.due(onsetAt),
    outcome: outcomeAt !== null && outcomeText(affliction, odds(), reader.due(outcomeAt)),
    successes: affliction.successes > 1 && say("successes", { count: successes, needed: affliction.successes }),
    relapse: relapseText(reader, illness),
    cure: cureText(illness),
    contagious: isContagious(illness) && text(`MALADY.transmission.${affliction.transmission}`),
    notes: affliction.gmNotes,
  };
  return {
    facts: Object.entries(facts)
      .filter(([, value]) => value)
      .map(([id, value]) => ({ label: say(`fact.${id}`), value })),
    odds: !isDead(reader.unit) && caseOddsView(reader.unit, illness),
    stages: affliction.stages.map((stage, index) => ({
      number: index + 1,
      text: stageText(stage),
      present: index + 1 === illness.stage,
    })),
    fields: fieldsOf(illness),
    outcomes: OUTCOMES.map((id) => ({ id, label: text(`MALADY.outcome.${id}`), selected: id === affliction.outcome })),
    remedies: REMEDIES.map((id) => ({ id, label: text(`MALADY.remedy.${id}`), weak: !yieldsTo(illness, id) })),
    cure: affliction.cure.name,
    hasOutcome: !isPoisonKind(affliction),
    dormant: phase === "dormant",
    wakes: wakeAt !== null,
    dated: outcomeAt !== null,
    inShock: illness.shock !== "none",
    contagious: isContagious(illness),
    item: illness.item,
  };
}
