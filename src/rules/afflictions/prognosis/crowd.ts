import type { Ledger, Exits } from "./ledger.ts";
import type { StageTable } from "./stage-table.ts";

/**
 * Shares of a crowd of like patients, in one row for each amount of drain. A row counts its patients twice: first all
 * of them by their worst stage, then those still standing by the hurt that they have taken.
 */
export type Crowd = number[];

/** The arithmetic of the crowds of one case. What befalls them goes in the ledger. */
export class Crowds {
  /** A rough count of the sums done, which bounds the time taken. */
  work = 0;
  readonly #table: StageTable;
  readonly #ledger: Ledger;
  readonly #stages: number;
  readonly #width: number;

  constructor(table: StageTable, ledger: Ledger) {
    this.#table = table;
    this.#ledger = ledger;
    this.#stages = table.stages.length;
    this.#width = this.#stages + table.cells.hurt;
  }

  empty = (): Crowd => Array<number>(this.#width * this.#table.cells.drain).fill(0);

  /** Everybody, as the case stands. */
  whole(): Crowd {
    const crowd = this.empty();
    crowd[this.#table.from.stage - 1] = crowd[this.#stages] = 1;
    return crowd;
  }

  add(to: Crowd, crowd: Crowd, share: number): void {
    for (let cell = 0; cell < to.length; cell++) to[cell]! += crowd[cell]! * share;
    this.work += to.length;
  }

  count(crowd: Crowd): { all: number; standing: number } {
    let [all, standing] = [0, 0];
    for (let row = 0; row < crowd.length; row += this.#width) {
      for (let cell = 0; cell < this.#stages; cell++) all += crowd[row + cell]!;
      for (let cell = this.#stages; cell < this.#width; cell++) standing += crowd[row + cell]!;
    }
    return { all, standing };
  }

  leave(crowd: Crowd, exit: keyof Exits, at: number, share = 1): void {
    const { all, standing } = this.count(crowd);
    this.#ledger.all[exit].add(at, all * share);
    this.#ledger.standing[exit].add(at, standing * share);
  }

  /** Rule 8.4. Returns those who go on. */
  enter(crowd: Crowd, stage: number, at: number): Crowd | undefined {
    const entered = this.#table.stages[stage - 1]!;
    this.#noteWorst(crowd, stage - 1, at);
    if (entered.dies) {
      this.leave(crowd, "death", at);
      return undefined;
    }
    this.#ledger.harm.add(at, this.count(crowd).all * entered.damage);
    this.#hurt(crowd, entered, at);
    const left = entered.deadlyDrain < Infinity ? this.#drain(crowd, entered, at) : crowd;
    if (entered.freezes) this.leave(left, "frozen", at);
    return entered.freezes ? undefined : left;
  }

  #noteWorst(crowd: Crowd, index: number, at: number): void {
    let moved = 0;
    for (let milder = 0; milder < index; milder++) {
      for (let row = 0; row < crowd.length; row += this.#width) {
        moved += crowd[row + milder]!;
        crowd[row + index]! += crowd[row + milder]!;
        crowd[row + milder] = 0;
      }
      this.#ledger.reached[milder + 1]!.add(at, moved);
    }
  }

  #hurt(crowd: Crowd, { hurt, room }: StageTable["stages"][number], at: number): void {
    let felled = 0;
    room.forEach((fells, drain) => {
      const row = drain * this.#width + this.#stages;
      // From the most hurt down, so that nobody is hurt twice.
      for (let had = this.#table.cells.hurt - 1; had >= 0; had--) {
        const share = crowd[row + had]!;
        if (!share) continue;
        crowd[row + had] = 0;
        for (const [more, chance] of hurt)
          if (had + more >= fells) felled += share * chance;
          else crowd[row + Math.min(had + more, this.#table.cells.hurt - 1)]! += share * chance;
        this.work += hurt.length;
      }
    });
    this.#ledger.felled.add(at, felled);
  }

  #drain(crowd: Crowd, { drain, deadlyDrain, room }: StageTable["stages"][number], at: number): Crowd {
    const [left, dead, width] = [this.empty(), this.empty(), this.#width];
    let felled = 0;
    for (let had = 0; had < room.length; had++)
      for (const [more, chance] of drain) {
        const dies = had + more >= deadlyDrain;
        const [to, row] = dies ? [dead, 0] : [left, (had + more) * width];
        const fells = dies ? width : this.#stages + Math.max(0, room[had + more]!);
        for (let cell = 0; cell < width; cell++)
          if (cell < fells) to[row + cell]! += crowd[had * width + cell]! * chance;
          else felled += crowd[had * width + cell]! * chance;
      }
    this.work += crowd.length * drain.length;
    this.#ledger.felled.add(at, felled);
    this.leave(dead, "death", at);
    return left;
  }
}
