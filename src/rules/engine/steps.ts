/** The order of steps that are due at the same moment (6.3). Counters fall between `turn` and `poison`. */
export const STEP_ORDER = [
  "contagion",
  "hazard",
  "turn",
  "poison",
  "wake",
  "onset",
  "course",
  "healing",
  "injuryHealing",
  "outcome",
  "stage",
  "trauma",
  "medicine",
  // Stands in for a secret step that is held only because an advance ran out of steps (6.10).
  "backlog",
] as const;
export type StepKind = (typeof STEP_ORDER)[number];

/** The steps that a pace can hold. The rest just happen. */
// prettier-ignore
export const HOLDABLE = [
  "contagion", "turn", "poison", "course", "healing", "injuryHealing", "outcome", "stage", "backlog",
] as const;

export const RANK = Object.fromEntries(STEP_ORDER.map((kind, rank) => [kind, rank])) as Record<StepKind, number>;

/** Something that the clock brings. */
export interface Step<Subject = unknown> {
  kind: StepKind;
  at: number;
  /** Its place in the list that it belongs to, such as the cases or the exposures. */
  index: number;
  case?: Subject;
}

/** The sooner of a step and a candidate. A full tie goes to the first. */
export function earlier<Subject>(
  best: Step<Subject> | undefined,
  kind: StepKind,
  at: number | null,
  index = 0,
  subject?: Subject,
): Step<Subject> | undefined {
  if (at === null || (best && (best.at < at || (best.at === at && RANK[best.kind] <= RANK[kind])))) return best;
  return { kind, at, index, case: subject };
}
