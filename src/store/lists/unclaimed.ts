// The stored rows that no line has the key of. A file that gains, loses or changes its column of ids still holds
// the same businesses, so each such row is first offered to the lines that would otherwise be new.
import type { Edits } from '../../model/edits.js';
import type { PlanTarget } from '../../model/store/lists.js';
import { parseSiteUrl } from '../../model/url.js';
import { PAGE_ROWS, pagesOf } from '../database/paging.js';
import { among, lastOfEach, parsed, type Sql } from '../database/sql.js';
import { GIVEN_ID } from '../listings/rows.js';
import { tokenOf } from '../listings/tables.js';
import { addLine, type StoredCells } from './compare.js';
import { editedRows, noteEdits, valuesOf } from './edited-rows.js';
import type { Line, PlanFile } from './plan-file.js';

/** A small input is held against the rows that have its URLs or ids, up to this many. Otherwise the whole list is read. */
const MAX_NEARBY = 5000;
const NEW = 'rank >= 0 AND NOT isStored';

const SPOILT = 'hasId = 0 AND problem IS NOT NULL';
const BROKEN = `${NEW} AND ${SPOILT} AND url <> '' AND place IS NOT NULL`;
const UNPLACED = 'hasId = 0 AND (rank IS NULL OR NOT isStored)';
/** Most inputs leave no row unclaimed, and never need these. */
const INDEXES = `
  CREATE INDEX by_id ON line (id, url) WHERE ${NEW};
  CREATE INDEX by_number ON line (ltrim(id, '0')) WHERE ${NEW};
  CREATE INDEX by_url ON line (url, hasId, given, columns) WHERE ${NEW};
  CREATE INDEX spoilt ON line (columns) WHERE ${NEW} AND ${SPOILT};
  CREATE INDEX unplaced ON line (url) WHERE ${UNPLACED};
  CREATE TABLE cell AS SELECT value, url, number FROM line, json_each(columns) WHERE ${NEW} AND hasId = 0;
  CREATE INDEX by_value ON cell (value, url)`;

type Cells = StoredCells & { position: string; edits: string | null; parentKey?: string | null };

const hasOnlyColumns = ({ id, url }: Cells): boolean => GIVEN_ID.test(id) && !parseSiteUrl(url);
const correctionsOf = ({ edits }: Cells): number => Object.keys(parsed<Edits>(edits)?.corrections ?? {}).length;

/**
 * Gives the list's rows to the lines that stand for them, and notes the rest as missing. It tells how many rows it
 * saw, and names any line that may be a missing row with its website spoilt.
 */
export async function settleUnclaimed(
  file: PlanFile,
  { list, findMissing }: PlanTarget,
  sql: Sql,
): Promise<{ seen: number; doubtful: string | null }> {
  const fresh = file.all(`SELECT * FROM line WHERE ${NEW} LIMIT ${PAGE_ROWS + 1}`);
  const isWhole = findMissing || (list !== '' && file.all(`SELECT 1 FROM line WHERE ${BROKEN} LIMIT 1`).length > 0);
  const nearby = isWhole || fresh.length > PAGE_ROWS ? null : await rowsNear(fresh, list, sql);
  let seen = 0;
  for await (const page of nearby ? [nearby] : rowsOfList(list, sql))
    for (const row of page) {
      if (row.parentKey) {
        if (row.edits) file.all('INSERT INTO branch VALUES (?, ?)', row.parentKey, correctionsOf(row));
        continue;
      }
      seen++;
      const isClaimed = file.claimOf(row.key) || (fresh.length > 0 && passOn(row, list !== '', file));
      if (isClaimed || (fresh.length > 0 && hasOnlyColumns(row) && noteEdits(row, list !== '', file))) continue;
      if (isWhole) noteMissing(row, file);
    }
  for (const { row, line } of editedRows<Cells>(file)) {
    if (line) giveTo(line, row, file);
    else if (isWhole) noteMissing(row, file);
  }
  file.all(`
    UPDATE missing SET corrections = missing.corrections + total
    FROM (SELECT parent, SUM(corrections) AS total FROM branch GROUP BY parent) WHERE key = parent`);
  // Stored as a new row, it would pass for a known one next time, and the row that it stands for would be removed.
  const [broken] = file.all(
    `UPDATE line SET action = 'skipped' WHERE ${BROKEN} AND EXISTS (SELECT 1 FROM missing) RETURNING place`,
  );
  if (!findMissing) file.all('DELETE FROM missing');
  return {
    seen,
    doubtful: broken ? `${broken.place} has a broken website and no id, so it may be any row of the list.` : null,
  };
}

/** Gives the rows that are in no list to the lines that stand for them, and tells how many. */
export async function takeFromNoList(file: PlanFile, sql: Sql): Promise<number> {
  let taken = 0;
  for await (const page of rowsOfList('', sql))
    for (const row of page) if (!row.parentKey && passOn({ ...row, isTaken: true }, true, file)) taken++;
  return taken;
}

/** Gives a row to the line that stands for it, if there is one. */
function passOn(row: Cells, isNamed: boolean, file: PlanFile): boolean {
  file.once(INDEXES);
  const heir = heirOf(row, isNamed, (where, ...values) =>
    file.all(`SELECT * FROM line WHERE ${NEW} AND ${where} LIMIT 1`, ...values).at(0),
  );
  if (heir) giveTo(heir, row, file);
  return heir !== undefined;
}

function giveTo(heir: Line, row: Cells, file: PlanFile): void {
  const lines = file.all('DELETE FROM line WHERE key = ? RETURNING *', heir.key);
  for (const line of lines.sort((a, b) => a.number - b.number)) addLine(line, row, file);
}

function noteMissing(row: Cells, file: PlanFile): void {
  file.once(INDEXES);
  // Without ids, the rows of a chain are all one line.
  if (row.url && file.all(`SELECT 1 FROM line WHERE ${UNPLACED} AND url = ? LIMIT 1`, row.url).length) return;
  const name = JSON.parse(row.given).known?.name ?? null;
  file.all('INSERT OR IGNORE INTO missing VALUES (?, ?, ?, ?, ?)', row.key, row.id, row.url, name, correctionsOf(row));
}

/** The new line that is this row under another identity. The surest signs come first. */
function heirOf(
  row: Cells,
  isNamed: boolean,
  find: (where: string, ...values: string[]) => Line | undefined,
): Line | undefined {
  const { id, url, given, columns, problem } = row;
  const hadId = !GIVEN_ID.test(id);
  const sameId = row.list ? find('hasId AND id = ?', id) : find('hasId AND id = ? AND url = ?', id, url);
  if (sameId) return sameId;
  // A spreadsheet takes the zeros from `007`, and its user may put them back.
  if (/^\d+$/.test(id)) {
    const sameNumber = `hasId AND ltrim(id, '0') = ltrim(?, '0') AND +url = ?`;
    const line = find(sameNumber, id, url);
    if (line) return line;
  }
  // The new id was one of the row's columns, as `place_id` was before it was known for an id.
  for (const value of valuesOf(row)) {
    const line = find('hasId AND id = ? AND url = ?', value, url);
    if (line && (!hadId || valuesOf(line).includes(id))) return line;
  }
  // Outside a named list, a row with an id and one without are two rows.
  if (hadId && !isNamed) return undefined;
  const same = !hadId && (isNamed || problem !== null) ? 'hasId IN (0, 1) AND url = ?' : 'hasId = 0 AND url = ?';
  return (
    // The old id is now one of the line's columns.
    (hadId ? find('number = (SELECT number FROM cell WHERE value = ? AND url = ?)', id, url) : undefined) ??
    find(`${same} AND given = ? AND columns = ?`, url, given, columns) ??
    (url ? find(`${same} AND given = ?`, url, given) : undefined) ??
    (url && !hadId ? find(same, url) : undefined) ??
    // A line with no id whose website was spoilt or blanked.
    (row.list && problem === null && columns !== '{}' ? find(`${SPOILT} AND columns = ?`, columns) : undefined)
  );
}

async function rowsNear(lines: Line[], list: string, sql: Sql): Promise<Cells[] | null> {
  // A line with no id may be a row that had no website.
  const urls = among([...new Set(lines.flatMap(({ url, hasId }) => (hasId ? url : [url, ''])))]);
  const ids = among(lines.map(({ id }) => tokenOf(id)));
  // `|| ''` keeps the planner from reading the whole list by its index.
  const found = await sql.all<Cells>`
    SELECT * FROM "Row" WHERE "url" IN ${urls} AND "list" || '' = ${list}
    UNION ALL SELECT * FROM "Row" WHERE "idHash" IN ${ids} AND "list" || '' = ${list}
    LIMIT CAST(${MAX_NEARBY} AS INTEGER)`;
  return found.length < MAX_NEARBY ? lastOfEach(found, ({ key }) => key) : null;
}

function rowsOfList(list: string, sql: Sql): AsyncIterable<Cells[]> {
  return pagesOf<Cells>(
    (last) => sql.all`
      SELECT * FROM "Row" WHERE "list" = ${list} AND "position" > ${last?.position ?? ''}
      ORDER BY "position" LIMIT CAST(${PAGE_ROWS} AS INTEGER)`,
  );
}
