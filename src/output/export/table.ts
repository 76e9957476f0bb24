import type { Cell } from '../../model/listing-fields.js';
import { spooled } from './spool.js';

/** Each column's name, in order, with how to get its cell. */
export type TableColumns<T> = Record<string, (item: T) => Cell>;

/** A line of a table. `null` is an empty cell. */
export type TableLine = (string | number | null)[];

/** Columns that only the items themselves name. */
export interface FurtherColumns<T> {
  /** More of ours, which follow the fixed ones. */
  ours(item: T): Record<string, string | null>;
  /** The heading of an empty column that marks where ours end. */
  divider: string;
  users(item: T): Record<string, string>;
}

/** A line's fixed cells, our further ones and the user's. */
type Parts = [TableLine, TableLine, TableLine];

const BATCH_LINES = 250;
// biome-ignore lint/suspicious/noControlCharactersInRegex: all of them but tabs and line ends
const CONTROLS = /[\0-\x08\v\f\x0e-\x1f\x7f-\x9f]/g;

function plain(cell: Cell): TableLine[number] {
  if (cell === null || cell === undefined || typeof cell === 'number') return cell ?? null;
  return (typeof cell === 'string' ? cell : cell.join(' | ')).replace(CONTROLS, '');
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

/** Columns in the order in which they were first met. */
class MetColumns {
  readonly places = new Map<string, number>();

  lineOf(cells: Record<string, Cell>): TableLine {
    const line: TableLine = [];
    for (const [name, cell] of Object.entries(cells)) {
      const place = this.places.get(name) ?? this.places.size;
      this.places.set(name, place);
      line[place] = plain(cell);
    }
    return line;
  }

  filled(line: TableLine): TableLine {
    for (let at = 0; at < this.places.size; at++) line[at] ??= null;
    return line;
  }
}

/** The header, then a line for each item. Any item may bring a further column, so with those the header waits for the last. */
export async function* tableOf<T>(
  items: AsyncIterable<T>,
  columns: TableColumns<T>,
  further?: FurtherColumns<T>,
): AsyncGenerator<TableLine> {
  const readers = Object.values(columns);
  const fixedOf = (item: T): TableLine => readers.map((read) => plain(read(item)));
  if (!further) {
    yield Object.keys(columns);
    for await (const item of items) yield fixedOf(item);
    return;
  }

  const [ours, users] = [new MetColumns(), new MetColumns()];
  const header = (): TableLine => {
    const names = [...Object.keys(columns), ...ours.places.keys(), further.divider];
    return [...names, ...namesBeside(names, [...users.places.keys()])].map(plain);
  };
  async function* batches(of: FurtherColumns<T>): AsyncGenerator<Parts[]> {
    const batch: Parts[] = [];
    for await (const item of items)
      if (batch.push([fixedOf(item), ours.lineOf(of.ours(item)), users.lineOf(of.users(item))]) === BATCH_LINES)
        yield batch.splice(0);
    yield batch;
  }
  let isFirst = true;
  for await (const batch of spooled(batches(further))) {
    if (isFirst) yield header();
    isFirst = false;
    for (const [fixed, more, own] of batch) yield fixed.concat(ours.filled(more), null, users.filled(own));
  }
}
