/** Sorts things by a key, leaving out those that have none. */
export function grouped<T>(all: T[], keyOf: (one: T) => string | null | undefined): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const one of all) {
    const key = keyOf(one);
    if (key && !groups.get(key)?.push(one)) groups.set(key, [one]);
  }
  return groups;
}
