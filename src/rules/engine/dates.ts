/** Every stored time is named `at`, or ends in `At`. */
const isTime = (key: string): boolean => key === "at" || key.endsWith("At");

/** Moves every stored time in a unit's state, for a change of date (6.6). */
export function redate(state: object, seconds: number): void {
  const fields = state as Record<string, unknown>;
  for (const [key, value] of Object.entries(fields)) {
    if (typeof value === "number" && isTime(key)) fields[key] = value + seconds;
    else if (typeof value === "object" && value !== null) redate(value, seconds);
  }
}
