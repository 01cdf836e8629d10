import type { Entity } from "./entity.ts";
import { movedRows, type MoveTime } from "./rows.ts";

function moveTimes(entity: Entity, move: MoveTime): void {
  entity.state.fights = movedRows(entity.state.fights, move, "joinedAt");
  entity.rules.moveTimes(entity, move);
}

/** Stops a clock, if that makes any difference. An actor with nothing to come is left unchanged. */
export function stop(entity: Entity, now: number): void {
  if (entity.state.stoppedAt === null) entity.rules.moveTimes(entity, (time) => ((entity.state.stoppedAt = now), time));
}

/** Starts a stopped clock, so that all that was due is as far off as it was. Serves pauses, copies, imports and revivals. */
export function resume(entity: Entity, now: number): void {
  const { stoppedAt } = entity.state;
  if (stoppedAt === null) return;
  moveTimes(entity, (time) => time + now - stoppedAt);
  entity.state.stoppedAt = null;
}

/** Readies a copy to leave its actor: for a file, a compendium or a new token. */
export function detach(entity: Entity, now: number): void {
  entity.rules.detach(entity);
  stop(entity, now);
  Object.assign(entity.state, { fights: [], heldStep: "", heldAt: null, overrun: false });
}
