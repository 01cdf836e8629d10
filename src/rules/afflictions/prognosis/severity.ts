import type { Prognosis } from "./lifetime.ts";

/** Mildest first. */
export const SEVERITIES = ["nuisance", "serious", "grave", "deadly"] as const;
export type Severity = (typeof SEVERITIES)[number];

type Weighed = Pick<Prognosis, "death"> &
  Partial<Pick<Prognosis, "danger" | "disabled" | "lasting" | "laysUp" | "becomes">>;

const [SLIGHT, LIKELY_ENOUGH, EVEN] = [0.01, 0.15, 0.5];

/** Only a danger to life is deadly. Being left disabled can be grave, and any other long or lasting harm serious. */
export function severityOf(odds: Weighed): Severity {
  const { death, danger = death, disabled = 0, lasting = 0, laysUp = false, becomes = 0 } = odds;
  if (danger >= EVEN) return "deadly";
  if (danger + disabled >= LIKELY_ENOUGH) return "grave";
  return danger + disabled + becomes >= SLIGHT || lasting >= LIKELY_ENOUGH || laysUp ? "serious" : "nuisance";
}

export const worstSeverity = (severities: readonly Severity[]): Severity =>
  SEVERITIES.findLast((severity) => severities.includes(severity)) ?? "nuisance";
