import { klona } from "klona/json";
import type { Die } from "../../engine/dice.ts";
import { resume } from "../stopped.ts";
import { type Settings, Transaction } from "../../engine/transaction.ts";
import { type Case, State, Stats, type Unit } from "../../skirmish/unit.ts";

/** The numbers of a host that its odds depend on. */
export interface Scores {
  endurance: number;
  will: number;
  courseBonus?: number;
  vigor?: number;
  health?: number;
}

const AVERAGE = Stats.parse({});
const WELL = State.parse({});

export const AVERAGE_SCORES: Readonly<Required<Scores>> = {
  endurance: AVERAGE.attributes.endurance,
  will: AVERAGE.attributes.will,
  courseBonus: 0,
  vigor: AVERAGE.attributes.vigor,
  health: AVERAGE.health,
};

export const unitOf = ({
  endurance,
  will,
  vigor = AVERAGE_SCORES.vigor,
  health = AVERAGE_SCORES.health,
}: Scores): Unit => ({
  id: "host",
  type: "npc",
  stats: { ...AVERAGE, health, pace: "every", attributes: { ...AVERAGE.attributes, endurance, will, vigor } },
  stamina: AVERAGE.stamina.max,
  state: klona(WELL),
  gear: [],
  areas: [],
  hazards: [],
  still: false,
});

/**
 * A copy of a unit to try one case on, outside any fight, with its clock set so that now is 0.
 * Its other cases keep their effects, and stand still.
 */
export function isolate(unit: Unit, illness: Case, now: number): { unit: Unit; illness: Case } {
  const bare = (each: Case): Case => ({ ...each, spreadAt: null, history: [], attempts: [] });
  const frozen = { testAt: Infinity, healingAt: null, outcomeAt: null };
  const others = unit.state.cases.filter(({ id, phase }) => id !== illness.id && phase === "symptomatic");
  const state: State = {
    ...klona({ ...unit.state, cases: [], exposures: [], hazards: [], fights: [] }),
    cases: [...others.map((other) => ({ ...bare(other), ...frozen })), bare(illness)],
    paused: false,
    stoppedAt: unit.state.stoppedAt ?? now,
    heldAt: null,
  };
  resume(state, 0);
  const stats: Stats = { ...unit.stats, pace: "every" };
  return {
    unit: { ...unit, stats, state, hazards: [], still: false, profile: undefined },
    illness: state.cases.at(-1)!,
  };
}

const nothing = (): undefined => undefined;

/** A table on which the real rules play with one unit, which they change in place. */
export class Trial extends Transaction {
  readonly unit: Unit;

  constructor(unit: Unit, at: number, settings: Settings, die: Die = () => 1) {
    super({
      now: at,
      settings,
      die,
      newId: () => "case",
      captives: () => [],
      caseName: (key) => key,
      unit: nothing,
      item: nothing,
      affliction: nothing,
      condition: nothing,
      outbreak: nothing,
      distance: nothing,
    });
    this.unit = unit;
  }

  override find(id: string): Unit | undefined {
    return id === this.unit.id ? this.unit : undefined;
  }
}
