import type { Affliction } from "../fields.ts";
import { held } from "./endings.ts";
import type { Prognosis } from "./lifetime.ts";

/** Finds the affliction that another becomes, if its definition is to hand. */
export type FindNext = (key: string) => Affliction | undefined;

/** Of those whom it does not kill, the share that its harm fells. */
const felledShare = ({ death, danger }: Prognosis): number => (death < 1 ? (danger - death) / (1 - death) : 0);

/** Adds to the odds of an affliction the risk of all that it turns into (10.6). `oddsOf` gives a fresh case's own. */
export function withChain(
  first: Affliction,
  own: Prognosis,
  find: FindNext | undefined,
  oddsOf: (next: Affliction) => Prognosis,
): Prognosis {
  if (!own.becomes || !find) return own;
  const links: Prognosis[] = [];
  const keys: string[] = [];
  let key = first.becomes;
  while (key && !keys.includes(key)) {
    const next = find(key);
    if (!next) break;
    keys.push(key);
    links.push(oddsOf(next));
    key = next.becomes;
  }

  const loop = keys.indexOf(key);
  const round = loop < 0 ? 0 : links.slice(loop).reduce((chance, { becomes }) => chance * becomes, 1);
  const whole = { ...own };
  let [reached, felledLater] = [own.becomes, 0];
  for (const [index, odds] of links.entries()) {
    // Each link of a loop is met again and again.
    if (index === loop && round < 1 - 1e-12) reached /= 1 - round;
    for (const chance of ["death", "disabled", "lasting"] as const)
      whole[chance] = held(whole[chance] + reached * odds[chance]);
    felledLater += reached * (odds.danger - odds.death);
    reached *= odds.becomes;
  }
  const spared = (1 - held(whole.death + felledLater)) * (1 - felledShare(own));
  return {
    ...whole,
    danger: Math.max(whole.death, held(1 - spared)),
    laterDeath: whole.death - own.death,
    uncounted: loop < 0 ? reached : 0,
  };
}
