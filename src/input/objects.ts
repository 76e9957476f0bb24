import { LRUCache } from 'lru-cache';
import { KnockfirstError } from '../model/errors.js';
import type { Geo } from '../model/listing.js';
import { type Columns, type Layout, layoutOf, quoted, rowOf, type TableRow } from './columns.js';
import { noUrlColumn } from './header.js';
import { HEADER_SEARCH_ROWS, MAX_JSON_DEPTH } from './limits.js';
import { placeOf } from './places.js';
import { peek } from './stream.js';

/** One row of a JSON or Parquet file. With a `fault`, its `value` is as much of it as could be read. */
export interface Item {
  value?: unknown;
  place: string;
  fault?: string;
}

interface Fields {
  names: string[];
  cells: string[];
  fault?: string;
  /** Set for a place on a map, which need not have a website. */
  point?: Geo | null;
}

function isTooDeep(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth >= MAX_JSON_DEPTH || Object.values(value).some((inner) => isTooDeep(inner, depth + 1));
}

export function cellOf(value: unknown): string {
  if (value === null || value === undefined) return '';
  if (value instanceof Date) return value.toJSON() ?? '';
  if (typeof value !== 'object') return String(value);
  try {
    return JSON.stringify(value);
  } catch {
    // Parquet's 64-bit integers are rare, and a replacer is slow.
    return JSON.stringify(value, (_, inner) => (typeof inner === 'bigint' ? String(inner) : inner));
  }
}

/** One value's keys and cells. A bare string is a URL. */
function fieldsOf({ value, fault }: Item): Fields {
  const faulty = (fault: string): Fields => ({ names: [], cells: [], fault });
  if (fault && !value) return faulty(fault);
  if (typeof value === 'string') return { names: ['url'], cells: [value] };
  if (typeof value !== 'object' || value === null || Array.isArray(value))
    return faulty('the row is neither an object nor a URL');
  if (isTooDeep(value)) return faulty(`the row is nested over ${MAX_JSON_DEPTH} levels deep`);
  const { fields = value, point } = placeOf(value as Record<string, unknown>) ?? {};
  return { names: Object.keys(fields), cells: Object.values(fields).map(cellOf), fault, point };
}

/** Rows whose keys name their columns. */
export async function* objectRows<K extends string>(
  items: AsyncIterable<Item>,
  columns: Columns<K>,
  name: string,
): AsyncGenerator<TableRow<K>> {
  const isRow = (item: Item): boolean => {
    const { names, cells, point } = fieldsOf(item);
    if (item.fault) return false;
    const cell = cells[layoutOf(names, columns).urlIndex] ?? '[';
    return point !== undefined || !/^[[{]/.test(cell) || (names.length > 1 && /^\["[^"]*"\]$/.test(cell));
  };
  let seen = 0;
  const { head, all } = await peek(items, (item) => isRow(item) || ++seen >= HEADER_SEARCH_ROWS);
  if (head[0] && !head.some(isRow)) {
    const { names, cells, fault } = fieldsOf(head[0]);
    const wrapper = names.find((_, at) => /^\[[{"]/.test(cells[at] ?? ''));
    if (wrapper !== undefined && head.length === 1) {
      throw new KnockfirstError(
        'input',
        `${name} holds its rows under the key ${quoted(wrapper)}. Save that array alone.`,
      );
    }
    throw fault ? new KnockfirstError('input', `${head[0].place}: ${fault}.`) : noUrlColumn(name, names);
  }

  // Nearly every row has the keys of an earlier one.
  const layouts = new LRUCache<string, Layout<K>>({ maxSize: 200_000, sizeCalculation: (_, key) => key.length });
  for await (const item of all) {
    const { names, cells, fault, point } = fieldsOf(item);
    const signature = JSON.stringify(names);
    let layout = layouts.get(signature);
    if (!layout) {
      layout = layoutOf(names, columns);
      layouts.set(signature, layout);
    }
    const row = rowOf({ cells, place: item.place, fault, sound: cells.length }, layout, fault ? undefined : 'object');
    if (point !== undefined) row.point = point;
    yield row;
  }
}
