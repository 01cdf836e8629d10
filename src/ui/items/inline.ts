import { withFeedback } from "../../foundry/commands.ts";
import { afflictionOf, conditionOf, findAffliction, isItem, worldConditions } from "../../foundry/world/definitions.ts";
import { selectedActors } from "../../foundry/world/units.ts";
import { messageOf } from "../../foundry/messages.ts";
import { spreadsByExposure } from "../../rules/afflictions/definition.ts";
import type { Condition } from "../../rules/afflictions/effects.ts";
import { packId } from "../../rules/engine/pack-id.ts";
import { Refusal, refuse } from "../../rules/engine/refusal.ts";
import { STATUSES, type StatusId, statusNamed } from "../../rules/skirmish/statuses.ts";
import { keyOf } from "../../rules/engine/terms.ts";
import { statusLabel } from "../../rules/engine/labels.ts";
import { signed, text } from "../text.ts";
import { exposeTo, giveItem, giveStatus } from "../play/give.ts";

/** What some text stands for. It is worked out again at each press, as the Item may have been written since. */
interface Offer {
  label: string;
  hint: string;
  give(): Promise<boolean>;
}

const ICONS: Record<string, string> = { afflict: "virus", expose: "biohazard", condition: "circle-plus" };

async function afflictionOffer(verb: string, words: string): Promise<Offer> {
  const item = (await findAffliction(words)) ?? refuse("unknownAffliction", { value: words });
  const { name } = item;
  const affliction = afflictionOf(item)!;
  if (verb === "expose" && !spreadsByExposure(affliction)) refuse("notContagious", { name });
  return {
    label: text(`MALADY.inline.${verb}.label`, { name }),
    hint: text(`MALADY.inline.${verb}.hint`, { name }),
    give: () => (verb === "expose" ? exposeTo(selectedActors(), item) : giveItem(selectedActors(), item)),
  };
}

/** A built-in status, or a home-made condition: the world's own before the compendium's. */
async function findStatus(name: string): Promise<StatusId | Condition | undefined> {
  const key = keyOf(name);
  const found = statusNamed(name) ?? worldConditions().find((condition) => keyOf(condition.name) === key);
  if (found) return found;
  const packed: unknown = await fromUuid(`Compendium.malady.statuses.Item.${packId("statuses", key)}`).catch(
    () => null,
  );
  return isItem(packed) ? conditionOf(packed) : undefined;
}

async function statusOffer(words: string): Promise<Offer> {
  // A name may itself end in a number.
  const whole = await findStatus(words);
  const [, first = words, last] = (!whole && /^(.+?)\s+([+\-−]?\d\S*)$/.exec(words)) || [];
  const status = whole ?? (await findStatus(first)) ?? refuse("noCondition", { value: first });
  const count = last === undefined ? undefined : Number(last.replace("−", "-"));
  if (count !== undefined && (!Number.isInteger(count) || !count)) refuse("notCounters", { value: last ?? "" });
  const counted = typeof status !== "string" || STATUSES[status].counters;
  if (count && !counted) refuse("noCounters", { status: statusLabel(status) });
  const name = typeof status === "string" ? text(`MALADY.status.${status}.name`) : status.name;
  const change = count ?? 1;
  const label = counted ? `${name} ${change < 0 ? signed(change) : change}` : name;
  return {
    label,
    hint: text(`MALADY.inline.condition.${change < 0 ? "takes" : "hint"}`, { label, name, count: -change }),
    give: () => giveStatus(selectedActors(), status, count),
  };
}

async function offerOf(verb: string, words: string): Promise<Offer> {
  if (!words) refuse("buttonForWhat");
  return verb === "condition" ? statusOffer(words) : afflictionOffer(verb, words);
}

/** A link and not a `<button>`, which core disables in a journal that the user cannot edit. */
export async function buttonFor(verb: string, words: string, label: string): Promise<HTMLElement> {
  // A player gets the author's own label as plain text, and no sign of what is behind it.
  if (verb !== "condition" && !game.user.isGM)
    return Object.assign(document.createElement("span"), { textContent: label });
  const offer = await offerOf(verb, words).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    return { label: `/${verb} ${words}`, hint: messageOf(error) };
  });
  const works = "give" in offer;
  const button = Object.assign(document.createElement("a"), { className: "malady-inline", tabIndex: 0 });
  button.setAttribute("role", "button");
  button.classList.toggle("m-broken", !works);
  Object.assign(button.dataset, { verb, words, tooltipText: offer.hint });
  const icon = document.createElement("i");
  icon.className = `fa-solid fa-${works ? ICONS[verb] : "triangle-exclamation"}`;
  icon.setAttribute("aria-hidden", "true");
  button.append(icon, label || offer.label);
  return button;
}

/** It takes no second press until the first is answered. */
export async function press(button: HTMLElement): Promise<void> {
  const { verb = "", words = "" } = button.dataset;
  if (button.ariaBusy === "true" || (verb !== "condition" && !game.user.isGM)) return;
  button.ariaBusy = "true";
  await withFeedback(offerOf(verb, words).then((offer) => offer.give()));
  button.ariaBusy = null;
}
