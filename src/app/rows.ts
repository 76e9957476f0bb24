import { countryFault, countryOf } from '../input/countries.js';
import { knownFactsOf, pointIn, roleFinder } from '../input/known.js';
import { cellOf } from '../input/objects.js';
import { choicesOf, type InputOptions } from '../input/rows.js';
import { addressesIn, bestAddress } from '../input/website.js';
import { MAP_LINK } from '../input/words.js';
import type { InputRow } from '../model/input-row.js';
import type { NewRow } from '../model/store/lists.js';
import { hasScheme, parseSiteUrl } from '../model/url.js';
import { type InList, rowNamed } from './find-rows.js';
import type { OpenHome } from './home.js';

/** Enough to recognise what was typed, and little enough for either database to index. */
const MAX_BAD_URL_CHARS = 600;

/** A website, or a row with more about it. A row with no id gets `row-N`. Known facts are read from `columns`, as from a file's. */
export type Row = string | (Pick<InputRow, 'url'> & Partial<Pick<InputRow, 'id' | 'country' | 'kind' | 'columns'>>);
export type RowSource = Iterable<Row> | AsyncIterable<Row>;

/** A program's rows, or a function that reads a file in the way that it is told. */
export type Input = RowSource | ((options: InputOptions) => AsyncIterable<InputRow>);

/** An input's rows, each with its URL normalised and any `problem` named. */
export async function* newRowsOf(input: Input, options: InputOptions): AsyncGenerator<NewRow> {
  for await (const row of typeof input === 'function' ? input(options) : inputRowsOf(input, options)) {
    const url = parseSiteUrl(row.url);
    const fault = url ? null : row.url.trim() ? 'this is not the address of a website' : 'the row has no website';
    yield {
      ...row,
      url: url?.href ?? row.url.slice(0, MAX_BAD_URL_CHARS),
      problem: row.problem ?? (fault && row.place ? `${row.place}: ${fault}.` : fault),
      lacksScheme: !hasScheme(row.url),
    };
  }
}

/** Rows that a program gives, checked as a file's are. */
export async function* inputRowsOf(rows: RowSource, options: InputOptions = {}): AsyncGenerator<InputRow> {
  const rolesOf = roleFinder(choicesOf(options));
  let count = 0;
  for await (const given of rows) {
    count++;
    const row = typeof given === 'string' ? { url: given } : given;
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

/** Takes rows away, all or none, and gives their keys. A site's facts go with its last row. No stop or block is lifted. */
export async function remove(home: OpenHome, names: string[], options: InList = {}): Promise<string[]> {
  const keys = new Set<string>();
  for (const name of names) keys.add((await rowNamed(home, name, options)).key);
  await home.store.rows.remove([...keys]);
  return [...keys];
}
