import { html, type Markup } from "../foundry/apps/html.ts";
import type { Combatant } from "../foundry/documents/combat.ts";
import { CONFIG, game } from "../foundry/globals.ts";
import { shownEffects } from "../foundry/placeable.ts";
import type { Data } from "../objects.ts";
import { effectIcon } from "./board.ts";
import { Panel, iconButton, portrait } from "./panel.ts";

const MOST_ROWS = 100;
const COMMANDS = [
  "startCombat",
  "endCombat",
  "nextTurn",
  "previousTurn",
  "nextRound",
  "previousRound",
  "rollAll",
] as const;
const combatantAt = (element: HTMLElement) => game.combat!.combatants.get(element.closest("li")!.dataset.combatantId)!;

async function toggleDefeated(_event: Event, target: HTMLElement): Promise<void> {
  const combatant = combatantAt(target);
  const active = !combatant.isDefeated;
  await combatant.update({ defeated: active });
  await combatant.actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, { overlay: true, active });
}

function drawRow(combatant: Combatant): Markup {
  const { id, name, img, actor, initiative, isDefeated } = combatant;
  const { isGM } = game.user;
  const current = combatant === game.combat!.combatant;
  return html`<li
    class="combatant ${current && "active"} ${isDefeated && "defeated"}"
    data-combatant-id="${id}"
    aria-current="${String(current)}"
  >
    ${portrait(img, name)}
    <div class="token-name">
      <strong class="name">${name}</strong>
      <div class="token-effects">${shownEffects(actor).map(effectIcon)}</div>
    </div>
    ${isGM && iconButton("toggleDefeated", `${name} is defeated`, "skull", isDefeated, `defeated-${id}`)}
    <input
      type="number"
      id="initiative-${id}"
      aria-label="Initiative of ${name}"
      value="${initiative}"
      ${!isGM && "disabled"}
    />
  </li>`;
}

export class CombatTracker extends Panel {
  static override DEFAULT_OPTIONS: Data = {
    id: "combat",
    watches: ["Combat", "Combatant", "Actor", "Token", "ActiveEffect", "canvas"],
    actions: { toggleDefeated, ...Object.fromEntries(COMMANDS.map((name) => [name, () => game.combat?.[name]()])) },
  };

  get viewed() {
    return game.combat;
  }

  draw(): Markup {
    const { combat, user } = game;
    if (!combat)
      return html`<h2>No fight</h2>
        <p class="hint">Add a token to a fight from its HUD.</p>`;
    const button = (action: string, label: string) =>
      html`<button type="button" class="wide" id="do-${action}" data-action="${action}">${label}</button>`;
    const running = [
      button("nextTurn", "Next turn"),
      iconButton("previousRound", "Previous round", "backward-fast"),
      iconButton("previousTurn", "Previous turn", "backward-step"),
      iconButton("nextRound", "Next round", "forward-fast"),
    ];
    const own = combat.started
      ? running
      : [button("startCombat", "Begin combat"), iconButton("rollAll", "Roll initiative", "dice-d20")];
    const controls = user.isGM
      ? [own, iconButton("endCombat", "End combat", "xmark")]
      : combat.combatant?.isOwner && button("nextTurn", "End turn");
    return html`<h2>${combat.started ? `Round ${combat.round}` : "Not started"}</h2>
      <ol class="combat-tracker scrolls">
        ${combat.turns
          .filter(({ visible }) => visible)
          .slice(0, MOST_ROWS)
          .map(drawRow)}
      </ol>
      <div class="combat-controls">${controls}</div>`;
  }
  override async _onFirstRender(): Promise<void> {
    this.element.addEventListener("change", (event) => {
      const input = event.target as HTMLInputElement;
      void combatantAt(input).update({ initiative: input.value });
    });
  }
}
