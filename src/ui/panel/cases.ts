import { statusIcon } from "../../foundry/icons.ts";
import { rulesTime } from "../../foundry/world/dates.ts";
import { statusOfCase, symptomsOf } from "../../rules/afflictions/burden.ts";
import { symptomText } from "../../rules/afflictions/cases.ts";
import { fatigueOf, RECOVERED_RATE } from "../../rules/afflictions/reaction.ts";
import { knownCases } from "../../rules/afflictions/secrets.ts";
import { type Case, caseLabel, isRunning } from "../../rules/afflictions/state.ts";
import { hasTried, isTreatable, proposalIsWorse } from "../../rules/afflictions/treatment.ts";
import { caseButtons } from "../buttons.ts";
import { rateChart } from "../chart.ts";
import { diagnosisOf, loadingMedicines } from "../diagnosis.ts";
import { effectText, joined, listText, signed, text } from "../text.ts";
import { runningCases } from "./folds.ts";
import { refreshPanels } from "./live.ts";
import type { Reader } from "./reader.ts";
import { rollsOf } from "./rolls.ts";
import { conditionsOf, secretsOf } from "./secrets.ts";

const say = (key: string, facts = {}): string => text(`MALADY.sheet.case.${key}`, facts);

/** Named conditions are always written out, as the game may not know them. */
function tollOf(illness: Case): string {
  const { shock, drain, effects, conditions } = symptomsOf(illness);
  const fatigue = fatigueOf(illness);
  return listText([
    fatigue > 0 && `${text("MALADY.stat.fatigue")} ${signed(fatigue)}`,
    shock !== "none" && say("shock", { shock: text(`MALADY.shock.${shock}`) }),
    ...effects.map(effectText),
    ...conditionsOf(conditions),
    drain > 0 && say("drain", { amount: drain }),
  ]);
}

/** How many stages there are is the GM's secret. */
function stageText({ gm }: Reader, { affliction: { stages }, stage, phase }: Case): string | false {
  return (
    phase === "symptomatic" && stages.length > 0 && say(gm ? "stageOf" : "stage", { stage, stages: stages.length })
  );
}

function faceOf(reader: Reader, illness: Case) {
  const named = reader.gm || illness.diagnosed;
  const awaited = illness.relapsed && illness.phase === "dormant";
  return {
    id: illness.id,
    name: reader.name(caseLabel(illness)),
    // An affliction's own picture would name it.
    img: (named && illness.affliction.img) || statusIcon(statusOfCase(illness) ?? "disease"),
    phaseName: awaited ? say("relapseToCome") : text(`MALADY.phase.${illness.phase}`),
    diagnosed: illness.diagnosed,
    hidden: !illness.appeared,
  };
}

function foldedView(reader: Reader, illness: Case) {
  const face = faceOf(reader, illness);
  const { healingRate, proposedBonus } = illness;
  const rate = healingRate !== null && `${say("healingRate")} ${healingRate}`;
  const proposal = proposedBonus !== null && say("proposal", { bonus: signed(proposedBonus) });
  return { ...face, folded: true, brief: joined(face.phaseName, stageText(reader, illness), rate, proposal) };
}

function careOf(reader: Reader, illness: Case) {
  const { courseBonus, proposedBonus, treatedAt } = illness;
  // A physician who has tried can try again in time.
  for (const { physician } of illness.attempts)
    reader.timed(() => hasTried(reader.unit, illness, physician, rulesTime()));
  return {
    bonus: courseBonus && signed(courseBonus),
    treated: treatedAt !== null && reader.past(treatedAt),
    untreated: treatedAt === null && !courseBonus && isTreatable(illness),
    requested: illness.requested,
    proposal: proposedBonus !== null && signed(proposedBonus),
    worse: proposalIsWorse(illness),
  };
}

function openView(reader: Reader, illness: Case) {
  const { healingRate, history, level } = illness;
  // The chart's axis counts from now.
  if (history.length > 1) for (const { at } of [history[0]!, history.at(-1)!]) reader.due(at);
  if (illness.diagnosed) void loadingMedicines()?.then(() => refreshPanels());
  return {
    ...faceOf(reader, illness),
    stage: stageText(reader, illness),
    symptoms: (reader.gm || reader.actor.isOwner) && symptomText(illness),
    rate: healingRate !== null && {
      value: healingRate,
      pips: Array.from({ length: RECOVERED_RATE }, (_, index) => index < healingRate),
      tone: healingRate < 3 ? "m-bad" : healingRate < 5 ? "m-warn" : "m-good",
    },
    level: level !== null && { value: level },
    rolls: rollsOf(reader, illness),
    toll: illness.appeared && tollOf(illness),
    diagnosis: diagnosisOf(reader.unit, illness),
    care: illness.appeared && careOf(reader, illness),
    chart: rateChart(illness, reader.now),
    buttons: reader.actor.pack ? [] : caseButtons(reader.actor, illness),
    secrets: reader.gm && secretsOf(reader, illness),
  };
}

export function casesView(reader: Reader) {
  const running = runningCases(reader);
  return {
    running: running.map(({ illness, open }) => (open ? openView : foldedView)(reader, illness)),
    ended: knownCases(reader.unit, reader.gm)
      .filter((illness) => !isRunning(illness))
      .map((illness) => ({
        ...faceOf(reader, illness),
        chart: rateChart(illness, reader.now),
        ended: illness.endedAt !== null && reader.past(illness.endedAt),
      }))
      .reverse(),
  };
}
