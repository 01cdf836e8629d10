import Papa from "papaparse";
import { unguard } from "./guard.ts";
import { checkRows } from "./limits.ts";
import { excerpt, Unreadable } from "./mistakes.ts";
import { columnNamed } from "./names.ts";
import { columnsUnder, type Heading, type Remarks, type Row } from "./rows.ts";

const DELIMITERS = ["\t", ",", ";", "|"];
/** Excel's own line, which it does not count as a row. */
const SEP_LINE = /^"?sep=([,;|\t])"?[,;\t ]*(?:\r\n?|\n)/i;
const MOST_TITLE_ROWS = 20;
const MOST_COLUMNS = 1000;
/** A cell of the line drawn under a header, as in Markdown. */
const RULED = /^(?::?[-=]{2,}:?|:-:?|-:)?$/;

interface Line {
  row: number;
  cells: string[];
  /** The column in which a quote is broken. */
  broken?: number;
}

export interface Header {
  text: string;
  delimiter: string;
  row: number;
  /** How many fields it names. */
  known: number;
  /** One of them is the name or the key. */
  named: boolean;
  /** It could be no line of YAML, whose comments and lists may name fields too. */
  certain: boolean;
}

const letterOf = (index: number): string =>
  (index < 26 ? "" : letterOf(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

/** The parser takes a quote for text unless it starts its cell. */
function withoutPadding(text: string, delimiter: string): string {
  const edge = `[${delimiter}\\r\\n]`;
  const quoted = new RegExp(`(^|${edge})[ \\u00a0]*("[^"]*(?:""[^"]*)*")[ \\u00a0]*(?=${edge}|$)`, "g");
  return text.replace(quoted, "$1$2");
}

/** Visits each row that has something in it, until `visit` returns true. */
function eachLine(text: string, delimiter: string, visit: (line: Line) => boolean): void {
  let row = 0;
  Papa.parse<string[]>(`${withoutPadding(text, delimiter)}\n`, {
    delimiter,
    // Splitting at LF reads a file that mixes it with CRLF, as cells are trimmed.
    newline: /\r\n?|\n/.exec(text)?.[0] === "\r" ? "\r" : "\n",
    step({ data, errors }, parser) {
      row++;
      const cells = data.map(unguard);
      const stray = errors.length ? data.findIndex((cell) => cell.includes('"')) : -1;
      const unclosed = errors.every(({ code }) => code === "MissingQuotes");
      const broken = errors.length ? (unclosed || stray < 0 ? data.length - 1 : stray) : undefined;
      if ((errors.length || cells.some(Boolean)) && visit({ row, cells, broken })) parser.abort();
    },
  });
}

/** The row near the top that names the most fields, and the delimiter that makes it so. */
export function findHeader(whole: string): Header | undefined {
  const [sepLine = "", stated] = SEP_LINE.exec(whole) ?? [];
  const text = whole.slice(sepLine.length);
  let best: Header | undefined;
  for (const delimiter of stated ? [stated] : DELIMITERS) {
    let seen = 0;
    eachLine(text.slice(0, 100_000), delimiter, ({ row, cells }) => {
      const fields = new Set(cells.flatMap((cell) => columnNamed(cell)?.field ?? []));
      const known = fields.size;
      const named = fields.has("name") || fields.has("key");
      const certain = known > 1 && named && !/:\s|^#\s/.test(cells[0]!);
      if (known > (best?.known ?? 0)) best = { text, delimiter, row, known, named, certain };
      return ++seen > MOST_TITLE_ROWS;
    });
  }
  return best;
}

export function readTable(header: Header | undefined, remarks: Remarks, skipUnknown: boolean): Row[] {
  if (!header) throw new Unreadable("noHeader");
  let headings: string[] = [];
  let columns: (Heading & { index: number })[] = [];
  const lines: Line[] = [];
  eachLine(header.text, header.delimiter, (line) => {
    const { row, cells, broken } = line;
    if (broken !== undefined) throw new Unreadable("brokenQuote", {}, { row, column: letterOf(broken) });
    if (row < header.row) remarks.notes.push({ row, fault: "title", facts: { value: excerpt(cells.find(Boolean)!) } });
    else if (row === header.row) {
      headings = cells;
      columns = cells.flatMap((text, index) =>
        text ? [{ text, index, place: { row, column: letterOf(index) } }] : [],
      );
      if (columns.length > MOST_COLUMNS) throw new Unreadable("tooManyColumns", { limit: MOST_COLUMNS }, { row });
    } else if (header.known > 1 && columns.every(({ text, index }) => text === cells[index]))
      remarks.notes.push({ row, fault: "headerAgain", facts: {} });
    else if (!cells.every((cell) => RULED.test(cell))) checkRows(lines.push(line));
    return false;
  });
  const fields = columnsUnder(columns, remarks, skipUnknown);
  if (!header.named) throw new Unreadable("noName", {}, { row: header.row });
  const used = columns.flatMap((column, at) => (fields[at] ? [{ ...column, ...fields[at] }] : []));

  return lines.map(({ row, cells }) => {
    const stray = cells.findIndex((cell, index) => cell && !headings[index]);
    return {
      place: { row },
      cells: used.map(({ field, part, index, text, place }) => ({
        field,
        part,
        value: cells[index] ?? "",
        place: { ...place, row, field: text },
      })),
      mistakes:
        stray < 0
          ? []
          : [{ row, column: letterOf(stray), fault: "noHeading", facts: { value: excerpt(cells[stray]!) } }],
    };
  });
}
