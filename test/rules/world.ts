import { readAffliction } from "../../src/rules/afflictions/definition.ts";
import type { Condition, Medicine } from "../../src/rules/afflictions/effects.ts";
import type { Affliction } from "../../src/rules/afflictions/fields.ts";
import type { Outbreak } from "../../src/rules/afflictions/patient.ts";
import type { OddsSettings } from "../../src/rules/afflictions/prognosis/trial.ts";
import type { Sender } from "../../src/rules/engine/command.ts";
import type { Die } from "../../src/rules/engine/dice.ts";
import { EARTH } from "../../src/rules/engine/duration.ts";
import type { GameEvent } from "../../src/rules/engine/events.ts";
import type { Fight } from "../../src/rules/engine/fights.ts";
import { playOrders, playTime } from "../../src/rules/engine/play.ts";
import { ROUND } from "../../src/rules/engine/terms.ts";
import type { Move, Result } from "../../src/rules/engine/transaction.ts";
import { makeUnit } from "../../src/rules/skirmish/body.ts";
import { COMMANDS } from "../../src/rules/skirmish/commands/index.ts";
import { bondsOf } from "../../src/rules/skirmish/consequences.ts";
import { Action, Gear, isAction, type Usable } from "../../src/rules/skirmish/items.ts";
import { report } from "../../src/rules/skirmish/report.ts";
import { specimen } from "../../src/rules/skirmish/specimen.ts";
import { State, Stats, type Unit, type World } from "../../src/rules/skirmish/unit.ts";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type * as z from "zod";

export const [MINUTE, HOUR, DAY, YEAR] = [60, 3600, 86_400, 365 * 86_400];

export const GM: Sender = { gm: true, owns: () => true };
export const playerOf = (...units: string[]): Sender => ({ gm: false, owns: (id) => units.includes(id) });

export function seededDie(seed: number): Die {
  const generator = xoroshiro128plus(seed);
  // The first numbers from neighbouring seeds are alike.
  generator.jump();
  return (faces) => uniformInt(generator, 1, faces);
}

export type UnitSpec = z.input<typeof Stats> & Partial<Pick<Unit, "type" | "areas" | "hazards" | "still">>;

export function aUnit(id: string, spec: UnitSpec = {}): Unit {
  const { type = "character", areas = [], hazards = [], still = false } = spec;
  const stats = Stats.parse(spec);
  return makeUnit({ id, type, stats, stamina: stats.stamina.value, state: State.parse({}), areas, hazards, still });
}

/**
 * A host for the rules, in memory. Each act takes the dice that it must roll, in order, as "d100=35 d8=7", and throws
 * on one more or fewer. With a seed, an act that is given no dice rolls its own.
 */
export class TestWorld implements World {
  now = 0;
  commands = COMMANDS;
  settings: OddsSettings = {
    specimen,
    checkDice: { count: 1, faces: 20, plus: 0 },
    damagePerWound: 5,
    pace: { character: "ask", npc: "once" },
    calendar: EARTH,
  };
  readonly units = new Map<string, Unit>();
  readonly afflictions = new Map<string, Affliction>();
  readonly medicines = new Map<string, Medicine>();
  readonly conditions = new Map<string, Condition>();
  readonly outbreaks = new Map<string, Outbreak>();
  fights: Fight[] = [];
  /** The distance between any two units. */
  squares: number | undefined;
  /** What the last act changed, told and moved. */
  changed: string[] = [];
  events: GameEvent[] = [];
  moves: Move[] = [];
  readonly #items = new Map<string, Usable>();
  readonly #captives = new Map<string, Set<string>>();
  readonly #places: Map<string, number>;
  readonly #seeded?: Die;
  #fixed: string[] = [];
  #ids = 0;

  constructor(units: Record<string, UnitSpec>, seed?: number) {
    for (const [id, spec] of Object.entries(units)) this.units.set(id, aUnit(id, spec));
    this.#places = new Map(Object.keys(units).map((id, place) => [id, place]));
    if (seed !== undefined) this.#seeded = seededDie(seed);
  }

  die: Die = (faces) => {
    const next = this.#fixed.shift();
    if (!next && this.#seeded) return this.#seeded(faces);
    if (!next?.startsWith(`d${faces}=`)) throw new Error(`Rolled a d${faces} where ${next ?? "no die"} was expected`);
    return Number(next.split("=")[1]);
  };

  newId = () => `id${++this.#ids}`;
  unit = (id: string) => this.units.get(id);
  place = (id: string) => this.#places.get(id) ?? 0;
  captives = (id: string) => this.#captives.get(id) ?? [];
  item = (unit: string, id: string) => this.#items.get(`${unit}/${id}`);
  affliction = (uuid: string) => this.afflictions.get(uuid);
  medicine = (ref: string) => this.medicines.get(ref);
  condition = (id: string) => this.conditions.get(id);
  distance = () => this.squares;
  caseName = (key: string) => key[0]!.toUpperCase() + key.slice(1);

  outbreak(unit: string, key: string) {
    const outbreak = this.outbreaks.get(key);
    return outbreak?.members.includes(unit) ? outbreak : undefined;
  }

  state = (id: string) => this.units.get(id)!.state;
  report = (id: string, gm = true) => report(this.units.get(id)!, this.now, this.settings, gm);
  /** The kinds of the last act's events. */
  told = () => this.events.map(({ kind }) => kind);

  /** Changes a unit outside the rules, as its sheet or its token would. */
  edit(id: string, { stats, ...rest }: Partial<Omit<Unit, "stats">> & { stats?: Partial<Stats> }, dice = "") {
    const unit = this.units.get(id)!;
    this.units.set(id, { ...unit, ...rest, stats: { ...unit.stats, ...stats } });
    return this.advance(0, dice);
  }

  /** Defines an affliction Item, whose uuid is its name. */
  define(definition: { name: string }): string {
    const affliction = readAffliction(definition);
    this.afflictions.set(definition.name, affliction).set(affliction.key, affliction);
    return definition.name;
  }

  /** Gives a unit an action or a piece of gear, whose id is its name. */
  giveAction = (id: string, action: z.input<typeof Action>) => this.#give(id, Action.parse(action));
  giveGear = (id: string, gear: z.input<typeof Gear>) => this.#give(id, Gear.parse(gear));

  #give(id: string, item: Usable): void {
    this.#items.set(`${id}/${item.name}`, item);
    if (!isAction(item)) this.edit(id, { gear: [...this.units.get(id)!.gear, item] });
  }

  run(units: string | string[], command: unknown, dice = "", sender = GM) {
    return this.#play(dice, () => playOrders(this, [{ units: [units].flat(), command }], sender, this.fights));
  }

  advance(seconds: number, dice = "", moved: string[] = []) {
    this.now += seconds;
    const passage = { units: this.units.keys(), fights: this.fights, moved: new Set(moved) };
    return this.#play(dice, () => playTime(this, passage));
  }

  fight(order: string[], dice = "", id = "fight") {
    this.fights.push({ id, round: 1, order, ended: 0, started: 1 });
    return this.advance(0, dice, [id]);
  }

  nextTurn(dice = "", fight = this.fights[0]!) {
    if (fight.started === fight.order.length) return this.nextRound(dice, fight);
    fight.ended = fight.started++;
    return this.advance(0, dice, [fight.id]);
  }

  nextRound(dice = "", fight = this.fights[0]!) {
    Object.assign(fight, { round: fight.round + 1, ended: 0, started: 1 });
    return this.advance(ROUND, dice, [fight.id]);
  }

  endFight(dice = "", fight = this.fights[0]!) {
    this.fights = this.fights.filter((other) => other !== fight);
    return this.advance(0, dice);
  }

  #play(dice: string, job: () => Result<Unit>): GameEvent[] {
    this.#fixed = dice.split(" ").filter(Boolean);
    const { units, events, moves, faults } = job();
    if (faults[0]) throw faults[0].error;
    if (this.#fixed.length) throw new Error(`Did not roll ${this.#fixed.join(" ")}`);
    for (const unit of units) {
      for (const { source } of bondsOf(this.state(unit.id))) this.#captives.get(source)?.delete(unit.id);
      for (const { source } of bondsOf(unit.state))
        this.#captives.set(source, new Set(this.#captives.get(source)).add(unit.id));
      this.units.set(unit.id, { ...unit });
    }
    Object.assign(this, { changed: units.map(({ id }) => id), events, moves });
    return events;
  }
}

export const aWorld = (units: Record<string, UnitSpec> = { a: {} }, seed?: number) => new TestWorld(units, seed);
