import { foldName } from '../language/fold.js';
import type { Geo } from '../model/listing.js';
import { NO_VALUE } from './words.js';

/** The columns that a command reads, each with the names that it may have in a file, the best first. */
export type Columns<K extends string = never> = Record<K | 'url', readonly string[]>;

export interface TableRow<K extends string = never> {
  /** The command's columns, trimmed; `''` where the file has no such column or no value. */
  values: Record<K | 'url', string>;
  /** What the file calls the command's columns; `''` for one that it lacks. */
  names?: Record<K | 'url', string>;
  /** Every column's name, in the file's order. */
  header?: string[];
  /** Where the names come from: a header, or the row's own keys. A plain list has neither. */
  shape?: 'table' | 'object';
  /** The user's other columns, by the names that the file gives them. */
  others: Record<string, string>;
  /** Where the row stands, for messages: `shops.csv, line 12`. */
  place: string;
  /** What is wrong with the row, as a sentence that starts with its place. */
  problem: string | null;
  /** Why the cells cannot be trusted, whatever the URL is like. */
  fault?: string;
  /** Why cells that read well may yet be a slip, as a sentence that starts with the place. */
  doubt?: string;
  /** The name of the column that the file ends in, with no line end after it. */
  openColumn?: string;
  /** Set for a place on a map. */
  point?: Geo | null;
}

/** One row of a file before its cells have names. `fault` says why the cells cannot be trusted. */
export interface Cells {
  cells: string[];
  place: string;
  fault?: string;
  /** With a `fault`: how many cells, from the first on, are surely in their own columns. By default none. */
  sound?: number;
  doubt?: TableRow['doubt'];
  /** Whether the file ends in its last cell, with no line end or closing quote. */
  isOpen?: boolean;
}

/** Takes a sentence that says why a file may lack some of its rows. */
export type OnIncomplete = (reason: string) => void;

/** Which cell holds what. */
export interface Layout<K extends string> {
  /** Each of the command's columns with its index, or -1. */
  known: [K | 'url', number][];
  others: { name: string; index: number; isNamed: boolean }[];
  names: Record<K | 'url', string>;
  header: string[];
  urlIndex: number;
  width: number;
}

/** What two spellings of a header share. A remark in brackets, as in "Website (if any)", is no part of it. */
export function headerKey(name: string): string {
  return foldName(name.replace(/\((optional|required|if [^()]*|https?[^()]*)\)/i, '')) || name.trim();
}

const foldedLists = new WeakMap<readonly string[], string[]>();

function indexOfColumn(aliases: readonly string[], foldedNames: string[]): number {
  const folded = foldedLists.get(aliases) ?? aliases.map(headerKey);
  foldedLists.set(aliases, folded);
  const best = folded.find((alias) => foldedNames.includes(alias));
  return best === undefined ? -1 : foldedNames.indexOf(best);
}

export function layoutOf<K extends string>(header: string[], columns: Columns<K>): Layout<K> {
  const all = header.map((cell, index) => textOfCell(cell) || `column ${index + 1}`);
  const folded = all.map(headerKey);
  const keys = Object.keys(columns) as (K | 'url')[];
  const known = keys.map((key): [K | 'url', number] => [key, indexOfColumn(columns[key], folded)]);
  const taken = new Set(known.map(([, index]) => index));
  const uses = new Map<string, number>();
  const others: Layout<K>['others'] = [];
  for (const [index, written] of all.entries()) {
    if (taken.has(index)) continue;
    let name = written;
    while (uses.has(name)) {
      const count = (uses.get(written) ?? 1) + 1;
      uses.set(written, count);
      name = `${written} (${count})`;
    }
    uses.set(name, 1);
    others.push({ name, index, isNamed: header[index]?.trim() !== '' });
  }
  for (const { name, index } of others) all[index] = name;
  const names = Object.fromEntries(known.map(([key, index]) => [key, all[index] ?? ''])) as Layout<K>['names'];
  return { known, names, others, header: all, urlIndex: indexOfColumn(columns.url, folded), width: header.length };
}

/** Copying from web pages and word processors brings these along unseen. */
const INVISIBLE = /[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff]/g;

/** Without the NULs that pad fixed-width exports. One that is left, or half a character, could not be stored. */
function textOfCell(cell = ''): string {
  return cell
    .replace(/^\0+|(?<!\0)\0+$/g, '')
    .replace(/[\0\p{Cs}]/gu, '\ufffd')
    .trim();
}

export function urlFault(url: string): string | null {
  if (!url) return 'the row has no URL';
  // The URL parser would take whatever follows the first address as part of its path.
  const hasMore = /[/,;|]\s|[\s,;|](https?:\/\/|www\.)|[\t\r\n]/i.test(url);
  return hasMore ? `${quoted(url)} holds more than one URL, or other text beside it` : null;
}

export function rowOf<K extends string>(
  { cells, place, fault, sound = 0, doubt, isOpen }: Cells,
  layout: Layout<K>,
  shape?: TableRow['shape'],
): TableRow<K> {
  const values = {} as TableRow<K>['values'];
  for (const [key, index] of layout.known) {
    const value = textOfCell(cells[index]?.replace(INVISIBLE, ''));
    // A cell from another column, taken as the id, would stand for another row.
    const isDoubted = fault && key === 'id' && index >= sound;
    values[key] = isDoubted || NO_VALUE.test(value) ? '' : value;
  }
  const others = Object.fromEntries(
    layout.others
      .filter(({ index, isNamed }) => isNamed || cells[index]?.trim())
      .map(({ name, index }) => [name, textOfCell(cells[index])]),
  );
  for (let index = layout.width; index < cells.length; index++) {
    if (cells[index]?.trim()) others[`column ${index + 1}`] ??= textOfCell(cells[index]);
  }
  values.url = values.url.replace(/(?<![,;])[,;]+$/, '');
  const cause = fault ?? urlFault(values.url);
  const { names, header } = layout;
  const openColumn = isOpen ? header[cells.length - 1] : undefined;
  return {
    values,
    names,
    header,
    shape,
    others,
    place,
    fault,
    doubt,
    openColumn,
    problem: cause && `${place}: ${cause}.`,
  };
}

/** Text from a file, cut short and with its control characters escaped, for a message. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 59)}…` : text).replace(/\p{Cc}/gu, '\ufffd');
}
