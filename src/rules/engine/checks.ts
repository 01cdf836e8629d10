import { heldTarget, type Level, levelOf, type Roll, rollFormula, type Test } from "./dice.ts";
import type { Transaction } from "./transaction.ts";

export const rollCheck = ({ world }: Transaction, modifier: number, target?: number): Roll => ({
  ...rollFormula(world.die, world.settings.checkDice, modifier),
  target,
});

export const meets = (roll: Roll | undefined): boolean =>
  roll !== undefined && roll.total >= (roll.target ?? -Infinity);

/** A check whose result the GM gave, from dice on the real table. */
export const givenCheck = (faces: number, target: number, level: Level): Test => ({
  faces,
  results: [],
  modifier: 0,
  total: 0,
  target,
  level,
  given: true,
});

/** Rule 1.4. */
export function rollTest(tx: Transaction, unheld: number): Test {
  const target = heldTarget(unheld);
  const given = tx.takeGiven("test");
  if (given && "level" in given) return givenCheck(100, target, given.level);
  const face = tx.world.die(100);
  return { faces: 100, results: [face], modifier: 0, total: face, target, level: levelOf(face, target) };
}

/** Whether a chance in a hundred comes up. A certainty rolls no die. */
export const comesUp = ({ world }: Transaction, chance: number): boolean => chance >= 100 || world.die(100) <= chance;
