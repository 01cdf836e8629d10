import type english from "../../lang/en/transfer.json";
import { type Problem, sayReason } from "../rules/engine/refusal.ts";
import { type Facts, say, type Translator } from "../rules/engine/labels.ts";

export type Fault = keyof typeof english.MALADY.transfer.fault;

/** A table has rows and columns, numbered as in its spreadsheet. JSON and YAML have entries and fields. */
export interface Place {
  row?: number;
  entry?: number;
  /** The column's letter. */
  column?: string;
  /** The column's header, or the field's name. */
  field?: string;
  /** Which of a list, from 1. */
  item?: number;
}

/** Something to tell the reader of a file: a fault of the file's own, or a problem that the rules found. */
export type Remark = Place & ({ fault: Fault; facts: Facts } | { problem: Problem });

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

function sayPlace({ row, entry, column, field, item }: Place, translator: Translator): string {
  const part = (name: string, facts: Facts) => say(`MALADY.transfer.place.${name}`, facts, translator);
  return [
    row && part("row", { row }),
    entry && part("entry", { entry }),
    column
      ? part(field ? "headedColumn" : "column", { column, field: field ?? "" })
      : field && part("field", { field }),
    item && part("item", { item }),
  ]
    .filter(Boolean)
    .join(", ");
}

export function sayRemark(remark: Remark, translator: Translator): string {
  const cause =
    "fault" in remark
      ? say(`MALADY.transfer.fault.${remark.fault}`, remark.facts, translator)
      : sayReason(remark.problem, translator);
  const field = sayPlace(remark, translator);
  return field ? translator.format("MALADY.refusal.inField", { field, cause }) : cause;
}
