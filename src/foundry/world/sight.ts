import type { Sight, Viewer } from "../../rules/engine/secrets.ts";
import { combatantsOf, tokenOf, tokensOf } from "./tokens.ts";
import { actorOf } from "./units.ts";

const inView = (scene: Scene.Implementation | null): boolean =>
  scene !== null &&
  (scene.active || game.users.some((user) => !user.isGM && user.active && user.viewedScene === scene.id));

/** What the whole table may know of a unit. */
function publicSight(actor: Actor.Implementation): Sight {
  const combatants = combatantsOf(actor);
  if (tokenOf(actor)?.hidden || (combatants.length && combatants.every(({ hidden }) => hidden))) return "hidden";
  if (isPlayers(actor)) return "open";
  return combatants.length || tokensOf(actor).some((token) => !token.hidden && inView(token.parent))
    ? "seen"
    : "hidden";
}

/** A character, or an NPC that a player runs. */
export const isPlayers = (actor: Actor.Implementation): boolean => actor.type === "character" || actor.hasPlayerOwner;

export function sightOf(actor: Actor.Implementation, user?: User.Implementation): Sight {
  if (user && actor.testUserPermission(user, "OWNER")) return "open";
  const sight = publicSight(actor);
  return user && !tokenOf(actor)?.hidden && actor.testUserPermission(user, "OBSERVER") ? "open" : sight;
}

/** One player's view, or with no user the whole table's. It remembers its answers, so make one for each use. */
export function viewerFor(user?: User.Implementation): Viewer {
  const sights = new Map<string, Sight>();
  return {
    owns: (id) => (user && actorOf(id)?.testUserPermission(user, "OWNER")) ?? false,
    sight(id) {
      let sight = sights.get(id);
      if (!sight) {
        const actor = actorOf(id);
        sights.set(id, (sight = actor ? sightOf(actor, user) : "hidden"));
      }
      return sight;
    },
  };
}

const VIDEO = /\.(webm|mp4|m4v|ogv)(\?|$)/i;

/** The name and image that the table knows a unit by: an NPC goes by its token's. */
export function faceOf(actor: Actor.Implementation): { name: string; img: string } {
  const token = actor.type === "npc" || actor.token ? (tokenOf(actor) ?? tokensOf(actor)[0]) : undefined;
  const img = (token ? token.texture.src : actor.img) ?? "";
  // A token can be a video, and the actor's own image could unmask it.
  return { name: token?.name || actor.name, img: VIDEO.test(img) ? "icons/svg/mystery-man.svg" : img };
}
