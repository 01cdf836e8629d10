import { statusIcon } from "../../foundry/icons.ts";
import { savedOf } from "../../foundry/store.ts";
import { unitOf } from "../../foundry/world/units.ts";
import { type Condition, keyFor } from "../../rules/afflictions/effects.ts";
import { isStatus, STATUS_IDS, STATUSES } from "../../rules/skirmish/statuses.ts";
import { effectsText, text } from "../../ui/text.ts";
import { conditionIcon, iconsOf } from "../icons.ts";
import { worldConditions } from "../items/read.ts";

// How the HUD's status icons look.

const GROUPS = ["condition", "effect", "affliction", "injury"] as const;

/** The world's home-made conditions and the unit's own copies, by id. */
export const homeMade = (actor: Actor.Implementation): Map<string, Condition> =>
  new Map([...savedOf(actor).state.conditions, ...worldConditions()].map((one) => [keyFor(one), one]));

function describe(id: string, condition?: Condition): { name: string; rule: string; keys: string } {
  if (condition) return { name: condition.name, rule: effectsText(condition.effects), keys: "counters" };
  const { counters, lasting } = isStatus(id) ? STATUSES[id] : {};
  const keys = lasting ? "lasting" : counters ? "counters" : id === "dismemberment" ? id : "toggle";
  return { name: text(`MALADY.status.${id}.name`), rule: text(`MALADY.status.${id}.rule`), keys };
}

const iconsIn = (hud: HTMLElement): HTMLElement[] => [
  ...hud.querySelectorAll<HTMLElement>(".effect-control[data-status-id]"),
];

function newIcon(id: string): HTMLElement {
  const icon = Object.assign(document.createElement("img"), { className: "effect-control malady-control" });
  icon.dataset.statusId = id;
  return icon;
}

function heading(group: string): HTMLElement {
  const textContent = text(`MALADY.hud.group.${group}`);
  return Object.assign(document.createElement("div"), { className: "malady-hud-group malady-control", textContent });
}

/** Sorts the icons under headings, and adds those that core lacks. Each stays the palette's child, where modules look for it. */
export function arrange(hud: HTMLElement, actor: Actor.Implementation): void {
  const others = new Map(iconsIn(hud).map((icon) => [icon.dataset.statusId, icon]));
  const take = (id: string): HTMLElement => {
    const icon = others.get(id) ?? newIcon(id);
    others.delete(id);
    return icon;
  };
  const section = (group: string, icons: HTMLElement[]) => (icons.length ? [heading(group), ...icons] : []);
  const builtIn = GROUPS.flatMap((group) =>
    section(group, STATUS_IDS.filter((id) => STATUSES[id].group === group).map(take)),
  );
  const own = section("homeMade", [...homeMade(actor).keys()].filter((id) => !isStatus(id)).map(take));
  hud.querySelector(".status-effects")?.prepend(...builtIn, ...own, ...section("others", [...others.values()]));
}

/** Shows on each icon whether the unit has that status, and with how many counters. */
export function light(hud: HTMLElement, actor: Actor.Implementation): void {
  const counts = new Map(iconsOf(unitOf(actor)).map(({ id, count }) => [id, count]));
  const conditions = homeMade(actor);
  for (const icon of iconsIn(hud)) {
    const id = icon.dataset.statusId ?? "";
    const condition = isStatus(id) ? undefined : conditions.get(id);
    if (!condition && !isStatus(id)) continue;
    const count = counts.get(id);
    const { name, rule, keys } = describe(id, condition);
    const label = count ? `${name} ${count}` : name;
    const src = condition ? conditionIcon(condition.img, count) : statusIcon(id, count);
    const ariaPressed = String(count !== undefined);
    const look = [label, src, ariaPressed, rule].join();
    if (icon.dataset.malady === look) continue;
    icon.classList.toggle("active", count !== undefined);
    if (icon.getAttribute("src") !== src) icon.setAttribute("src", src);
    Object.assign(icon, { role: "button", tabIndex: 0, alt: label, ariaPressed });
    const tooltipText = text("MALADY.hud.tooltip", { label, rule, keys: text(`MALADY.hud.keys.${keys}`) });
    // Core prefers `tooltipText`. Monk's Little Details labels the icon from `tooltip`, which it reads as HTML.
    Object.assign(icon.dataset, { malady: look, tooltipText, tooltip: foundry.utils.escapeHTML(name) });
  }
}
