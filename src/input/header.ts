import { foldName } from '../language/fold.js';
import type { Advice } from '../model/advice.js';
import { KnockfirstError } from '../model/errors.js';
import { parseSiteUrl } from '../model/url.js';
import { type Cells, type Columns, type Layout, layoutOf, quoted, rowOf, type TableRow } from './columns.js';
import { MAX_COLUMNS } from './limits.js';
import { LIST_TITLE, SITE_WORD, TOTAL } from './words.js';

export interface Header<K extends string> {
  /** Its position among the rows. */
  index: number;
  cells: string[];
  layout: Layout<K>;
  /** Higher for a likelier header: more of our columns first, then more named cells. */
  score: number;
}

export function isSite(cell: string | undefined): boolean {
  return (
    cell !== undefined && /[^\s\d.]\d{0,9}\.\p{L}{2}|:\/\/|^(\d+\.){3}\d/u.test(cell) && parseSiteUrl(cell) !== null
  );
}

export function filled(cells: string[]): string[] {
  return cells.filter((cell) => cell.trim());
}

/** Empty rows, rules drawn with dashes, and comments. `#12` may be an id, so a comment holds no site. */
export function isFiller({ cells, fault }: Cells): boolean {
  if (!fault && cells.every((cell) => /^[\s\-=_*+:|–—]*$/.test(cell))) return true;
  if (cells.length > 1 && /^#[\w-]+$/.test(cells[0] ?? '')) return false;
  return /^\s*(#(?!\d|[A-Z/]+[!?]?$)|\/\/\s|```)/.test(cells[0] ?? '') && !cells.slice(1).some(isSite);
}

export function isTotal(cells: string[]): boolean {
  return TOTAL.test(cells.find((cell) => cell.trim())?.trim() ?? '') && !cells.some(isSite);
}

/** With none of the usual names, a row's only name that speaks of websites will do, if sites stand below it. */
function layoutByWord<K extends string>(cells: string[], below: Cells[], columns: Columns<K>): Layout<K> {
  const names = cells.filter((cell, at) => SITE_WORD.test(cell) && below.some((row) => isSite(row.cells[at])));
  return layoutOf<K>(cells, { ...columns, url: names.length === 1 && filled(cells).length > 1 ? names : [] });
}

/** The row that names the columns, among a table's first rows. Titles and notes may stand above it. */
export function findHeader<K extends string>(rows: Cells[], columns: Columns<K>, name: string): Header<K> | null {
  let best: Header<K> | null = null;
  for (const [index, { cells }] of rows.entries()) {
    if (cells.length > MAX_COLUMNS) {
      throw new KnockfirstError(
        'input',
        `${name} has over ${MAX_COLUMNS.toLocaleString('en')} columns. Put each site on a row of its own.`,
      );
    }
    const usual = layoutOf(cells, columns);
    const layout = usual.urlIndex < 0 ? layoutByWord(cells, rows.slice(index + 1), columns) : usual;
    if (layout.urlIndex < 0) continue;
    const width = filled(cells).length;
    const score = usual.known.filter(([, at]) => at >= 0).length * MAX_COLUMNS + width;
    if (best && score <= best.score) continue;
    // A cell in the data can say "website" too. One site above a wide header is more likely a note of the list's source.
    const sitesAbove = rows.slice(0, index).filter((row) => isSite(row.cells[layout.urlIndex])).length;
    const isData = isSite(cells[layout.urlIndex]) || cells.some((cell) => /^(https?:|www\.)/i.test(cell.trim()));
    if (!isData && sitesAbove < Math.min(2, width)) best = { index, cells, layout, score };
  }
  return best;
}

/** A table that lacks a column which it needs. Its `header` lets the user be asked which column that is. */
export class MissingColumn extends KnockfirstError {
  constructor(
    message: string,
    readonly header: string[],
    advice?: Advice,
  ) {
    super('input', message, { advice });
  }
}

export function noUrlColumn(name: string, found: string[]): MissingColumn {
  const shown = found.slice(0, 12).map((cell) => quoted(cell.trim()));
  const isData = found.some(isSite);
  const advice = isData
    ? 'Add a first row that names the columns, with "url" above the websites.'
    : 'Name the column of websites "url".';
  return new MissingColumn(
    `${name} has no "url" or "website" column: it starts with ${shown.join(', ')}. ${advice}`,
    isData ? [] : found.map((cell) => cell.trim()),
    isData ? undefined : 'choose-url-column',
  );
}

/** The data rows below a header. */
export async function* rowsBelow<K extends string>(
  header: Header<K>,
  rows: AsyncIterable<Cells> | Iterable<Cells>,
): AsyncGenerator<TableRow<K>> {
  const { layout } = header;
  const names = header.cells.map(foldName);
  // Overpass writes `out count` as a row.
  const [countIndex, typeIndex] = [header.cells.indexOf('@count'), header.cells.indexOf('@type')];
  let index = 0;
  for await (const row of rows) {
    if (index++ <= header.index || isFiller(row)) continue;
    const { cells } = row;
    // Files that were joined end to end repeat their header.
    if (names.every((name, at) => foldName(cells[at] ?? '') === name)) continue;
    if (isTotal(cells) || cells[countIndex]?.trim() || cells[typeIndex] === 'count') continue;
    yield rowOf(row, layout, 'table');
  }
}

/** The rows of a list with no header: one site a line, perhaps with a bullet before it or a comment after it. */
export async function* listedRows<K extends string>(
  rows: AsyncIterable<Cells> | Iterable<Cells>,
  columns: Columns<K>,
): AsyncGenerator<TableRow<K>> {
  const layout = layoutOf(['url'], columns);
  let isFirst = true;
  for await (const row of rows) {
    if (isFiller(row)) continue;
    const entry = listEntry(filled(row.cells).join(' '));
    // Any other first line might be a mistyped site, and so gets a record that says so.
    const isTitle = isFirst && !/\w\.\w/.test(entry) && LIST_TITLE.test(entry);
    isFirst = false;
    if (isTitle) continue;
    const parts = entry.split(/[\s,;]+/);
    // Several sites on one line are several rows, but a comma inside one site's path or query separates nothing.
    const isSeveral = parts.length > 1 && (/\s/.test(entry) || !isSite(entry)) && parts.every(isSite);
    for (const site of isSeveral ? parts : [entry]) yield rowOf({ ...row, cells: [site] }, layout);
  }
}

export function listEntry(line: string): string {
  const [entry = ''] = line.trim().split(/\s#/, 1);
  return entry
    .replace(/^([-*•]|\d{1,7}[.)])\s+/, '')
    .replace(/(?<![\s,;])[\s,;]+$/, '')
    .replace(/^["'“‘](.*)["'”’]$/, '$1');
}
