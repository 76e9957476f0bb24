import type { Readable } from 'node:stream';
import { foldName } from '../language/fold.js';
import { COLUMN_ROLES, type ColumnChoices, type ColumnRole } from '../model/column-roles.js';
import type { InputRow, Kind } from '../model/input-row.js';
import { chosenRoles, headersOf, mergeChoices } from './choices.js';
import { headerKey, quoted, type TableRow, urlFault } from './columns.js';
import { countryFault, countryOf } from './countries.js';
import { withoutEarlierResult } from './earlier-result.js';
import { MissingColumn } from './header.js';
import { best, knownFactsOf, pointIn, type Roles, roleFinder } from './known.js';
import { memberOf } from './nested.js';
import { isOsmType } from './places.js';
import { readTable } from './table.js';
import { addressesIn, bestAddress } from './website.js';
import { COUNTRY_NAMES, ID_NAMES, MAP_LINK, URL_NAMES } from './words.js';

/** What a file may leave open. */
export interface InputOptions {
  /** Which column holds what. A header that a table lacks is an error. */
  columns?: ColumnChoices;
  /** A list's earlier choices, under `columns`. Only those of `url` and `id` must still be in the table. */
  remembered?: ColumnChoices;
  /** Short for `columns.url` and `columns.id`. */
  urlColumn?: string;
  idColumn?: string;
  /** A label of the WHATWG Encoding Standard, such as `windows-1252`. */
  encoding?: string;
  /** A list's earlier `encoding`, for text that is not UTF-8. */
  rememberedEncoding?: string;
  /**
   * Told of each row's columns in the file's order, and of what each was taken for in that row. Where a column is
   * missing, it is told of the header before the error is thrown.
   */
  onRole?(header: string, role: ColumnRole): void;
  /** Told, in a sentence, of each sign that the sources may lack rows that they should have. */
  onIncomplete?(reason: string): void;
}

type FileRow = TableRow<'id' | 'country'>;

const KINDS: Kind[] = ['own', 'service'];
const USUAL_NAMES = { url: URL_NAMES, id: ID_NAMES, country: COUNTRY_NAMES };

/** Every choice in force under these options, as a list should remember them. */
export function choicesOf({ remembered, columns, urlColumn, idColumn }: InputOptions): ColumnChoices {
  const short = { ...(urlColumn && { url: urlColumn }), ...(idColumn && { id: idColumn }) };
  return mergeChoices(remembered, mergeChoices(short, columns));
}

/** Reads `kind`, and takes its column away unless it holds a word of the user's own. */
function takeKind(columns: Record<string, string>, roles: Roles): Kind | null {
  const [column] = roles.kind ?? [];
  if (!column) return null;
  const kind = KINDS.find((one) => one === foldName(column.value)) ?? null;
  if (kind || !column.value) delete columns[column.name];
  else delete roles.kind;
  return kind;
}

function idOf({ values: { id }, others }: FileRow): string {
  const type = others['@type'];
  return isOsmType(type) && /^\d+$/.test(id) ? `${type}/${id}` : id;
}

function tellRoles({ header, names }: FileRow, columns: object, roles: Roles, options: InputOptions): void {
  const taken = new Map<string, ColumnRole>();
  for (const role of COLUMN_ROLES)
    for (const { name } of roles[role]?.slice(0, role === 'phone' ? undefined : 1) ?? []) taken.set(name, role);
  for (const role of ['country', 'id', 'url'] as const) if (names?.[role]) taken.set(names[role], role);
  for (const name of header ?? []) {
    const role = taken.get(name);
    if (!role && !Object.hasOwn(columns, name)) continue;
    options.onRole?.(name, role ?? 'none');
  }
}

function openCellOf({ names }: FileRow, column: string): InputRow['openCell'] {
  return (['id', 'url', 'country'] as const).find((role) => names?.[role] === column) ?? { column };
}

function inputRowOf(row: FileRow, number: number, columns: Record<string, string>, roles: Roles): InputRow {
  const { values, place } = row;
  const kind = takeKind(columns, roles);
  const url = bestAddress([values.url, ...(roles.url ?? []).map(({ value }) => value)].flatMap(addressesIn));
  const isMapLink = MAP_LINK.test(values.url);
  if (isMapLink) columns[row.names?.url ?? 'url'] = values.url;
  const slip = row.fault ?? (url ? urlFault(url) : null) ?? countryFault(values.country);
  const fault = slip ?? (isMapLink && !url ? 'the row has a link to a map, but no website' : urlFault(url));
  const country = values.country || memberOf(best(roles, 'address'), 'country');
  const id = idOf(row);
  return {
    id: id || `row-${number}`,
    // Our own export of a row that brought no id still has none.
    hasId: id !== '' && !/^row-\d+$/.test(id),
    url,
    country: country ? countryOf(country) : null,
    kind,
    columns,
    known: row.fault ? null : knownFactsOf(roles),
    point: row.point ?? pointIn(roles),
    place,
    problem: fault && `${place}: ${fault}.`,
    ...(slip && { unreadable: true }),
    ...(row.doubt && { doubt: row.doubt }),
    ...(row.openColumn && { openCell: openCellOf(row, row.openColumn) }),
  };
}

/** An object may leave out the keys that it has no value for, and a place on a map its website and id too. */
function checkChosenColumns(row: FileRow, options: InputOptions): void {
  const { header = [], shape, place, point } = row;
  if (point !== undefined) return;
  const all = choicesOf(options);
  const given = choicesOf({ ...options, remembered: {} });
  const present = new Set(header.map(headerKey));
  for (const role of COLUMN_ROLES) {
    const isKey = role === 'url' || role === 'id';
    if (!isKey && shape !== 'table') continue;
    const lost = headersOf(isKey && shape ? all : given, role).find((name) => !present.has(headerKey(name)));
    if (lost === undefined) continue;
    const names = header.slice(0, 12).map(quoted).join(', ');
    throw new MissingColumn(`${place}: there is no column ${quoted(lost)} for the ${role}, only ${names}.`, header);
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
  const { encoding, rememberedEncoding, onRole, onIncomplete } = options;
  const choices = choicesOf(options);
  const chosen = chosenRoles(choices);
  const namesOf = (role: keyof typeof USUAL_NAMES): string[] =>
    choices[role] ? headersOf(choices, role) : USUAL_NAMES[role].filter((name) => !chosen.has(headerKey(name)));
  const wanted = { url: namesOf('url'), id: namesOf('id'), country: namesOf('country') };
  const findRoles = roleFinder(choices);
  const onFirstRow = (row: FileRow): void => checkChosenColumns(row, options);
  let count = 0;
  try {
    for await (const row of readTable(sources, wanted, stdin, {
      encoding,
      rememberedEncoding,
      onIncomplete,
      onFirstRow,
    })) {
      const columns = withoutEarlierResult(row.others);
      const roles = findRoles(columns);
      const input = inputRowOf(row, ++count, columns, roles);
      if (onRole) tellRoles(row, columns, roles, options);
      if (input.unreadable && !input.hasId)
        onIncomplete?.(`${row.place} cannot be read, and it is not known which row it stands for.`);
      yield input;
    }
  } catch (error) {
    if (error instanceof MissingColumn) for (const name of error.header) onRole?.(name, 'none');
    throw error;
  }
}
