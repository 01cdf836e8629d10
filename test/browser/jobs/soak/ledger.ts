// An audit is arithmetic on what the clients sent and were told. It shares no code with the rules.

/** How many times an act may have taken effect, by what its sender was told. */
export const ALLOWED = { done: [1], refused: [0], unknown: [0, 1] };

export const count = (acts, ...outcomes: string[]): number =>
  acts.filter(({ outcome }) => outcomes.includes(outcome)).length;
export const range = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, more) => from + more);

/** `start` is the world before any act, and `before` and `after` lie on either side of the burst. */
export function faultsOf(scenario, burst): string[] {
  const faults = burst.acts.flatMap(({ id, kind, error }) => (error ? `act ${id} (${kind}) threw ${error}` : []));
  const expect = (what: string, got: number, ...allowed: number[]): void => {
    if (!allowed.includes(got)) faults.push(`${what}: ${got}, not ${allowed.join(" or ")}`);
  };
  scenario.audit({ ...burst, expect });
  return faults;
}
