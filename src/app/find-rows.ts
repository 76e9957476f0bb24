import { isMeantBy } from '../listings/review.js';
import { KnockfirstError } from '../model/errors.js';
import type { StoredList } from '../model/store/lists.js';
import type { Published, StoredRow } from '../model/store/records.js';
import { domainOf, parseSiteUrl } from '../model/url.js';
import { trailIn } from '../store/consent/trail.js';
import type { OpenHome } from './home.js';

const MAX_NAMED = 20;
const MAX_SITES = 200;

/** Narrows a `ROW` to one named list. */
export interface InList {
  list?: string;
}

/** The list of this name, in any letter case, or else a new one that is not stored yet. */
export async function findList({ store }: OpenHome, list: string): Promise<StoredList & { isNew: boolean }> {
  const name = list.trim().normalize();
  if (!/^\P{Cc}{1,100}$/u.test(name))
    throw new KnockfirstError('usage', "a list's name is 1 to 100 characters on one line.");
  const all = await store.lists.all();
  // An earlier release may have stored both "North" and "north".
  const found = all.find((one) => one.name === name) ?? all.find((one) => caseless(one.name) === caseless(name));
  return { name, ...found, isNew: !found };
}

/** By way of capitals, so that "Straße" is "STRASSE". */
const caseless = (name: string): string => name.toLowerCase().toUpperCase();

/** A list's name as it is stored. */
export async function listNamed(home: OpenHome, list: string | undefined): Promise<string | undefined> {
  return list === undefined ? undefined : (await findList(home, list)).name;
}

/** The rows that a key, an id or a URL fits, or the first few of them. Failing those, the rows at or below that URL, or that led there. */
export async function rowsNamed(home: OpenHome, name: string, options: InList = {}): Promise<StoredRow[]> {
  const { store } = home;
  const list = await listNamed(home, options.list);
  const typed = parseSiteUrl(name);
  const find = (urls: string[]): Promise<StoredRow[]> => store.rows.find(name, urls, list, MAX_NAMED + 1);
  const exact = await find(typed ? [typed.href] : name.trim() ? [name] : []);
  if (exact.length || !typed) return exact;
  const sites = await trailIn(store.database).sitesOf(domainOf(typed.hostname));
  const meant = sites.filter(({ url, finalUrl }) => isMeantBy(typed, url) || isMeantBy(typed, finalUrl ?? url));
  return find(meant.slice(0, MAX_SITES).map(({ url }) => url));
}

/** The one row that a key, an id or a URL fits. Otherwise it throws `not-found` or `ambiguous`. */
export async function rowNamed(home: OpenHome, name: string, options: InList = {}): Promise<StoredRow> {
  const rows = await rowsNamed(home, name, options);
  const [row] = rows;
  if (!row)
    throw new KnockfirstError(
      'not-found',
      `${options.list === undefined ? 'this home' : `the list ${options.list}`} has no row ${name}.`,
      { advice: 'see-rows' },
    );
  if (rows.length === 1) return row;
  const named = rows
    .slice(0, MAX_NAMED)
    .map(({ key, id, url, list }) => `  ${key}  ${id}  ${url}${list ? `  in ${list}` : ''}`);
  throw new KnockfirstError(
    'ambiguous',
    [
      `${name} fits ${rows.length > MAX_NAMED ? `over ${MAX_NAMED}` : rows.length} rows, so nothing was done.`,
      ...named,
    ].join('\n'),
    { advice: 'narrow-to-list' },
  );
}

/** A row with its record. */
export async function recordOfRow(
  { store }: OpenHome,
  { key, id }: StoredRow,
): Promise<Published & { row: StoredRow }> {
  const [found] = await store.records.of([key]);
  if (!found)
    throw new KnockfirstError(
      'not-found',
      `row ${id} has no record yet: its site has not been visited. Crawl it first.`,
    );
  return found;
}
