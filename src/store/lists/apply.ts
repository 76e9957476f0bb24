// Writes a plan's lines to the store.
import { newId } from '../../model/id.js';
import type { AppliedRows, BatchRow } from '../../model/store/lists.js';
import { among, lastOfEach, rows, type Sql } from '../database/sql.js';
import { addPendingSites, GIVEN_ID } from '../listings/rows.js';
import { rowOfCells, tokenOf } from '../listings/tables.js';
import { storedProblem } from './compare.js';
import { isWritten, type Line } from './plan-file.js';

const numberOf = (id: string): number => (GIVEN_ID.test(id) && id.length < 16 ? Number(id.slice('row-'.length)) : 0);

export async function lastNumberOf(list: string, sql: Sql): Promise<number> {
  const [found] = await sql.all<{ lastNumber: number }>`SELECT "lastNumber" FROM "List" WHERE "name" = ${list}`;
  return found?.lastNumber ?? 0;
}

/** `firstFree` is the first number that no row of the list had before this input. */
export async function applyLines(
  lines: Line[],
  { list, firstFree, now }: { list: string; firstFree: number; now: number },
  sql: Sql,
): Promise<AppliedRows> {
  await giveIds(lines, list, firstFree, sql);
  const sharedIds = list === '' ? await sharedIdsOf(lines, sql) : [];
  const written = lines.filter(isWritten);
  await writeRows(written, list, now, sql);
  await addPendingSites(
    written.flatMap(({ url, kind, given, problem }) =>
      problem === null ? { url, kind, country: JSON.parse(given).country ?? null } : [],
    ),
    sql,
    now,
  );
  return { sharedIds, rows: lines.map((line) => batchRowOf(line, list)) };
}

function batchRowOf(line: Line, list: string): BatchRow {
  const { key, kind, problem } = line;
  if (!isWritten(line)) return { key, row: rowOfCells({ ...line, list, edits: null }) };
  if (problem !== null) return problem === storedProblem(line) ? key : { key, problem };
  return kind ? { key, kind } : key;
}

/**
 * A line with no id takes that of its stored row. A new one keeps its `row-N` if the list has never had that, and
 * otherwise gets the next number, so that no id ever stands for two businesses.
 */
async function giveIds(lines: Line[], list: string, firstFree: number, sql: Sql): Promise<void> {
  const nameless = lines.filter(({ hasId }) => !hasId);
  const stored = await sql.all<Record<'key' | 'id', string>>`
    SELECT "key", "id" FROM "Row" WHERE "key" IN ${among(nameless.map(({ key }) => key))}`;
  const ids = new Map(stored.map(({ key, id }) => [key, id]));
  let left = lastOfEach(nameless.filter(({ key }) => !ids.has(key)).reverse(), ({ key }) => key)
    .sort((a, b) => a.number - b.number)
    .map(({ key, id }) => ({ key, id: numberOf(id) >= firstFree ? id : '' }));
  const before = await lastNumberOf(list, sql);
  let last = Math.max(
    before,
    firstFree - 1,
    ...[...left, ...lines.filter(({ hasId }) => hasId)].map(({ id }) => numberOf(id)),
  );
  const taken = new Set<string>();
  while (left.length) {
    for (const one of left) one.id ||= `row-${++last}`;
    const inUse = await idsInUse(left, list, sql);
    left = left.flatMap(({ key, id }) => {
      if (taken.has(id) || inUse.has(id)) return { key, id: '' };
      taken.add(id);
      ids.set(key, id);
      return [];
    });
  }
  for (const line of nameless) line.id = ids.get(line.key) ?? line.id;
  if (last > before)
    await sql.run`
      INSERT INTO "List" ("name", "lastNumber") VALUES (${list}, ${last}) ON CONFLICT ("name") DO UPDATE SET "lastNumber" = excluded."lastNumber"`;
}

async function idsInUse(wanted: { id: string }[], list: string, sql: Sql): Promise<Set<string>> {
  const hashed = rows(
    { id: 'text', idHash: 'text' },
    wanted.map(({ id }) => ({ id, idHash: tokenOf(id) })),
  );
  const found = await sql.all<{ id: string }>`
    SELECT r."id" FROM ${hashed} AS r WHERE EXISTS (SELECT 1 FROM "Row" WHERE "idHash" = r."idHash" AND "list" || '' = ${list})`;
  return new Set(found.map(({ id }) => id));
}

async function sharedIdsOf(lines: Line[], sql: Sql): Promise<string[]> {
  const added = lines.filter(({ action, hasId }) => action === 'added' && hasId);
  const used = await idsInUse(added, '', sql);
  return added.flatMap(({ id }) => (used.has(id) ? id : used.add(id) && []));
}

const ROW = {
  key: 'text',
  id: 'text',
  idHash: 'text',
  url: 'text',
  position: 'text',
  columns: 'text',
  given: 'text',
  problem: 'text',
  lacksScheme: 'real',
} as const;

async function writeRows(lines: Line[], list: string, now: number, sql: Sql): Promise<void> {
  const cells = lines.map((line) => {
    const { key, id, url, columns, given, lacksScheme, renames } = line;
    const stored = { idHash: tokenOf(id), position: newId(now), problem: storedProblem(line) };
    return { key, id, url, columns, given, lacksScheme, renames, ...stored };
  });
  // Another batch may have stored a row that works since the plan was made.
  await sql.run`
    INSERT INTO "Row" ("key", "id", "idHash", "url", "position", "columns", "given", "problem", "lacksScheme", "added", "list")
    SELECT r.*, r."position", ${list} FROM ${rows(ROW, cells)} AS r WHERE TRUE
    ON CONFLICT ("key") DO UPDATE SET "url" = excluded."url", "position" = excluded."position", "columns" = excluded."columns",
      "given" = excluded."given", "problem" = excluded."problem", "lacksScheme" = excluded."lacksScheme"
    WHERE excluded."problem" IS NULL OR "Row"."problem" IS NOT NULL`;
  const renamed = rows(
    { key: 'text', id: 'text', idHash: 'text' },
    cells.filter(({ renames }) => renames),
  );
  await sql.run`UPDATE "Row" SET "list" = ${list}, "id" = r."id", "idHash" = r."idHash" FROM ${renamed} AS r WHERE "Row"."key" = r."key"`;
  await sql.run`INSERT INTO "StaleRow" SELECT "key" FROM ${renamed} AS r WHERE TRUE ON CONFLICT DO NOTHING`;
}
