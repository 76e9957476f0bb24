import { timeOfId } from '../../model/id.js';
import type { Database } from '../database/database.js';
import { PAGE_ROWS, pagesOf } from '../database/paging.js';
import { among, rows, type Sql } from '../database/sql.js';
import { addPendingSites, GIVEN_ID, keyOf } from './rows.js';
import { type RowCells, rowOfCells, tokenOf } from './tables.js';

/**
 * Gives the rows of a 0.1.0 store their keys and their sites' changes, and marks them as stale. SQLite cannot hash, so
 * no migration can do this. Each page is a transaction, and an interrupted upgrade carries on at the next start.
 */
export async function upgradeRows(database: Database): Promise<void> {
  if ((await database.sql.all`SELECT "key" FROM "Row" WHERE "idHash" = '' LIMIT 1`).length)
    while (await database.sqlTransaction(upgradePage));
  await addMissingSites(database);
}

/** Up to 0.2.0, the rows of a stopped batch had no site and no record. A migration marks them as stale. */
async function addMissingSites(database: Database): Promise<void> {
  const pages = pagesOf<RowCells & { added: string }>(
    (last) => database.sql.all`
      SELECT r.* FROM "StaleRow" AS s CROSS JOIN "Row" AS r WHERE r."key" = s."key" AND s."key" > ${last?.key ?? ''}
      AND r."problem" IS NULL AND NOT EXISTS (SELECT 1 FROM "Site" WHERE "url" = r."url")
      ORDER BY s."key" LIMIT CAST(${PAGE_ROWS} AS INTEGER)`,
  );
  for await (const page of pages) {
    const tasks = page.map((cells) => ({ ...rowOfCells(cells), kind: null }));
    const since = Math.min(...page.map(({ added }) => timeOfId(added) || 0));
    await database.sqlTransaction((sql) => addPendingSites(tasks, sql, since));
  }
}

async function upgradePage(sql: Sql): Promise<boolean> {
  const old = await sql.all<RowCells & { position: string }>`
    SELECT * FROM "Row" WHERE "idHash" = '' LIMIT CAST(${PAGE_ROWS} AS INTEGER)`;
  if (!old.length) return false;
  const keyed = old.map((cells) => ({
    ...cells,
    newKey: keyOf({ ...rowOfCells(cells), hasId: !GIVEN_ID.test(cells.id) }, cells.list),
  }));
  const used = await sql.all<{
    key: string;
  }>`SELECT "key" FROM "Row" WHERE "key" IN ${among(keyed.map(({ newKey }) => newKey))}`;
  const taken = new Set(used.map(({ key }) => key));
  const upgraded = rows(
    { key: 'text', newKey: 'text', id: 'text', idHash: 'text', url: 'text' },
    keyed.map((cells) => {
      // A re-sorted file without ids left several rows for one URL. They all stay, and the later ones go by their ids.
      const newKey = taken.has(cells.newKey) ? keyOf({ ...rowOfCells(cells), hasId: true }, cells.list) : cells.newKey;
      taken.add(newKey);
      return { ...cells, newKey, idHash: tokenOf(cells.id) };
    }),
  );
  await sql.run`
    UPDATE "Row" SET "key" = r."newKey", "idHash" = r."idHash", "added" = "position" FROM ${upgraded} AS r WHERE "Row"."key" = r."key"`;
  await sql.run`
    INSERT INTO "Change" ("id", "key", "inputId", "url", "at", "name", "lines")
    SELECT c."id" || r."newKey", r."newKey", r."id", c."url", c."at", c."name", c."lines" FROM ${upgraded} AS r JOIN "Change" AS c ON c."key" = r."url"`;
  await sql.run`
    DELETE FROM "Change" WHERE "key" IN ${among(old.map(({ url }) => url))}
    AND NOT EXISTS (SELECT 1 FROM "Row" WHERE "Row"."url" = "Change"."key" AND "idHash" || '' = '')`;
  await sql.run`INSERT INTO "StaleRow" SELECT "newKey" FROM ${upgraded} AS r WHERE TRUE ON CONFLICT DO NOTHING`;
  return true;
}
