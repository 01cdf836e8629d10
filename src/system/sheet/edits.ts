import { withFeedback } from "../../foundry/commands.ts";
import { savedOf } from "../../foundry/store.ts";
import { read } from "../../rules/engine/refusal.ts";
import { Stats } from "../../rules/skirmish/unit.ts";
import { editedEffects } from "../../ui/effects-editor.ts";
import { changeCounters } from "../play/statuses.ts";
import { Control, type Handlers } from "./control.ts";

function valueOf(at: Control): string | number | boolean {
  const { type, checked, value } = at.element;
  return type === "checkbox" ? checked : type === "text" ? at.number : value;
}

export function editPenalties(at: Control): Promise<unknown> {
  const index = Number(at.ref);
  const effects = editedEffects(savedOf(at.actor).state.lost[index]?.effects ?? [], at.element);
  return at.send({ type: "penalties", index, effects });
}

const EDITS: Handlers = {
  /** Foundry would round or clamp a bad number in silence. */
  stat(at) {
    const change = foundry.utils.expandObject({ [at.element.dataset.field!]: valueOf(at) });
    read(Stats, change);
    return at.actor.update({ system: change });
  },
  wounds(at) {
    // As on a token's bar, a sign makes it a change.
    const count = at.number;
    if (typeof count !== "number" || !/^\s*[-+−]/.test(at.element.value)) return at.send({ type: "setWounds", count });
    return at.send({ type: count < 0 ? "heal" : "wound", count: Math.abs(count) });
  },
  counters: (at) => changeCounters([at.actor], at.ref, { set: at.number }),
  case: (at) => at.send({ type: "adjust", case: at.ref, [at.element.dataset.field!]: valueOf(at) }),
  equipped: ({ item, element }) => item.update({ system: { equipped: element.checked } }),
};

/** Shows what is stored, whether that is what was typed or not. */
function showStored(field: HTMLInputElement): void {
  for (const option of field.querySelectorAll("option")) option.selected = option.defaultSelected;
  if (field.type === "checkbox") field.checked = field.defaultChecked;
  else if (field.type === "text") field.value = field.defaultValue;
}

export async function edit(actor: Actor.Implementation, field: HTMLInputElement): Promise<void> {
  const handler = field.dataset.effect ? editPenalties : EDITS[field.dataset.sets ?? ""];
  if (!handler) return;
  const typed = field.value;
  // An emptied box is no number, and goes back to the stored one. Counters alone can be blank.
  const emptied = field.type === "text" && !typed.trim() && field.dataset.effect !== "counters";
  if (!emptied) await withFeedback((async () => handler(new Control(actor, field)))());
  if (field.value === typed) showStored(field);
}
