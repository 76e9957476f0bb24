// Which stored row each line of an input stands for, by its key, and what is to become of it.
import type { NewRow } from '../../model/store/lists.js';
import { among, type Sql, storable } from '../database/sql.js';
import { GIVEN_ID, keyOf } from '../listings/rows.js';
import { givenCell, type RowCells, tokenOf } from '../listings/tables.js';
import type { Line, PlanFile } from './plan-file.js';

const ID_USED = 'another row has this id with another website, and in a named list an id stands for one row';

export type StoredCells = Omit<RowCells, 'edits'> & { isTaken?: true };

export function lineOf(row: NewRow, number: number, list: string): Line {
  return {
    number,
    key: keyOf(row, list),
    action: 'added',
    rank: null,
    isStored: 0,
    renames: 0,
    id: storable(row.id),
    hasId: Number(row.hasId),
    url: storable(row.url),
    columns: JSON.stringify(row.columns),
    given: givenCell(row),
    problem: row.problem,
    unreadable: Number(row.unreadable ?? false),
    doubt: row.doubt ?? null,
    place: row.place ?? null,
    kind: row.kind,
    lacksScheme: Number(row.lacksScheme),
  };
}

/** A row with no website has no line to mend. Were its line's number stored, one new line above would change every such record. */
export function storedProblem({ problem, place, url }: Line): string | null {
  return problem && place && !url ? problem.replace(`${place}: `, '') : problem;
}

/** The line as the successor of a stored row. A line that is at fault never replaces a row that works. */
function against(line: Line, stored: StoredCells): Line {
  const id = line.hasId ? line.id : stored.id;
  const renames = Number(id !== stored.id || (stored.isTaken ?? false));
  const isSame =
    (['url', 'columns', 'given'] as const).every((name) => line[name] === stored[name]) &&
    storedProblem(line) === stored.problem &&
    !renames;
  const doubt = isSame ? null : line.doubt;
  const isKept = doubt || (line.problem !== null && (line.unreadable || stored.problem === null));
  const action = isKept ? 'skipped' : isSame ? 'unchanged' : 'changed';
  return { ...line, key: stored.key, id, action, isStored: 1, renames, problem: doubt ?? line.problem };
}

/** Compares some lines with the store and with the lines before them, and adds them to the plan. */
export async function addLines(lines: Line[], list: string, file: PlanFile, sql: Sql): Promise<void> {
  await takeOwnIds(lines, list, sql);
  const stored = await rowsOf(lines, list, sql);
  for (const line of lines) addLine(line, stored.get(line.key), file);
}

export function addLine(given: Line, row: StoredCells | undefined, file: PlanFile): void {
  const read = { ...given, problem: given.action === 'clashing' ? null : given.problem };
  const line = row ? against(read, row) : read;
  // Nothing tells which row such a line is, so a record of its own could be another row's double.
  if (line.unreadable && !line.hasId) line.action = 'skipped';
  // Of two lines with one id, that with the stored URL is the row, wherever the other was pasted.
  const rank = line.problem !== null ? 0 : row?.url === line.url ? 2 : 1;
  const earlier = file.claimOf(line.key);
  if (earlier && rank <= (earlier.rank ?? 0)) file.save(yielding(line, earlier));
  else {
    if (earlier) file.save(yielding(earlier, line));
    file.save({ ...line, rank });
  }
}

function yielding(line: Line, to: Line): Line {
  if (line.problem !== null) return { ...line, rank: null, action: 'skipped' };
  if (line.url === to.url) return { ...line, rank: null, action: 'repeated' };
  return { ...line, rank: null, action: 'clashing', problem: line.place ? `${line.place}: ${ID_USED}.` : ID_USED };
}

/** A program that sends our own records back gives `row-N` as the id of a row that was stored without one. */
async function takeOwnIds(lines: Line[], list: string, sql: Sql): Promise<void> {
  const own = lines
    .filter(({ id, hasId }) => hasId && GIVEN_ID.test(id))
    .map((line) => ({ line, key: keyOf({ ...line, hasId: false, columns: JSON.parse(line.columns) }, list) }));
  if (!own.length) return;
  const found = await sql.all<Record<'key' | 'id', string>>`
    SELECT "key", "id" FROM "Row" WHERE "key" IN ${among(own.flatMap(({ line, key }) => [line.key, key]))}`;
  const ids = new Map(found.map(({ key, id }) => [key, id]));
  for (const { line, key } of own) if (!ids.has(line.key) && ids.get(key) === line.id) line.key = key;
}

/** A row keeps its key when it gets another id or list. A line whose key is thus another row's gets a key derived from it. */
async function rowsOf(lines: Line[], list: string, sql: Sql): Promise<Map<string, StoredCells>> {
  const stored = new Map<string, StoredCells>();
  for (let left = lines; left.length; ) {
    const found = await sql.all<StoredCells>`
      SELECT "key", "list", "id", "url", "columns", "given", "problem" FROM "Row" WHERE "key" IN ${among(left.map(({ key }) => key))}`;
    for (const row of found) stored.set(row.key, row);
    left = left.filter(({ key, id, hasId, url }) => {
      const row = stored.get(key);
      return row && !(row.list === list && (hasId ? row.id === id : GIVEN_ID.test(row.id) && row.url === url));
    });
    for (const line of left) line.key = tokenOf(line.key);
  }
  return stored;
}
