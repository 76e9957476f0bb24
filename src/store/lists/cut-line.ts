// Many whole files have no final line end, so only the list can show that a last line was cut: it has the rest of the cell.
import type { NewRow } from '../../model/store/lists.js';
import type { Sql } from '../database/sql.js';
import { GIVEN_ID } from '../listings/rows.js';
import { givenOf, tokenOf } from '../listings/tables.js';
import { addLine, type StoredCells } from './compare.js';
import type { Line, PlanFile } from './plan-file.js';

type OpenCell = NonNullable<NewRow['openCell']>;

const CUT = 'the file seems to have been cut short in this row; if the row is whole, add a line end after it';
const MAX_CANDIDATES = 1000;

/** The slash may be ours, from normalising. */
const startOf = (url: string): string => url.replace(/\/$/, '');

function textOf(row: Pick<Line, 'id' | 'url' | 'columns' | 'given'>, cell: OpenCell): string {
  if (cell === 'id') return row.id;
  if (cell === 'url') return startOf(row.url).replace(/^https?:\/\//, '');
  return (cell === 'country' ? givenOf(row.given).country : JSON.parse(row.columns)[cell.column]) ?? '';
}

/** The stored rows that the line may stand for, going by its other cells. */
async function candidatesFor(line: Line, cell: OpenCell, list: string, sql: Sql): Promise<StoredCells[]> {
  if (line.hasId && cell !== 'id')
    return sql.all`SELECT * FROM "Row" WHERE "idHash" = ${tokenOf(line.id)} AND "list" || '' = ${list}`;
  const atUrl = await sql.all<StoredCells>`
    SELECT * FROM "Row" WHERE "url" = ${line.url} AND "list" || '' = ${list} AND COALESCE("parentKey", '') = ''
    AND ("url" <> '' OR "columns" = ${line.columns}) LIMIT CAST(${MAX_CANDIDATES} AS INTEGER)`;
  if (atUrl.length || cell !== 'url') return atUrl;
  const start = textOf(line, cell);
  const length = [...start].length;
  return sql.all`
    SELECT * FROM "Row" WHERE "list" = ${list} AND "columns" = ${line.columns} AND COALESCE("parentKey", '') = ''
    AND (SUBSTR(REPLACE(REPLACE("url", 'https://', ''), 'http://', ''), 1, CAST(${length} AS INTEGER)) = ${start}
      OR SUBSTR("url", 1, CAST(${line.url.length} AS INTEGER)) = ${line.url})
    LIMIT CAST(${MAX_CANDIDATES} AS INTEGER)`;
}

/**
 * If the line's last cell is only the start of a stored row's, adds it to the plan as a slip that leaves that row as it
 * is, and gives its problem. The lines before it must be in the plan.
 */
export async function addIfCut(
  line: Line,
  cell: OpenCell,
  list: string,
  file: PlanFile,
  sql: Sql,
): Promise<string | null> {
  const text = cell === 'id' && !line.hasId ? '' : textOf(line, cell);
  const rows = (await candidatesFor(line, cell, list, sql)).filter(({ key }) => !file.claimOf(key));
  const wholeOf = (row: StoredCells): string => (cell === 'id' && GIVEN_ID.test(row.id) ? '' : textOf(row, cell));
  if (rows.some((row) => wholeOf(row) === text)) return null;
  const row = rows.find((row) => wholeOf(row).startsWith(text) || (cell === 'url' && row.url.startsWith(line.url)));
  if (!row) return null;
  const problem = `${line.place}: ${CUT}.`;
  addLine({ ...line, id: row.id, problem, unreadable: 1 }, row, file);
  return problem;
}
