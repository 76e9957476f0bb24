import type { Cells, Columns, OnIncomplete, TableRow } from './columns.js';
import { checkedRows } from './damage.js';
import { delimitedRows, NO_SEPARATOR } from './delimited.js';
import {
  filled,
  findHeader,
  type Header,
  isFiller,
  isSite,
  listEntry,
  listedRows,
  noUrlColumn,
  rowsBelow,
} from './header.js';
import { HEADER_SEARCH_ROWS, MAX_ROW_CHARS, MAX_ROW_LINES } from './limits.js';
import { linesOf, peek } from './stream.js';

/** In order of preference: a header of one cell leaves each line whole, with any commas in its URL. */
const SEPARATORS = [NO_SEPARATOR, '\t', ',', ';', '|'];

async function sampleRows(lines: string[], separator: string, name: string): Promise<Cells[]> {
  const rows: Cells[] = [];
  for await (const row of delimitedRows(lines, separator, name)) rows.push(row);
  return rows;
}

/** The first row of a table of several columns, if that is what the sample is when split this way. */
function firstOfTable(rows: Cells[]): string[] | undefined {
  const data = rows.filter((row) => !isFiller(row)).map((row) => filled(row.cells));
  const wide = data.filter((cells) => cells.length > 1 && !cells.every(isSite));
  // One URL with commas in it, such as a map's, is not a table.
  const isOneUrl = wide.length === 1 && isSite(wide[0]?.join(',')) && !/\s|\/,/.test(wide[0]?.join(',') ?? '');
  return wide.length > data.length / 2 && !isOneUrl ? wide[0] : undefined;
}

/** CSV with any usual separator, or a plain list. The separator is the one under which a header appears. */
export async function* textRows<K extends string>(
  text: AsyncIterable<string>,
  columns: Columns<K>,
  name: string,
  onIncomplete: OnIncomplete,
): AsyncGenerator<TableRow<K>> {
  let [seen, written, chars] = [0, 0, 0];
  let lastChar = '';
  async function* watched(): AsyncGenerator<string> {
    for await (const chunk of text) {
      lastChar = chunk.at(-1) ?? lastChar;
      yield chunk;
    }
  }
  async function* withEndMarked(rows: AsyncIterable<Cells>): AsyncGenerator<Cells> {
    let last: Cells | undefined;
    for await (const row of rows) {
      if (last) yield last;
      last = row;
    }
    if (last) yield { ...last, isOpen: !/["\r\n]/.test(lastChar) };
  }
  const { head, all } = await peek(linesOf(watched()), (line) => {
    chars += line.length;
    if (line.trim()) written++;
    return written >= HEADER_SEARCH_ROWS || ++seen >= MAX_ROW_LINES || chars > MAX_ROW_CHARS;
  });
  let best: { header: Header<K>; separator: string } | undefined;
  const samples: Cells[][] = [];
  for (const separator of SEPARATORS) {
    if (separator !== NO_SEPARATOR && !head.some((line) => line.includes(separator))) continue;
    const sample = await sampleRows(head, separator, name);
    samples.push(sample);
    const header = findHeader(sample, columns, name);
    if (header && (!best || beats(header, best.header))) best = { header, separator };
  }
  if (best) {
    const { header, separator } = best;
    const table = { name, lines: all, separator, endsInMidLine: () => !/[\r\n]/.test(lastChar) };
    return yield* rowsBelow(header, withEndMarked(checkedRows(table, header, onIncomplete)));
  }

  const table = samples.map(firstOfTable).find(Boolean);
  if (table) throw noUrlColumn(name, table);
  const entries = (samples[0] ?? []).filter((row) => !isFiller(row)).map((row) => listEntry(row.cells[0] ?? ''));
  const hasSite = entries.some((entry) => isSite(entry.split(/[\s,;]/, 1)[0]));
  if (entries.length && !hasSite) throw noUrlColumn(name, entries.slice(0, 1));
  yield* listedRows(withEndMarked(delimitedRows(all, NO_SEPARATOR, name)), columns);
}

/** `url,` reads as the name "url" when left whole too, so between equals the one with more cells wins. */
function beats<K extends string>(header: Header<K>, other: Header<K>): boolean {
  return header.score === other.score ? header.cells.length > other.cells.length : header.score > other.score;
}
