// The names that the d20 games give to things. A word that is not here is kept as text.
import { RESISTED } from "../../rules/afflictions/terms.ts";

const words = (text: string): string[] => text.split(/\s+/);

export const CONDITIONS = words(`blinded charmed clumsy concealed confused controlled dazzled deafened doomed drained
  dying encumbered enfeebled exhausted exhaustion fascinated fatigued flat-footed fleeing frightened grabbed grappled
  immobilized incapacitated invisible nauseated off-guard paralyzed petrified poisoned prone quickened restrained
  shaken sickened slowed staggered stunned stupefied unconscious wounded`);

export const DAMAGE_TYPES = [
  ...RESISTED,
  ...words(`bleed bludgeoning blunt chaotic cold electricity evil force good lawful mental necrotic negative piercing
    poison positive psychic radiant sharp slashing sonic spirit thunder vitality void`),
];

/** Enough to tell a line of traits from a line of prose. */
export const TRAITS = words(`alchemical arcane consumable contact curse disease divine drug incapacitation ingested
  inhaled injury magical occult poison primal rare uncommon virulent`);

const NUMBER_WORDS = words("one two three four five six seven eight nine ten eleven twelve");
const NUMERALS = words("i ii iii iv v vi vii viii ix x xi xii");

/** A stage's number in figures, words or Roman numerals. */
export const NUMBER = `(?:\\d{1,2}(?!\\d|d\\d)|(?:${[...NUMBER_WORDS, ...NUMERALS].join("|")})\\b)`;

export const numberOf = (typed: string): number =>
  Number(typed) || Math.max(...[NUMBER_WORDS, NUMERALS].map((list) => list.indexOf(typed.toLowerCase()))) + 1;
