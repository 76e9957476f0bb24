import { withoutTextMark } from '../model/text-mark.js';
import type { Cells } from './columns.js';
import { MAX_ROW_CHARS, MAX_ROW_LINES, TOO_LONG } from './limits.js';

/** No line holds a line end, so this separator leaves each line whole. */
export const NO_SEPARATOR = '\n';

export const NEVER_CLOSED = 'a quote (") is opened and never closed';

/** A row as far as it has been read. `open` is the text so far of a quoted cell that runs on to the next line. */
interface Dialect {
  cells: string[];
  open: string | null;
}

function closingQuote(line: string, from: number): number {
  let at = line.indexOf('"', from);
  while (at >= 0 && line[at + 1] === '"') at = line.indexOf('"', at + 2);
  return at;
}

/**
 * Adds one line's cells to a row (RFC 4180). A quote inside a bare cell is text, and so is `"Joe's" Diner`.
 * Returns false if a cell that began on an earlier line closes in mid-cell: then that quote opens another row's cell.
 */
function readLine(row: Dialect, line: string, separator: string): boolean {
  for (let start = 0; start <= line.length; ) {
    const carried = row.open;
    let first = start;
    if (carried === null) while (line[first] === ' ') first++;
    const isQuoted = carried !== null || line[first] === '"';
    const from = carried === null ? first + 1 : start;
    const close = isQuoted ? closingQuote(line, from) : start;
    const inside = isQuoted
      ? (carried ?? '') + line.slice(from, close < 0 ? undefined : close).replaceAll('""', '"')
      : '';
    row.open = close < 0 ? `${inside}\n` : null;
    if (close < 0) break;
    const next = line.indexOf(separator, close);
    const end = next < 0 ? line.length : next;
    const isWhole = isQuoted && !line.slice(close + 1, end).trim();
    if (carried !== null && !isWhole) return false;
    row.cells.push(isWhole ? inside : line.slice(start, end));
    start = end + 1;
  }
  return true;
}

/**
 * The rows of separated text. A row whose quote never closes is marked, and reading goes on from its next line;
 * a general CSV parser would take every row up to the next quote as part of that cell.
 * `isWholeRow` recognises a line that is plainly a row of its own, and so cannot be the rest of a cell.
 */
export async function* delimitedRows(
  lines: AsyncIterable<string> | string[],
  separator: string,
  name: string,
  isWholeRow?: (cells: string[]) => boolean,
): AsyncGenerator<Cells> {
  const source = (async function* (): AsyncGenerator<string> {
    yield* lines;
  })();
  const ahead: string[] = [];

  /** Reads on until the open cell closes. Returns how many further lines that took, or 0 if it does not close. */
  async function runOn(row: Dialect): Promise<number> {
    for (let used = 0, chars = 0; used < MAX_ROW_LINES && chars < MAX_ROW_CHARS; ) {
      if (used === ahead.length) {
        const next = await source.next();
        if (next.done) break;
        ahead.push(next.value);
      }
      const line = ahead[used++] ?? '';
      chars += line.length;
      if (isWholeRow?.(line.split(separator)) || !readLine(row, line, separator)) break;
      if (row.open === null) return used;
    }
    return 0;
  }

  try {
    for (let number = 1; ; number++) {
      const line: string | undefined = ahead.shift() ?? (await source.next()).value;
      if (line === undefined) return;
      const place = `${name}, line ${number}`;
      if (line.length > MAX_ROW_CHARS) {
        yield { cells: line.slice(0, 1000).split(separator).slice(0, -1), place, fault: TOO_LONG, sound: 1 };
        continue;
      }
      const row: Dialect = { cells: [], open: null };
      readLine(row, line, separator);
      if (row.open !== null) {
        const asBareCells = [...row.cells, ...row.open.trimEnd().split(separator)];
        const sound = row.cells.length;
        const used = await runOn(row);
        if (!used) {
          yield { cells: asBareCells, place, fault: NEVER_CLOSED, sound };
          continue;
        }
        ahead.splice(0, used);
        number += used;
      }
      yield { cells: row.cells.map(withoutTextMark), place };
    }
  } finally {
    await source.return(undefined);
  }
}
