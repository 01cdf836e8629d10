/** Mildest first. */
export const SEVERITIES = ["nuisance", "serious", "grave", "deadly"] as const;
export type Severity = (typeof SEVERITIES)[number];

/** The band of a chance of death: under 1%, under 15%, under 50%, or more. */
export const severityOf = ({ death }: { death: number }): Severity =>
  death < 0.01 ? "nuisance" : death < 0.15 ? "serious" : death < 0.5 ? "grave" : "deadly";
