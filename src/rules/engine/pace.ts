import { type Entity, nextStep, type Span, stepId, type StepOf } from "./entity.ts";
import { refuse } from "./refusal.ts";
import { HOLDABLE, type Step } from "./steps.ts";
import { isOneOf, type Pace } from "./terms.ts";
import type { Settings } from "./transaction.ts";

export const paceOf = (entity: Entity, settings: Settings): Pace =>
  entity.rules.pace(entity) || settings.pace[entity.type];

export const canWait = ({ rules }: Entity, step: Step): boolean =>
  isOneOf(HOLDABLE, step.kind) && !rules.neverWaits(step);

/** Whether a due step waits for an answer. Under `once`, an entity that is held stays so until nothing is overdue (6.4). */
export function waits(entity: Entity, step: Step, settings: Settings): boolean {
  const { overrun, heldAt } = entity.state;
  const pace = paceOf(entity, settings);
  return overrun || ((pace === "ask" || (pace === "once" && heldAt !== null)) && canWait(entity, step));
}

export function heldStep<Self extends Entity>(entity: Self, now: number, settings: Settings): StepOf<Self> | undefined {
  const step = nextStep(entity);
  if (!step || step.at > now || !waits(entity, step, settings)) return undefined;
  return isOneOf(HOLDABLE, step.kind) ? step : ({ kind: "backlog", at: step.at, index: 0 } as StepOf<Self>);
}

/** The next step of any of these. Refused while one of them waits for an answer, as the clock would run on past it. */
export function nextHappening<Self extends Entity>(
  entities: readonly Self[],
  now: number,
  settings: Settings,
): { unit: Self; step: StepOf<Self> } | undefined {
  let first: { unit: Self; step: StepOf<Self> } | undefined;
  for (const unit of entities) {
    if (heldStep(unit, now, settings)) refuse("answerFirst", { unit: { unit: unit.id } });
    const step = nextStep(unit);
    if (step && step.at > now && step.at < (first?.step.at ?? Infinity)) first = { unit, step };
  }
  return first;
}

/** The span of world time in which the clock has nothing to do for an entity. */
export function quietSpan(entity: Entity, settings: Settings): Span {
  const { state } = entity;
  if (state.stoppedAt !== null)
    return { from: -Infinity, until: entity.rules.standsStill(entity) ? Infinity : -Infinity };
  const held = heldStep(entity, Infinity, settings);
  const announced = held && state.heldStep === stepId(entity, held);
  const beats = entity.rules.betweenBeats(entity);
  return {
    from: Math.max(state.heldAt ?? -Infinity, beats.from),
    until: Math.min(announced ? Infinity : (nextStep(entity)?.at ?? Infinity), beats.until),
  };
}
