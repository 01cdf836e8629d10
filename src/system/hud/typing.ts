/** A number is sent once the keys have rested this long, so that 12 is one change and one card. */
const PAUSE_MS = 400;
/** A slower digit still belongs to the same number, and corrects what was sent. */
const SAME_NUMBER_MS = 1200;

/** Joins the digits that are typed at one thing into a number. */
export class TypedNumber {
  #last?: { subject: string; digits: string; at: number };
  #unsent?: () => void;
  #timer?: ReturnType<typeof setTimeout>;

  type(subject: string, { key, timeStamp }: KeyboardEvent, send: (count: number) => void): void {
    if (this.#last?.subject !== subject || timeStamp - this.#last.at > SAME_NUMBER_MS) this.end();
    const digits = (this.#last?.digits ?? "") + key;
    this.#last = { subject, digits, at: timeStamp };
    this.#unsent = () => send(Number(digits));
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#send(), PAUSE_MS);
  }

  /** Sends what waits, and says whether anything did. The next digit starts a new number. */
  end(): boolean {
    this.#last = undefined;
    return this.#send();
  }

  #send(): boolean {
    const unsent = this.#unsent;
    this.#unsent = undefined;
    unsent?.();
    return unsent !== undefined;
  }
}
