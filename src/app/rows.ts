import { countryFault, countryOf } from '../input/countries.js';
import { knownFactsOf, pointIn, rolesOf } from '../input/known.js';
import { cellOf } from '../input/objects.js';
import { addressesIn, bestAddress } from '../input/website.js';
import { MAP_LINK } from '../input/words.js';
import { addRows } from '../jobs/add-rows.js';
import { newId } from '../model/id.js';
import type { InputRow } from '../model/input-row.js';
import { type InList, listName, rowNamed } from './find-rows.js';
import type { OpenHome } from './home.js';

/** A website, or a row with more about it. A row with no id gets `row-N`. Known facts are read from `columns`, as from a file's. */
export type Row = string | (Pick<InputRow, 'url'> & Partial<Pick<InputRow, 'id' | 'country' | 'kind' | 'columns'>>);
export type RowSource = Iterable<Row | InputRow> | AsyncIterable<Row | InputRow>;

/** A row that has been stored, or with a `problem` that makes it `failed/input`. */
export type Added = Pick<InputRow, 'id' | 'url' | 'problem'> & { key: string };

const isFromFile = (row: object): row is InputRow => 'hasId' in row;

/** Rows that a program gives, checked as a file's are. Those that were read from a file pass as they are. */
export async function* inputRowsOf(rows: RowSource): AsyncGenerator<InputRow> {
  let count = 0;
  for await (const given of rows) {
    count++;
    const row: Exclude<Row, string> | InputRow = typeof given === 'string' ? { url: given } : given;
    if (isFromFile(row)) {
      yield row;
      continue;
    }
    const { country, kind = null } = row;
    const id = String(row.id ?? '');
    const written = String(row.url ?? '');
    const url = bestAddress(addressesIn(written)) || written;
    const columns = Object.fromEntries(Object.entries(row.columns ?? {}).map(([name, value]) => [name, cellOf(value)]));
    const roles = rolesOf(columns);
    yield {
      id: id || `row-${count}`,
      hasId: id !== '',
      url,
      country: country ? countryOf(country) : null,
      kind,
      columns,
      known: knownFactsOf(roles),
      point: pointIn(roles),
      problem: MAP_LINK.test(url) ? 'the row has a link to a map, but no website' : countryFault(country),
    };
  }
}

/** Stores rows without visiting them. A new site's records are `deferred/paused` and due at once, for the next `refresh`. */
export async function add({ store, clock }: OpenHome, rows: RowSource, { list }: InList = {}): Promise<Added[]> {
  const to = { list: listName(list) ?? null, batch: newId(clock()), waits: true };
  const added: Added[] = [];
  for await (const { key, id, url, problem } of addRows(store.rows, inputRowsOf(rows), to))
    added.push({ key, id, url, problem });
  return added;
}

/** Takes rows away, all or none, and gives their keys. A site's facts go with its last row. No stop or block is lifted. */
export async function remove(home: OpenHome, names: string[], options: InList = {}): Promise<string[]> {
  const keys = new Set<string>();
  for (const name of names) keys.add((await rowNamed(home, name, options)).key);
  await home.store.rows.remove([...keys]);
  return [...keys];
}
