/** Runs jobs one at a time, in order. Foundry has no transactions, so this is what keeps reading and writing together. */
export class Queue {
  #tail: Promise<unknown>;
  #waiting = 0;

  /** Nothing runs until the jobs of an `earlier` queue have ended. */
  constructor(earlier?: Queue) {
    this.#tail = earlier ? earlier.#tail : Promise.resolve();
  }

  get isEmpty(): boolean {
    return this.#waiting === 0;
  }

  add<T>(job: () => Promise<T>): Promise<T> {
    this.#waiting++;
    const result = this.#tail.then(job).finally(() => this.#waiting--);
    this.#tail = result.catch(() => {});
    return result;
  }

  /** Waits for the queue, and for the jobs that its jobs set off. */
  async drained(): Promise<void> {
    while (this.#waiting) await this.#tail;
  }
}
