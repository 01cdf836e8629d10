import { Failure, logUnexpected, messageOf, notify, refusal } from "../messages.ts";

export const brokenUnit = (unit: string, error: unknown): string =>
  refusal("brokenUnit", { unit: { unit }, cause: messageOf(error) }).message;

/** Tells the GM of each fault, but not again at every tick for as long as it lasts. */
export class Faults {
  readonly #reported = new Set<string>();

  report(about: string, message: string, cause?: unknown): void {
    if (this.#reported.has(about)) return;
    this.#reported.add(about);
    if (cause) logUnexpected(cause);
    notify(new Failure(message));
  }

  broken(unit: string, error: unknown): void {
    this.report(unit, brokenUnit(unit, error), error);
  }

  unsaved(units: readonly string[]): void {
    for (const unit of units) this.report(unit, refusal("notSaved", { unit: { unit } }).message);
  }

  mended(about: string): void {
    this.#reported.delete(about);
  }
}
