import { markAsText } from '../../model/text-mark.js';
import { spooled } from './spool.js';

/** A list becomes one cell, with ` | ` between its entries. */
export type Cell = string | number | readonly string[] | null | undefined;

/** Each column's name, in order, with how to get its cell. */
export type CsvColumns<T> = Record<string, (item: T) => Cell>;

/** Without it, Excel reads UTF-8 in the system's old code page. */
const BYTE_ORDER_MARK = '\ufeff';

function cellText(cell: Cell): string {
  if (cell === null || cell === undefined) return '';
  if (typeof cell === 'number') return String(cell);
  const text = markAsText((typeof cell === 'string' ? cell : cell.join(' | ')).replace(/[^\P{Cc}\t\r\n]/gu, ''));
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function lineOf(cells: Cell[]): string {
  return cells.map(cellText).join(',');
}

/** The user's names for their columns, with `input_` before any that would be taken for one of ours. */
function namesBeside(ours: string[], theirs: string[]): string[] {
  const keyOf = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');
  const reserved = new Set(ours.map(keyOf));
  const taken = new Set(theirs);
  return theirs.map((name) => {
    if (!reserved.has(keyOf(name))) return name;
    let renamed = `input_${name}`;
    for (let count = 2; taken.has(renamed); count++) renamed = `input_${name}_${count}`;
    taken.add(renamed);
    return renamed;
  });
}

/**
 * CSV (RFC 4180) that a spreadsheet opens as written. `ownColumnsOf` gives an item's further columns, which follow ours.
 * Any item may bring a new one, so in that case the header comes only after the last item has been read.
 */
export async function* formatCsv<T>(
  items: AsyncIterable<T>,
  columns: CsvColumns<T>,
  ownColumnsOf?: (item: T) => Record<string, string>,
): AsyncGenerator<string> {
  const readers = Object.values(columns);
  const positions = new Map<string, number>();
  const header = (): string => {
    const ours = Object.keys(columns);
    return `${BYTE_ORDER_MARK}${lineOf([...ours, ...namesBeside(ours, [...positions.keys()])])}\r\n`;
  };
  if (!ownColumnsOf) {
    yield header();
    for await (const item of items) yield `${lineOf(readers.map((read) => read(item)))}\r\n`;
    return;
  }

  async function* rows(ownOf: (item: T) => Record<string, string>): AsyncGenerator<string> {
    for await (const item of items) {
      const cells = readers.map((read) => read(item));
      for (const [name, value] of Object.entries(ownOf(item))) {
        const position = positions.get(name) ?? positions.size;
        positions.set(name, position);
        cells[readers.length + position] = value;
      }
      // Line and paragraph separators are escaped because some versions of readline end a line at them.
      yield JSON.stringify([cells.length, lineOf(cells)])
        .replaceAll('\u2028', '\\u2028')
        .replaceAll('\u2029', '\\u2029');
    }
  }
  let isFirst = true;
  for await (const row of spooled(rows(ownColumnsOf))) {
    if (isFirst) yield header();
    isFirst = false;
    const [width, line]: [number, string] = JSON.parse(row);
    yield `${line}${','.repeat(readers.length + positions.size - width)}\r\n`;
  }
  if (isFirst) yield header();
}
