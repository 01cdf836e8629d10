import { messageOf, notify, refusal } from "../messages.ts";

const reported = new Set<string>();

/** Tells the GM of a fault, but not again at every tick for as long as it lasts. */
export function reportOnce(about: string, message: string): void {
  if (!reported.has(about)) notify(new Error(message));
  reported.add(about);
}

export const brokenUnit = (unit: string, error: unknown): string =>
  refusal("brokenUnit", { unit: { unit }, cause: messageOf(error) }).message;

export const reportBroken = (unit: string, error: unknown): void => reportOnce(unit, brokenUnit(unit, error));

export const reportUnsaved = (unit: string): void => reportOnce(unit, refusal("notSaved", { unit: { unit } }).message);

export const mended = (about: string): void => void reported.delete(about);
