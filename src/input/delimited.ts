// csv-parse reads the cells. Where it refuses some lines, it is given them one row at a time, so that a bad row costs no other.
import { CsvError, type Options, parse } from 'csv-parse/sync';
import { withoutTextMark } from '../model/text-mark.js';
import type { Cells } from './columns.js';
import { MAX_ROW_CHARS, MAX_ROW_LINES, TOO_LONG } from './limits.js';

/** No line holds a carriage return, so this separator leaves each line whole. */
export const NO_SEPARATOR = '\r';
export const NEVER_CLOSED = 'a quote (") is opened and never closed';

/** RFC 4180 first, and then what people type: spaces round a quoted cell, `12" Pizza` and `"Joe's" Diner`. */
const DIALECTS: Options[] = [{}, { relax_quotes: true, trim: true }, { relax_quotes: true, ltrim: true }];

const BATCH_LINES = 200;

export interface DelimitedRow extends Cells {
  /** Set where a quoted cell runs over several lines. */
  lines?: string[];
}

const hasOddQuotes = (text: string): boolean => text.split('"').length % 2 === 0;

/** The cells of one row, or `null` if a quote is left open. */
function cellsOf(text: string, delimiter: string): string[] | null {
  if (!text.includes('"')) return text.split(delimiter);
  for (const dialect of DIALECTS) {
    try {
      const [cells = [], more] = parse(text, { delimiter, record_delimiter: '\n', ...dialect });
      // A cell that closes in mid-cell keeps its opening quote. If it spans lines or cells, another cell's quote closed it.
      const spans = (cell: string): boolean => cell.includes('\n') || (cell.includes(delimiter) && hasOddQuotes(text));
      return more || (dialect.relax_quotes && cells.some((cell) => cell.startsWith('"') && spans(cell))) ? null : cells;
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      if (error.code === 'CSV_QUOTE_NOT_CLOSED') return null;
    }
  }
  return null;
}

/** The cells of those lines that are whole quoted rows, from one call, since setting csv-parse up costs more than a row. */
function quotedRowsIn(lines: string[], delimiter: string): Map<string, string[] | undefined> {
  const whole = lines.filter((line) => line.includes('"') && !hasOddQuotes(line));
  try {
    const rows = parse(whole.join('\n'), { delimiter, record_delimiter: '\n', relax_column_count: true });
    return new Map(rows.length === whole.length ? whole.map((line, at) => [line, rows[at]]) : []);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return new Map();
  }
}

/** A line that cannot be parsed, split at every separator. Its cells are sound up to the first with a lone quote. */
function damaged(line: string, separator: string): Pick<Cells, 'cells' | 'sound'> {
  const pieces = line.split(separator);
  const lone = pieces.findIndex((piece) => !/^\s*("[^"]*"\s*|[^"]*)$/.test(piece));
  return { cells: pieces.map((piece) => piece.replace(/^\s*"|"\s*$/g, '')), sound: lone < 0 ? pieces.length : lone };
}

/**
 * The rows of separated text. A row whose quote never closes is marked, and reading goes on from its next line.
 * `isOneRow` may refuse a row of several lines, which then counts as never closed.
 */
export async function* delimitedRows(
  lines: AsyncIterable<string> | string[],
  separator: string,
  name: string,
  isOneRow: (row: DelimitedRow) => boolean = () => true,
): AsyncGenerator<DelimitedRow> {
  const source = Array.isArray(lines) ? lines.values() : lines[Symbol.asyncIterator]();
  const ahead: string[] = [];

  let batch = new Map<string, string[] | undefined>();
  let batchEnd = 0;

  async function readAhead(): Promise<boolean> {
    const next = await source.next();
    if (!next.done) ahead.push(next.value);
    return !next.done;
  }

  /** The lines up to the first with an odd number of quotes, which is where an open cell's row must end. */
  async function untilClosed(): Promise<string[]> {
    for (let used = 0, chars = 0; used < MAX_ROW_LINES && chars < MAX_ROW_CHARS; ) {
      if (used === ahead.length && !(await readAhead())) break;
      const line = ahead[used++] ?? '';
      chars += line.length;
      if (hasOddQuotes(line)) return ahead.slice(0, used);
    }
    return [];
  }

  try {
    for (let number = 1; ; number++) {
      const line: string | undefined = ahead.shift() ?? (await source.next()).value;
      if (line === undefined) return;
      const place = `${name}, line ${number}`;
      if (line.length > MAX_ROW_CHARS) {
        const { cells, sound = 0 } = damaged(line.slice(0, 1000), separator);
        yield { cells: cells.slice(0, -1), place, fault: TOO_LONG, sound };
        continue;
      }
      if (number > batchEnd && line.includes('"')) {
        let chars = ahead.join('').length;
        while (ahead.length < BATCH_LINES && chars < MAX_ROW_CHARS && (await readAhead()))
          chars += ahead.at(-1)?.length ?? 0;
        [batch, batchEnd] = [quotedRowsIn([line, ...ahead], separator), number + ahead.length];
      }
      const cells = batch.get(line) ?? cellsOf(line, separator);
      if (cells) {
        yield { cells: cells.map(withoutTextMark), place };
        continue;
      }
      const rest = await untilClosed();
      const all = [line, ...rest];
      const joined = rest.length ? cellsOf(all.join('\n'), separator) : null;
      const row = joined && { cells: joined.map(withoutTextMark), place, lines: all };
      if (row && isOneRow(row)) {
        number += ahead.splice(0, rest.length).length;
        yield row;
      } else yield { ...damaged(line, separator), place, fault: NEVER_CLOSED };
    }
  } finally {
    await source.return?.();
  }
}
