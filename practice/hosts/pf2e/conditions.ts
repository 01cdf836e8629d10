import type { Source } from "../../objects.ts";
import { titled } from "../host.ts";

export const PACK = "conditionitems";

/** The selectors to which each condition gives a status penalty of its value, or of 1 if it has none. */
export const PENALTIES: Record<string, string[]> = {
  clumsy: ["dex-based"],
  drained: ["con-based"],
  enfeebled: ["str-based"],
  fatigued: ["saving-throw"],
  frightened: ["all"],
  sickened: ["all"],
  stupefied: ["int-based", "wis-based", "cha-based"],
};

const VALUED = "clumsy doomed drained dying enfeebled frightened sickened slowed stunned stupefied wounded".split(" ");
const UNVALUED = `blinded confused controlled dazzled deafened fascinated fatigued fleeing grabbed immobilized off-guard
  paralyzed petrified prone restrained unconscious`.split(/\s+/);

export const CONDITION_SLUGS = [...VALUED, ...UNVALUED];

/** The entries of the conditions' compendium. Their ids are not pf2e's, so look a condition up by its slug. */
export const CONDITIONS: Source[] = CONDITION_SLUGS.map((slug) => ({
  _id: slug.replace("-", "").padEnd(16, "0"),
  name: titled(slug),
  type: "condition",
  img: `icons/svg/${slug}.svg`,
  system: { slug, value: { isValued: VALUED.includes(slug), value: VALUED.includes(slug) ? 1 : null } },
}));

export const uuidOf = ({ _id }: Source): string => `Compendium.pf2e.${PACK}.Item.${_id}`;

export function conditionSource(slug: string, value?: number): Source {
  const found = CONDITIONS[CONDITION_SLUGS.indexOf(slug)];
  if (!found) throw new Error(`pf2e has no condition "${slug}"`);
  const source = { ...structuredClone(found), _stats: { compendiumSource: uuidOf(found) } } as Source;
  if (value && VALUED.includes(slug)) source.system = { slug, value: { isValued: true, value } };
  return source;
}
