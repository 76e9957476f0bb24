import type { Readable } from 'node:stream';
import { foldName } from '../language/fold.js';
import { KnockfirstError } from '../model/errors.js';
import type { InputRow, Kind } from '../model/input-row.js';
import { quoted, type TableRow, urlFault } from './columns.js';
import { countryFault, countryOf } from './countries.js';
import { withoutEarlierResult } from './earlier-result.js';
import { best, knownFactsOf, pointIn, type Roles, rolesOf } from './known.js';
import { memberOf } from './nested.js';
import { isOsmType } from './places.js';
import { readTable } from './table.js';
import { addressesIn, bestAddress } from './website.js';
import { COUNTRY_NAMES, ID_NAMES, MAP_LINK, NO_VALUE, URL_NAMES } from './words.js';

/** What a file may leave open. */
export interface InputOptions {
  urlColumn?: string;
  idColumn?: string;
  /** A label of the WHATWG Encoding Standard, such as `windows-1252`. */
  encoding?: string;
  /** Told of each row's columns, and of what each was taken for in that row. */
  onColumn?(name: string, role: ColumnRole | null): void;
}

/** What a column is taken for. */
export type ColumnRole = keyof Roles | 'id' | 'country' | 'kind';

type FileRow = TableRow<'id' | 'country'>;

const KINDS: Kind[] = ['own', 'service'];

/** Reads `kind`, and takes its column away unless it holds a word of the user's own. */
function takeKind(columns: Record<string, string>): Kind | null {
  const name = Object.keys(columns).find((one) => /^\W*kind\W*$/i.test(one));
  if (name === undefined) return null;
  const written = columns[name] ?? '';
  const kind = KINDS.find((one) => one === foldName(written)) ?? null;
  if (kind || !written || NO_VALUE.test(written)) delete columns[name];
  return kind;
}

function idOf({ values: { id } }: FileRow, roles: Roles): string {
  const type = roles.osmType?.find(({ name }) => name === '@type')?.value;
  return isOsmType(type) && /^\d+$/.test(id) ? `${type}/${id}` : id;
}

function tellColumns(
  { names, others }: FileRow,
  columns: Record<string, string>,
  roles: Roles,
  tell: NonNullable<InputOptions['onColumn']>,
): void {
  for (const [role, name] of Object.entries(names ?? {})) if (name) tell(name, role as ColumnRole);
  for (const name of Object.keys(columns)) tell(name, null);
  for (const name of Object.keys(others)) if (!(name in columns) && foldName(name) === 'kind') tell(name, 'kind');
  for (const [role, found] of Object.entries(roles)) for (const { name } of found) tell(name, role as ColumnRole);
}

function inputRowOf(row: FileRow, number: number, { urlColumn, onColumn }: InputOptions): InputRow {
  const { values, others, place } = row;
  const columns = withoutEarlierResult(others);
  const kind = takeKind(columns);
  const roles = rolesOf(columns);
  if (onColumn) tellColumns(row, columns, roles, onColumn);
  const cells = [values.url, ...(urlColumn ? [] : (roles.url ?? []).map(({ value }) => value))];
  const url = bestAddress(cells.flatMap(addressesIn));
  const isMapLink = MAP_LINK.test(values.url);
  if (isMapLink) columns[row.names?.url ?? 'url'] = values.url;
  const fault =
    row.fault ??
    (isMapLink && !url ? 'the row has a link to a map, but no website' : urlFault(url)) ??
    countryFault(values.country);
  const country = values.country || memberOf(best(roles, 'address'), 'country');
  const id = idOf(row, roles);
  return {
    id: id || `row-${number}`,
    // Our own export of a row that brought no id still has none.
    hasId: id !== '' && !/^row-\d+$/.test(id),
    url,
    country: country ? countryOf(country) : null,
    kind,
    columns,
    known: fault ? null : knownFactsOf(roles),
    point: row.point ?? pointIn(roles),
    problem: fault && `${place}: ${fault}.`,
  };
}

/** A place on a map has only the tags that it needs, so it cannot show that a name is wrong. */
function checkNamedColumns({ names, others, place, point }: FileRow, { urlColumn, idColumn }: InputOptions): void {
  for (const [wanted, found] of [
    [urlColumn, names?.url],
    [idColumn, names?.id],
  ]) {
    if (!wanted || point !== undefined || foldName(wanted) === foldName(found ?? '')) continue;
    const present = [...Object.values(names ?? {}), ...Object.keys(others)].filter(Boolean).slice(0, 12).map(quoted);
    throw new KnockfirstError('input', `${place}: there is no column ${quoted(wanted)}, only ${present.join(', ')}.`);
  }
}

/**
 * The rows of a batch, from files, `-` (standard input) or sites typed as arguments.
 * A row with no id gets `row-N`, where N counts the data rows of all the sources from 1.
 *
 * @throws KnockfirstError (`input`) for a source that cannot be used. A bad row only gets a `problem`.
 */
export async function* readRows(
  sources: string[],
  stdin?: Readable,
  options: InputOptions = {},
): AsyncGenerator<InputRow> {
  const { urlColumn, idColumn, encoding } = options;
  const columns = {
    url: urlColumn ? [urlColumn] : URL_NAMES,
    id: idColumn ? [idColumn] : ID_NAMES,
    country: COUNTRY_NAMES,
  };
  let count = 0;
  for await (const row of readTable(sources, columns, stdin, encoding)) {
    if (count === 0) checkNamedColumns(row, options);
    yield inputRowOf(row, ++count, options);
  }
}
