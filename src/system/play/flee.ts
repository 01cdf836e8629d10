import { run } from "../../foundry/commands.ts";
import { refusal } from "../../foundry/messages.ts";
import { tokenOf } from "../../foundry/world/tokens.ts";
import { unitOf } from "../../foundry/world/units.ts";
import { valueOf } from "../../rules/skirmish/figures.ts";
import { DIRECTIONS } from "../../rules/skirmish/terms.ts";

/** How many squares a token can go one way before a wall or the scene's edge. */
function clearSquares(token: Token.Implementation, across: number, down: number, most: number): number {
  const { size, sceneRect } = token.scene.dimensions;
  // Stored positions are used, as a moving token's own are animated.
  const { x, y, width, height } = token.document._source;
  const at = (squares: number) => ({
    x: x + (width / 2 + across * squares) * size,
    y: y + (height / 2 + down * squares) * size,
  });
  const inside = (centre: number, half: number, start: number, length: number): boolean =>
    centre - half >= start && centre + half <= start + length;
  for (let squares = 0; squares < most; squares++) {
    const next = at(squares + 1);
    const fits =
      (!across || inside(next.x, (width * size) / 2, sceneRect.x, sceneRect.width)) &&
      (!down || inside(next.y, (height * size) / 2, sceneRect.y, sceneRect.height));
    if (!fits || token.checkCollision(next, { origin: at(squares), type: "move", mode: "any" })) return squares;
  }
  return most;
}

/** Makes the move that Fear rolled. Walls are only known on the scene in view. */
export async function flee(actor: Actor.Implementation, direction: number): Promise<unknown> {
  const placed = tokenOf(actor);
  if (!placed) throw refusal("noToken", { unit: { unit: actor.uuid } });
  const token = placed.parent?.isView ? placed.object : null;
  if (!token) throw new Error(game.i18n.localize("MALADY.button.flee.elsewhere"));
  const [, across = 0, down = 0] = DIRECTIONS[direction - 1] ?? [];
  const squares = clearSquares(token, across, down, valueOf(unitOf(actor), "speed"));
  return run(actor, { type: "flee", direction, squares });
}
