import { isStatus, STATUSES } from "../rules/skirmish/statuses.ts";
import { redraw, regionChanged, showSide, surroundingsChanged } from "../foundry/world/changes.ts";
import { withFeedback } from "../foundry/commands.ts";
import { allTokens, forgetCombatants, forgetTokens } from "../foundry/world/tokens.ts";
import { refuseInNewerWorld } from "../foundry/settings.ts";
import { isUnit } from "../foundry/store.ts";

// What every client does to keep its own picture of the world true.

function keepCensus(): void {
  const forgetBoth = (): void => (forgetTokens(), forgetCombatants());
  for (const hook of ["createToken", "deleteToken", "createScene", "deleteScene", "deleteActor"] as const)
    Hooks.on(hook, forgetBoth);
  for (const hook of [
    "createCombat",
    "deleteCombat",
    "createCombatant",
    "updateCombatant",
    "deleteCombatant",
  ] as const) {
    Hooks.on(hook, forgetCombatants);
  }
  Hooks.on("updateToken", (_token, changes) => ("actorLink" in changes || "actorId" in changes) && forgetBoth());
  Hooks.on("createActor", forgetCombatants);
}

function keepTokensDrawn(): void {
  Hooks.on("updateActor", (actor) => isUnit(actor) && redraw(actor));
  Hooks.on("createToken", (token) => showSide(token));
  for (const hook of [
    "createItem",
    "updateItem",
    "deleteItem",
    "createActiveEffect",
    "updateActiveEffect",
    "deleteActiveEffect",
  ] as const) {
    Hooks.on(hook, ({ parent }: { parent: unknown }) => surroundingsChanged(parent));
  }
  // Editing a behaviour sends no event to the tokens that are already inside.
  Hooks.on("updateRegionBehavior", ({ parent }) => regionChanged(parent?.tokens ?? []));
  // A linked actor is where its fight has it, or else the active scene.
  const fightChanged = ({ combatants }: Combat.Implementation): void =>
    regionChanged(
      combatants.contents.flatMap(({ token }) => (token?.actorLink && !token.parent?.active ? [token] : [])),
    );
  Hooks.on("updateCombat", (combat, changes) => "round" in changes && combat.round <= 1 && fightChanged(combat));
  Hooks.on("deleteCombat", fightChanged);
  Hooks.on("updateScene", (_scene, changes) => {
    if ("active" in changes) regionChanged(allTokens().filter(({ actorLink }) => actorLink));
  });
  for (const token of allTokens())
    if (isUnit(token.actor) && (token.regions?.size || token.actor.statuses.size)) redraw(token.actor);
}

function guardWrites(): void {
  for (const hook of ["preCreateActor", "preCreateItem", "preCreateToken", "preUpdateRegionBehavior"] as const)
    Hooks.on(hook, refuseInNewerWorld);
  // No stored effect can stand for Dead or Dying, which have causes. It becomes the command that gives the cause.
  Hooks.on("preCreateActiveEffect", ({ parent, statuses }) => {
    const [id] = statuses;
    if (!isUnit(parent) || statuses.size !== 1 || !id || !isStatus(id) || !STATUSES[id].derived) return true;
    void withFeedback(parent.toggleStatusEffect(id, { active: true }));
    return false;
  });
}

export function followWorld(): void {
  keepCensus();
  keepTokensDrawn();
  guardWrites();
}
