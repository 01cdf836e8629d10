import { effectText, listText, signed, text } from "../../ui/text.ts";
import type { Part } from "./tolls.ts";

function partText({ symptom, effect, condition }: Part): string {
  if (symptom?.kind === "fatigue") return text("MALADY.addon.symptom.fatigue", { change: signed(-symptom.penalty) });
  if (symptom?.kind === "drain") return text("MALADY.addon.symptom.drain", { change: signed(-symptom.amount) });
  if (symptom?.kind === "shock") return text(`MALADY.addon.symptom.${symptom.shock}`);
  return effect ? effectText(effect) : [condition?.name, condition?.value].filter(Boolean).join(" ");
}

export const partsText = (parts: readonly Part[]): string => listText(parts.map(partText));

export const byHand = ({ parts }: { parts: readonly Part[] }): Part[] => parts.filter(({ applied }) => !applied);
