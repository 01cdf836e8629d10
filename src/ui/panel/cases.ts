import { ruleSettings } from "../../foundry/settings.ts";
import { caseOdds } from "../../rules/afflictions/prognosis/index.ts";
import { statusIcon } from "../../foundry/icons.ts";
import { placeNameOf } from "../../foundry/places/stored.ts";
import { actorOf } from "../../foundry/world/units.ts";
import { statusOfCase } from "../../rules/afflictions/burden.ts";
import { isContagious } from "../../rules/afflictions/contagion.ts";
import { lasts } from "../../rules/afflictions/effects.ts";
import { fatigueOf, RECOVERED_RATE } from "../../rules/afflictions/reaction.ts";
import { yieldsTo } from "../../rules/afflictions/remedies.ts";
import { caseReport } from "../../rules/afflictions/report.ts";
import { knownCases } from "../../rules/afflictions/secrets.ts";
import { type Case, caseLabel, isRunning } from "../../rules/afflictions/state.ts";
import { healingBase } from "../../rules/afflictions/targets.ts";
import { OUTCOMES, REMEDIES } from "../../rules/afflictions/terms.ts";
import { hasTried, proposalIsWorse } from "../../rules/afflictions/treatment.ts";
import { inFight, isDead } from "../../rules/engine/entity.ts";
import { caseButtons } from "../buttons.ts";
import { rateChart } from "../chart.ts";
import { caseOddsView, outcomeText } from "../odds.ts";
import { effectsText, listText, signed, text } from "../text.ts";
import type { Reader } from "./reader.ts";

function targetsOf({ unit, gm }: Reader, illness: Case) {
  const { courseTarget, healingTarget } = caseReport(unit, illness, gm);
  const working = (parts: Record<string, number>): string =>
    [
      text("MALADY.sheet.case.product", { base: healingBase(unit), rate: illness.healingRate ?? 0 }),
      ...Object.entries(parts)
        .filter(([, change]) => change)
        .map(([part, change]) => `${text(`MALADY.sheet.case.${part}`)} ${signed(change)}`),
      text("MALADY.sheet.case.bounds"),
    ].join(", ");
  const { courseBonus, courseModifier, healingModifier } = illness;
  return [
    { id: "courseTarget", value: courseTarget, working: working({ courseBonus, courseModifier }) },
    { id: "healingTarget", value: healingTarget, working: working({ healingModifier }) },
  ];
}

function numbersOf(reader: Reader, illness: Case) {
  if (illness.affliction.kind !== "course") return [];
  const level = { id: "level", value: illness.level, working: text("MALADY.sheet.case.levelRule") };
  return [level, ...targetsOf(reader, illness)]
    .filter(({ value }) => value !== null)
    .map((number) => ({ ...number, label: text(`MALADY.sheet.case.${number.id}`) }));
}

/** The tests to come, which the patient may know. */
function testsOf(reader: Reader, { affliction: { kind }, testAt, healingAt, phase }: Case): string[] {
  if (phase !== "symptomatic" || isDead(reader.unit)) return [];
  if (kind === "toxify") return [text("MALADY.sheet.case.eachTurn")];
  const key = kind === "poison" && inFight(reader.unit) ? "MALADY.sheet.case.testAtTurn" : "MALADY.sheet.case.test";
  return Object.entries({ [kind]: testAt, healing: healingAt }).flatMap(([step, at]) =>
    at === null ? [] : text(key, { test: text(`MALADY.step.${step}`), when: reader.due(at) }),
  );
}

function tollOf(illness: Case): string {
  const fatigue = fatigueOf(illness);
  const { onset, onWound } = illness.affliction;
  return listText([
    fatigue > 0 && `${text("MALADY.stat.fatigue")} ${signed(fatigue)}`,
    illness.shock !== "none" && text("MALADY.sheet.case.shock", { shock: text(`MALADY.shock.${illness.shock}`) }),
    effectsText([...onset, ...(illness.bites ? onWound : [])].filter(lasts)),
  ]);
}

/** A unit, a region or a place. */
function sourceName(reader: Reader, source: string): string | undefined {
  if (actorOf(source)) return reader.name({ unit: source });
  const [, scene = "", kind, region = ""] = source.split(".");
  return kind === "Region" ? game.scenes.get(scene)?.regions.get(region)?.name : placeNameOf(source);
}

/** All that is the GM's alone. */
function secretsOf(reader: Reader, illness: Case) {
  const { affliction, phase, onsetAt, outcomeAt, wakeAt } = illness;
  const odds = caseOdds(reader.unit, illness, game.time.worldTime, ruleSettings());
  const facts = {
    alias: !illness.diagnosed && reader.name({ case: { ...illness, key: "", name: "", alias: affliction.alias } }),
    source: sourceName(reader, illness.source),
    wakes: wakeAt !== null && reader.due(wakeAt),
    onset: phase === "incubating" && onsetAt !== null && reader.due(onsetAt),
    outcome: outcomeAt !== null && outcomeText(affliction, odds, reader.due(outcomeAt)),
    contagious: isContagious(illness) && text(`MALADY.transmission.${affliction.transmission}`),
    notes: affliction.gmNotes,
  };
  const adjustable = ["healingRate", "level", "courseBonus", "courseModifier", "healingModifier"] as const;
  const applies = (field: string) =>
    illness[field === "level" || field === "healingModifier" ? "level" : "healingRate"] !== null;
  return {
    facts: Object.entries(facts)
      .filter(([, value]) => value)
      .map(([id, value]) => ({ label: text(`MALADY.sheet.case.fact.${id}`), value })),
    odds: !isDead(reader.unit) && caseOddsView(reader.unit, illness),
    fields: adjustable
      .filter(applies)
      .map((id) => ({ id, label: text(`MALADY.sheet.case.${id}`), value: illness[id] })),
    outcomes: OUTCOMES.map((id) => ({ id, label: text(`MALADY.outcome.${id}`), selected: id === affliction.outcome })),
    remedies: REMEDIES.map((id) => ({ id, label: text(`MALADY.remedy.${id}`), weak: !yieldsTo(illness, id) })),
    course: affliction.kind === "course",
    dormant: phase === "dormant",
    wakes: wakeAt !== null,
    dated: outcomeAt !== null,
    inShock: illness.shock !== "none",
    contagious: isContagious(illness),
    item: illness.item,
  };
}

function faceOf(reader: Reader, illness: Case) {
  const named = reader.gm || illness.diagnosed;
  return {
    id: illness.id,
    name: reader.name(caseLabel(illness)),
    // An affliction's own picture would name it.
    img: (named && illness.affliction.img) || statusIcon(statusOfCase(illness) ?? "disease"),
    phase: illness.phase,
    phaseName: text(`MALADY.phase.${illness.phase}`),
    diagnosed: illness.diagnosed,
    hidden: !illness.appeared,
    chart: rateChart(illness, reader.now),
  };
}

function runningView(reader: Reader, illness: Case) {
  const { healingRate, courseBonus, proposedBonus, treatedAt, history } = illness;
  // A physician who has tried can try again in time.
  for (const { physician } of illness.attempts)
    reader.timed(() => hasTried(reader.unit, illness, physician, game.time.worldTime));
  // The chart's axis counts from now.
  if (history.length > 1) for (const { at } of [history[0]!, history.at(-1)!]) reader.due(at);
  return {
    ...faceOf(reader, illness),
    symptoms: (reader.gm || reader.actor.isOwner) && illness.affliction.symptoms,
    rate: healingRate !== null && {
      value: healingRate,
      pips: Array.from({ length: RECOVERED_RATE }, (_, index) => index < healingRate),
      tone: healingRate < 3 ? "m-bad" : healingRate < 5 ? "m-warn" : "m-good",
    },
    numbers: numbersOf(reader, illness),
    tests: testsOf(reader, illness),
    toll: illness.appeared && tollOf(illness),
    care: illness.appeared && {
      bonus: courseBonus && signed(courseBonus),
      treated: treatedAt !== null && reader.past(treatedAt),
      requested: illness.requested,
      proposal: proposedBonus !== null && signed(proposedBonus),
      worse: proposalIsWorse(illness),
    },
    buttons: reader.actor.pack ? [] : caseButtons(reader.actor, illness),
    secrets: reader.gm && secretsOf(reader, illness),
  };
}

export function casesView(reader: Reader) {
  const known = knownCases(reader.unit, reader.gm);
  return {
    running: known.filter(isRunning).map((illness) => runningView(reader, illness)),
    ended: known
      .filter((illness) => !isRunning(illness))
      .map((illness) => ({
        ...faceOf(reader, illness),
        ended: illness.endedAt !== null && reader.past(illness.endedAt),
      }))
      .reverse(),
  };
}
