import { onSurroundings } from "../foundry/world/changes.ts";
import { withFeedback } from "../foundry/commands.ts";
import { worldConditions } from "../foundry/world/definitions.ts";
import { conditionIcon, iconsOf, statusIcon } from "../foundry/icons.ts";
import { isUnit, savedOf } from "../foundry/store.ts";
import { unitOf } from "../foundry/world/units.ts";
import type { Condition } from "../rules/afflictions/effects.ts";
import { isStatus, STATUSES } from "../rules/skirmish/statuses.ts";
import { keyOf } from "../rules/engine/terms.ts";
import { countOf, isSet } from "../rules/skirmish/unit.ts";
import { changeCounters, setStatus } from "../ui/play/statuses.ts";
import { effectText, text } from "../ui/text.ts";
import { open } from "../ui/windows.ts";

// Core's HUD toggles stored effects. Ours are counters and causes, so its icons are lit and answered from here.

const ICON = ".effect-control[data-malady]";
const GM_WINDOWS = { damage: "fa-solid fa-burst", expose: "fa-solid fa-biohazard" };

type Gesture = "add" | "remove" | "lasting" | number;

let showing: { element: HTMLElement; hud: { object?: Token.Implementation | null } } | undefined;
const bound = new WeakSet<HTMLElement>();

function actorShown(): Actor.Implementation | undefined {
  const actor = showing?.element.isConnected && showing.hud.object?.actor;
  return isUnit(actor) ? actor : undefined;
}

/** The world's home-made conditions and the unit's own copies, by id. */
const homeMade = (actor: Actor.Implementation): Map<string, Condition> =>
  new Map([...savedOf(actor).state.conditions, ...worldConditions()].map((one) => [keyOf(one.name), one]));

function describe(id: string, condition?: Condition): { name: string; rule: string; keys: string } {
  if (condition) return { name: condition.name, rule: condition.effects.map(effectText).join(", "), keys: "counters" };
  const { counters, lasting } = isStatus(id) ? STATUSES[id] : {};
  const keys = lasting ? "lasting" : counters ? "counters" : id === "dismemberment" ? id : "toggle";
  return { name: text(`MALADY.status.${id}.name`), rule: text(`MALADY.status.${id}.rule`), keys };
}

function light(): void {
  const actor = actorShown();
  if (!actor || !showing) return;
  const counts = new Map(iconsOf(unitOf(actor)).map(({ id, count }) => [id, count]));
  const conditions = homeMade(actor);
  for (const icon of showing.element.querySelectorAll<HTMLElement>(".effect-control[data-status-id]")) {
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
    Object.assign(icon.dataset, { malady: look, tooltipText });
    delete icon.dataset.tooltip;
  }
}

async function answer(actor: Actor.Implementation, id: string, gesture: Gesture): Promise<unknown> {
  const { state } = savedOf(actor);
  const rule = isStatus(id) ? STATUSES[id] : undefined;
  if (!rule || rule.counters) {
    const status = (!rule && homeMade(actor).get(id)) || id;
    if (typeof gesture === "number")
      return gesture !== countOf(state, id) && changeCounters([actor], status, { set: gesture });
    if (gesture === "lasting" && rule?.lasting && isStatus(id)) return setStatus([actor], id, !isSet(state, id));
    if (gesture !== "remove") return changeCounters([actor], status, { change: 1 });
    if (countOf(state, id)) return changeCounters([actor], status, { change: -1 });
    if (!rule?.lasting && !isStored(actor, id)) return undefined;
  }
  if (!isStatus(id)) return undefined;
  const lit = iconsOf(unitOf(actor)).some((icon) => icon.id === id);
  const wanted = typeof gesture === "number" ? gesture > 0 : gesture !== "remove" && (!lit || id === "dismemberment");
  if (!wanted && isStored(actor, id)) return actor.toggleStatusEffect(id, { active: false });
  return (wanted || lit) && setStatus([actor], id, wanted);
}

/** Whether another module's effect gives the status. */
const isStored = (actor: Actor.Implementation, id: string): boolean =>
  actor.effects.some(({ statuses }) => statuses.has(id));

function take(event: Event, icon: HTMLElement | null | undefined, gesture: Gesture | undefined): void {
  const actor = actorShown();
  if (!icon || !actor) return;
  event.preventDefault();
  event.stopPropagation();
  if (gesture !== undefined) void withFeedback(answer(actor, icon.dataset.statusId ?? "", gesture));
}

const iconAt = ({ target }: Event): HTMLElement | null => (target as Element).closest?.<HTMLElement>(ICON);

const KEYS: Record<string, Gesture> = { Enter: "add", " ": "add", "+": "add", "-": "remove", Delete: "remove" };

/** A key counts for the icon under the pointer, else for the one in focus. It then never reaches the hotbar. */
function keyPressed(event: KeyboardEvent): void {
  const { key, target, ctrlKey, metaKey, altKey, shiftKey, repeat } = event;
  if (!actorShown() || ctrlKey || metaKey || altKey) return;
  if ((target as HTMLElement).isContentEditable || (target as Element).matches?.("input, textarea, select")) return;
  if (/^\d$/.test(key)) {
    const hovered = showing?.element.querySelector<HTMLElement>(`${ICON}:hover`);
    take(event, hovered ?? iconAt(event), repeat ? undefined : Number(key));
  } else if (Object.hasOwn(KEYS, key)) take(event, iconAt(event), shiftKey && key === "Enter" ? "lasting" : KEYS[key]);
}

function bind(element: HTMLElement): void {
  if (bound.has(element)) return;
  bound.add(element);
  element.addEventListener("click", (event) => take(event, iconAt(event), event.shiftKey ? "lasting" : "add"), true);
  element.addEventListener("contextmenu", (event) => take(event, iconAt(event), "remove"), true);
  // Core may take a right click from either event.
  element.addEventListener("auxclick", (event) => take(event, iconAt(event), undefined), true);
}

function addControls(element: HTMLElement, actor: Actor.Implementation): void {
  for (const old of element.querySelectorAll(".malady-control")) old.remove();
  for (const id of homeMade(actor).keys()) {
    const icon = Object.assign(document.createElement("img"), { className: "effect-control malady-control" });
    icon.dataset.statusId = id;
    if (!isStatus(id)) element.querySelector(".status-effects")?.append(icon);
  }
  for (const [name, icon] of game.user.isGM ? Object.entries(GM_WINDOWS) : []) {
    const label = text(`MALADY.selected.${name}.title`);
    const button = Object.assign(document.createElement("button"), {
      type: "button",
      className: "control-icon malady-control",
      ariaLabel: label,
      innerHTML: `<i class="${icon}" aria-hidden="true"></i>`,
      onclick: () => withFeedback(open(name)),
    });
    button.dataset.tooltipText = label;
    element.querySelector(".col.left")?.append(button);
  }
}

export function registerHud(): void {
  Hooks.on("renderTokenHUD", (hud, element) => {
    showing = { hud, element };
    const actor = hud.object?.actor;
    if (!isUnit(actor)) return;
    bind(element);
    addControls(element, actor);
    light();
  });
  const changed = (actor: Actor.Implementation): void => {
    if (actor === actorShown()) light();
  };
  Hooks.on("updateActor", changed);
  onSurroundings(changed);
  window.addEventListener("keydown", keyPressed, true);
}
