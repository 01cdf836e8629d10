import * as z from "zod";
import { type Orders, run, runAll } from "../../foundry/commands.ts";
import { refusal } from "../../foundry/messages.ts";
import { ruleSettings } from "../../foundry/settings.ts";
import { makeIndividuals } from "../../foundry/world/groups.ts";
import { faceOf } from "../../foundry/world/sight.ts";
import { tokenOf } from "../../foundry/world/tokens.ts";
import { actorOf, unitOf } from "../../foundry/world/units.ts";
import { skipBringsDeath } from "../../rules/afflictions/afflict.ts";
import { isRunning } from "../../rules/afflictions/state.ts";
import { heldStep } from "../../rules/engine/pace.ts";
import { read } from "../../rules/engine/refusal.ts";
import type { Command } from "../../rules/skirmish/commands/index.ts";
import { valueOf } from "../../rules/skirmish/figures.ts";
import { DIRECTIONS } from "../../rules/skirmish/terms.ts";
import { typedNumber } from "../effects-editor.ts";
import { ask } from "./ask.ts";
import { firstAid, treat } from "./care.ts";
import { sendAll } from "./send.ts";
import { giveToTokens } from "./templates.ts";

// What the buttons do. A refusal rejects, so call these through `withFeedback`.

/** Each unit's uuid, with the step, case or hit that is answered. */
type On = (readonly [unit: string, ref: string])[];

export interface Deed {
  kind: keyof typeof DEEDS;
  on: On;
}

function mustFind(id: string): Actor.Implementation {
  const actor = actorOf(id);
  if (!actor) throw refusal("noUnit");
  return actor;
}

const answers = (on: On, mode: "next" | "day" | "all" | "skip"): Orders =>
  on.map(([unit, step]) => [unit, { type: "resolve", mode, step: step || undefined }]);

/** Every unit given must have a step held. A blank step answers whichever that is. */
export const answerHeld = (on: On, mode: "next" | "day" | "all"): Promise<boolean> => sendAll(answers(on, mode));

const Delay = z.object({ days: z.number().min(1) });

/** Skips as one change. Where that brings a Death outcome, the GM first chooses to postpone it, change it or go on (6.5). */
export async function skip(on: On): Promise<boolean> {
  const now = game.time.worldTime;
  const doomed = on.flatMap(([id]) => {
    const actor = mustFind(id);
    const unit = unitOf(actor);
    return unit.state.cases
      .filter(
        (illness) =>
          isRunning(illness) && skipBringsDeath({ ...unit, state: { ...unit.state, cases: [illness] } }, now),
      )
      .map((illness) => ({ id, ref: illness.id, unit: faceOf(actor).name, affliction: illness.affliction.name }));
  });
  if (!doomed.length) return sendAll(answers(on, "skip"));

  const given = await ask("skip", { doomed }, ["postpone", "cure", "goOn"]);
  if (!given) return false;
  const days = given.button === "postpone" ? read(Delay, { days: typedNumber(given.days ?? "") }).days : 0;
  const change =
    given.button === "cure" ? { outcome: "cured" as const } : { outcomeAt: now + days * ruleSettings().calendar.day };
  if (given.button === "goOn") return runAll(answers(on, "skip")).then(() => true);
  // With its outcome put off, a unit may have another step held, or none.
  const later = on.flatMap(([id]): On => {
    const unit = unitOf(mustFind(id));
    const cases = unit.state.cases.map((illness) =>
      doomed.some(({ ref }) => ref === illness.id) ? { ...illness, ...change } : illness,
    );
    return heldStep({ ...unit, state: { ...unit.state, cases } }, now, ruleSettings()) ? [[id, ""]] : [];
  });
  const changes: Orders = doomed.map(({ id, ref }) => [id, { type: "adjust", case: ref, ...change }]);
  return sendAll([...changes, ...answers(later, "skip")]);
}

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
async function flee(actor: Actor.Implementation, direction: number): Promise<unknown> {
  const placed = tokenOf(actor);
  if (!placed) throw refusal("noToken", { unit: { unit: actor.uuid } });
  const token = placed.parent?.isView ? placed.object : null;
  if (!token) throw new Error(game.i18n.localize("MALADY.button.flee.elsewhere"));
  const [, across = 0, down = 0] = DIRECTIONS[direction - 1] ?? [];
  const squares = clearSquares(token, across, down, valueOf(unitOf(actor), "speed"));
  return run(actor, { type: "flee", direction, squares });
}

const each =
  (command: (ref: string) => Command) =>
  (on: On): Promise<unknown> =>
    sendAll(on.map(([unit, ref]) => [unit, command(ref)]));

const single =
  (act: (unit: string, ref: string) => Promise<unknown>) =>
  async ([[unit, ref] = ["", ""]]: On): Promise<unknown> =>
    act(unit, ref);

export const DEEDS = {
  next: (on: On) => answerHeld(on, "next"),
  day: (on: On) => answerHeld(on, "day"),
  all: (on: On) => answerHeld(on, "all"),
  skip,
  request: each((ref) => ({ type: "request", case: ref })),
  treat: single((unit, ref) => treat(mustFind(unit), ref)),
  firstAid: single((unit) => firstAid(mustFind(unit))),
  accept: each((ref) => ({ type: "accept", case: ref })),
  decline: each((ref) => ({ type: "decline", case: ref })),
  dodge: each((hit) => ({ type: "defend", hit, dodge: true })),
  take: each((hit) => ({ type: "defend", hit, dodge: false })),
  flee: single((unit, face) => flee(mustFind(unit), Number(face))),
  stabilize: each(() => ({ type: "status", status: "stabilized", active: true })),
  pause: each(() => ({ type: "pause", active: true })),
  individual: single((unit) => makeIndividuals([mustFind(unit)])),
  toTokens: single((unit) => giveToTokens(mustFind(unit))),
  resume: each(() => ({ type: "pause", active: false })),
};
