import type * as z from "zod";
import type english from "../../../lang/en/refusals.json";
import { type Facts, say, type Translator } from "./labels.ts";

export type Reason = keyof typeof english.MALADY.refusal;

/** One mistake in some input, and where it is. */
export interface Problem {
  path: (string | number)[];
  reason: Reason;
  facts: Facts;
}

/** The rules' "no". Nothing has changed when one is thrown. */
export class Refusal extends Error {
  override name = "Refusal";
  readonly problems: Problem[];

  constructor(problems: Problem[]) {
    super(problems.map(({ path, reason }) => [...path, reason].join(".")).join(", "));
    this.problems = problems;
  }
}

export function refuse(reason: Reason, facts: Facts = {}): never {
  throw new Refusal([{ path: [], reason, facts }]);
}

/** The mistake alone, for a place that already shows which field it is in. */
export const sayReason = ({ reason, facts }: Problem, translator: Translator): string =>
  say(`MALADY.refusal.${reason}`, facts, translator);

/** Where the language file may name a field. */
const labelKeys = (id: string): string[] => [
  `MALADY.field.${id}`,
  `MALADY.item.field.${id}.label`,
  `MALADY.stat.${id}`,
];

function labelOf(id: string, translator: Translator): string {
  const key = labelKeys(id).find((one) => translator.format(one) !== one);
  if (key) return translator.format(key);
  const words = id.replace(/(?<=[a-z])(?=[A-Z])/g, " ").toLowerCase();
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** A path as people read it: "Traumas 2, Duration". */
export const fieldLabel = (path: Problem["path"], translator: Translator): string =>
  path
    .map((part, at) => (typeof part === "number" ? ` ${part + 1}` : `${at ? ", " : ""}${labelOf(part, translator)}`))
    .join("")
    .trim();

export const sayProblem = (problem: Problem, translator: Translator): string =>
  problem.path.length
    ? translator.format("MALADY.refusal.inField", {
        field: fieldLabel(problem.path, translator),
        cause: sayReason(problem, translator),
      })
    : sayReason(problem, translator);

export function complain(
  context: z.RefinementCtx,
  reason: Reason,
  facts: Facts = {},
  path: Problem["path"] = [],
): void {
  context.addIssue({ code: "custom", path, params: { reason, facts } });
}

const excerpt = (value: unknown): string =>
  (typeof value === "string" ? value : String(JSON.stringify(value))).slice(0, 60);

function causeOf(issue: z.core.$ZodIssue): Omit<Problem, "path"> {
  const value = excerpt(issue.input);
  switch (issue.code) {
    case "custom":
      return issue.params as Omit<Problem, "path">;
    case "unrecognized_keys":
      return { reason: "unknownField", facts: { value: excerpt(issue.keys.join(", ")) } };
    case "invalid_value":
      if (issue.input === undefined) return { reason: "missing", facts: {} };
      return { reason: "notOneOf", facts: { value, choices: issue.values.filter(Boolean).join(", ") } };
    case "too_big":
      return {
        reason: typeof issue.input === "number" ? "tooBig" : "tooLong",
        facts: { value, limit: Number(issue.maximum) },
      };
    case "too_small":
      return {
        reason: typeof issue.input === "number" ? "tooSmall" : "missing",
        facts: { value, limit: Number(issue.minimum) },
      };
    case "invalid_type":
      return {
        reason: issue.input === undefined || issue.input === "" ? "missing" : (EXPECTED[issue.expected] ?? "notValid"),
        facts: { value },
      };
    default:
      return { reason: "notValid", facts: { value } };
  }
}

const EXPECTED: Record<string, Reason> = {
  int: "notWhole",
  number: "notNumber",
  string: "notText",
  boolean: "notYesOrNo",
  array: "notList",
  object: "notFields",
};

/** Checks input against a schema, refusing it with every mistake found. */
export function read<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = schema.safeParse(input, { reportInput: true });
  if (result.success) return result.data;
  throw new Refusal(result.error.issues.map((issue) => ({ path: issue.path as Problem["path"], ...causeOf(issue) })));
}
