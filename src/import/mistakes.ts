import type english from "../../lang/en/transfer.json";
import { fieldLabel, type Problem, sayReason } from "../rules/engine/refusal.ts";
import { type Facts, say, type Translator } from "../rules/engine/labels.ts";
import { spaced } from "./names.ts";

export type Fault = keyof typeof english.MALADY.transfer.fault;

/** A table has rows and columns, numbered as in its spreadsheet. JSON and YAML have entries and fields. */
export interface Place {
  row?: number;
  entry?: number;
  /** The column's letter. */
  column?: string;
  /** The column's header, or the field's name. */
  field?: string;
  /** The way in from there, by the rules' own names. They are shown as labels. */
  path?: (string | number)[];
}

/** Something to tell the reader of a file: a fault of the file's own, or a problem that the rules found. */
export type Remark = Place & {
  /** The field that could not be read, or that a misspelt heading was meant for. */
  about?: string;
} & ({ fault: Fault; facts: Facts } | { problem: Problem });

/** Stops the reading of a value or, where nothing catches it sooner, of the file. */
export class Unreadable extends Error {
  readonly remark: Remark;

  constructor(fault: Fault, facts: Facts = {}, place: Place = {}) {
    super(fault);
    this.remark = { ...place, fault, facts };
  }
}

export function remarkOf(error: unknown): Remark {
  if (error instanceof Unreadable) return error.remark;
  throw error;
}

export const excerpt = (text: string): string => (text.length > 60 ? `${text.slice(0, 60)}…` : text);

export const doubled = (name: string, line: number): Unreadable =>
  new Unreadable("doubledOnLine", { value: excerpt(name), line });

function sayPlace({ row, entry, column, field, path = [] }: Place, translator: Translator): string {
  const part = (name: string, facts: Facts) => say(`MALADY.transfer.place.${name}`, facts, translator);
  return [
    row && part("row", { row }),
    entry && part("entry", { entry }),
    column
      ? part(field ? "headedColumn" : "column", { column, field: field ?? "" })
      : field && part("field", { field }),
    typeof path[0] === "number" && part("item", { item: path[0] + 1 }),
    fieldLabel(path.slice(typeof path[0] === "number" ? 1 : 0), translator),
  ]
    .filter(Boolean)
    .join(", ");
}

function sayCause(remark: Remark, translator: Translator): string {
  if ("fault" in remark) {
    const facts = { ...remark.facts, field: remark.about ? fieldLabel([remark.about], translator) : "" };
    return say(`MALADY.transfer.fault.${remark.fault}`, facts, translator);
  }
  // The importer takes "body fluid" for `bodyFluid`, so that is what it offers.
  const { choices } = remark.problem.facts;
  const facts = { ...remark.problem.facts, ...(typeof choices === "string" && { choices: spaced(choices) }) };
  return sayReason({ ...remark.problem, facts }, translator);
}

export function sayRemark(remark: Remark, translator: Translator): string {
  const [field, cause] = [sayPlace(remark, translator), sayCause(remark, translator)];
  return field ? translator.format("MALADY.refusal.inField", { field, cause }) : cause;
}
