import { CAST, FIGHTERS, GIVEN, HOUR } from "./plan.ts";

// What must be true after a burst, by arithmetic on what the clients sent and were told. It shares no code with the rules.

const counted = ({ counters }, id: string): number => counters.find((row) => row.id === id)?.count ?? 0;
const levelOf = ({ cases }): number => cases[0].level;

/** How many times an act may have taken effect, by what its sender was told. */
const ALLOWED = { done: [1], refused: [0], unknown: [0, 1] };
const count = (acts, ...outcomes: string[]): number => acts.filter(({ outcome }) => outcomes.includes(outcome)).length;

/** `start` is the world before any act, and `before` and `after` lie on either side of the burst. */
export function audit({ units, start, before, after, acts }): string[] {
  const faults = acts.flatMap(({ id, kind, error }) => (error ? `act ${id} (${kind}) threw ${error}` : []));
  const expect = (what: string, got: number, ...allowed: number[]): void => {
    if (!allowed.includes(got)) faults.push(`${what}: ${got}, not ${allowed.join(" or ")}`);
  };
  const cards = after.cards.filter(({ audience, repeated }) => !repeated && audience !== "player");
  const whole = cards.every(({ rest }) => !rest.length);
  const undone = new Set();
  const ofKind = (kind: string) => acts.filter((act) => act.kind === kind);

  CAST.forEach(({ name, held }, unit) => {
    const [first, last, now] = [start, before, after].map(({ reports }) => reports[unit].state);
    const lines = cards.flatMap((card) => card.lines).filter((line) => line.unit === units[unit]);
    const mine = (kind: string) => ofKind(kind).filter((act) => act.units.includes(unit));

    const beats = unit < FIGHTERS ? after.round - start.round : Math.floor((after.time - start.time) / 6);
    expect(`${name}'s counters fallen`, counted(first, "slow") - counted(now, "slow"), beats);

    for (const status of GIVEN) {
      const gained = (state): number => counted(state, status) - counted(state, "slow");
      const total = gained(now) - gained(last);
      let explained = 0;
      for (const { id, amount, outcome } of mine("give").filter((act) => act.status === status)) {
        const kept = Math.floor(total / amount) % 3;
        const told = lines.filter(
          ({ kind, facts }) =>
            kind === "countersGained" &&
            facts.to - facts.from === amount &&
            JSON.stringify(facts.status).includes(status),
        );
        const struck = told.filter((line) => line.undone);
        for (const line of struck) undone.add(line.change);
        expect(`gift ${id} to ${name} (${outcome}) applied`, kept + struck.length, ...ALLOWED[outcome]);
        expect(`gift ${id} to ${name} told`, told.length - struck.length, kept);
        explained += kept * amount;
      }
      expect(`${name}'s ${status} from nowhere`, total - explained, 0);
    }

    for (const { id, outcome } of mine("roll")) {
      const told = lines.filter(({ kind, roll }) => kind.startsWith("roll") && roll.target === id);
      expect(`roll ${id} of ${name} (${outcome}) told`, told.length, ...ALLOWED[outcome]);
    }

    const tests = lines.filter(({ roll }) => roll?.faces === 100);
    const standing = tests.filter((line) => !line.undone);
    const made = levelOf(last) - levelOf(now);
    expect(`${name}'s tests told twice`, standing.length - new Set(standing.map(({ at }) => at)).size, 0);
    if (whole) expect(`${name}'s tests told`, standing.length, made);
    const hours = (now.cases[0].healingAt - first.cases[0].healingAt) / HOUR;
    expect(
      `${name}'s tests made`,
      levelOf(first) - levelOf(now),
      held ? hours : Math.floor((after.time - start.time) / HOUR),
    );
    if (!held) return;
    const [sure, unsure] = [count(mine("resolve"), "done"), count(mine("resolve"), "unknown")];
    expect(`${name}'s tests answered`, tests.length, ...Array.from({ length: unsure + 1 }, (_, more) => sure + more));
    for (const line of tests) if (line.undone) undone.add(line.change);
  });

  const undos = count(ofKind("undo"), "done", "unknown");
  if (undone.size > undos) faults.push(`${undone.size} commands were undone by ${undos} undos`);
  return faults;
}
