import type { Sight, Viewer } from "../../rules/engine/secrets.ts";
import { host } from "../host.ts";
import { copyNumber } from "./copy-numbers.ts";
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
export const isPlayers = (actor: Actor.Implementation): boolean =>
  host.typeOf(actor) === "character" || actor.hasPlayerOwner;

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

/** An NPC goes by its token's name and image. */
const faceToken = (actor: Actor.Implementation): TokenDocument.Implementation | undefined =>
  host.typeOf(actor) === "npc" || actor.token ? (tokenOf(actor) ?? tokensOf(actor)[0]) : undefined;

function showsName({ displayName, disposition, hidden }: TokenDocument.Implementation): boolean {
  const { HOVER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
  return (
    !hidden && disposition !== CONST.TOKEN_DISPOSITIONS.SECRET && (displayName === HOVER || displayName === ALWAYS)
  );
}

/** Whether a user, or with none every player, can read a unit's name on its token, in a tracker or on its sheet. */
export function knowsName(actor: Actor.Implementation, user?: User.Implementation): boolean {
  if ((user && actor.testUserPermission(user, "LIMITED")) || isPlayers(actor)) return true;
  const token = faceToken(actor);
  return combatantsOf(actor).some(({ hidden }) => !hidden) || (token !== undefined && showsName(token));
}

/** The name and image that a user, or with none every player, knows a unit by. */
export function faceFor(actor: Actor.Implementation, user?: User.Implementation): { name: string; img: string } {
  const token = faceToken(actor);
  const img = (token ? token.texture.src : actor.img) ?? "";
  const name = knowsName(actor, user) ? token?.name || actor.name : game.i18n.localize("MALADY.name.unknown");
  const number = actor.token && copyNumber(actor.token);
  return {
    name: number ? game.i18n.format("MALADY.name.numbered", { name, number: String(number) }) : name,
    // A token can be a video, and the actor's own image could unmask it.
    img: VIDEO.test(img) ? "icons/svg/mystery-man.svg" : img,
  };
}

export const faceOf = (actor: Actor.Implementation): { name: string; img: string } => faceFor(actor, game.user);
