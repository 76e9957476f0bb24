import { businessAt, hostingOf } from '../../model/business.js';
import type { InputRow } from '../../model/input-row.js';
import { evidenceOf, WAITING_FOR_VISIT } from '../../model/outcome.js';
import type { Rows } from '../../model/store/records.js';
import type { SiteTask } from '../../model/store/sites.js';
import { domainOf, parseSiteUrl } from '../../model/url.js';
import type { Database } from '../database/database.js';
import { inPages } from '../database/paging.js';
import { among, lastOfEach, rows, type Sql } from '../database/sql.js';
import type { Row } from '../generated/sqlite/client.js';
import { branchRowsAt } from './branch-rows.js';
import { editsCell, publishedOfCells, rowOfCells, tokenOf } from './tables.js';

/** The id that a row gets when it brings none. */
export const GIVEN_ID = /^row-\d+$/;

type Identity = Pick<InputRow, 'id' | 'hasId' | 'url' | 'problem' | 'columns'>;

/** In a list the id identifies a row, and elsewhere the id with the URL. With no id the URL does, or failing that the columns. */
export function keyOf({ id, hasId, url, problem, columns }: Identity, list: string): string {
  if (hasId) return list ? tokenOf('id', list, id) : tokenOf('id and url', id, url);
  return tokenOf('url', list, url, problem === null || parseSiteUrl(url) ? '' : JSON.stringify(columns));
}

/** Gives the number of rows that were there. */
export async function removeRows(
  database: Database,
  pages: Iterable<{ key: string }[]> | AsyncIterable<{ key: string }[]>,
): Promise<number> {
  let removed = 0;
  for await (const page of pages)
    removed += await database.sqlTransaction(
      (sql) => sql.run`DELETE FROM "Row" WHERE "key" IN ${among(page.map(({ key }) => key))}`,
    );
  if (removed) await database.scrub();
  return removed;
}

export function rowsIn(database: Database): Rows {
  const { sql } = database;
  return {
    lackScheme: async (url) =>
      (await sql.all<{ all: number | null }>`SELECT MIN("lacksScheme") AS "all" FROM "Row" WHERE "url" = ${url}`)[0]
        ?.all === 1,
    async find(name, urls, list, most) {
      // A branch's row has its chain's URL, and is named by its own page.
      const keys = [name, ...(await branchRowsAt(urls, sql))];
      // Three queries, so that each uses its own index whatever the list.
      const found = await Promise.all([
        sql.all<Row>`SELECT * FROM "Row" WHERE "key" IN ${among(keys)}
          AND "list" = COALESCE(${list ?? null}, "list") LIMIT CAST(${most} AS INTEGER)`,
        sql.all<Row>`SELECT * FROM "Row" WHERE "idHash" = ${tokenOf(name)}
          AND "list" = COALESCE(${list ?? null}, "list") LIMIT CAST(${most} AS INTEGER)`,
        sql.all<Row>`SELECT * FROM "Row" WHERE "url" IN ${among(urls)} AND COALESCE("parentKey", '') = ''
          AND "list" = COALESCE(${list ?? null}, "list") LIMIT CAST(${most} AS INTEGER)`,
      ]);
      const unique = lastOfEach(found.flat(), ({ key }) => key);
      return unique
        .sort((a, b) => (a.position < b.position ? -1 : 1))
        .slice(0, most)
        .map(rowOfCells);
    },
    remove: (keys) => removeRows(database, inPages(keys.map((key) => ({ key })))),
    edit: (key, change) =>
      database.sqlTransaction(async (sql) => {
        const [row] = await sql.all<Row>`SELECT * FROM "Row" WHERE "key" = ${key}`;
        const [record] = await sql.all<
          Record<'record' | 'state', string>
        >`SELECT "record", "state" FROM "Record" WHERE "key" = ${key}`;
        if (!row || !record) return false;
        const edits = editsCell(change(rowOfCells(row), publishedOfCells(record)));
        await sql.run`UPDATE "Row" SET "edits" = ${edits} WHERE "key" = ${key}`;
        return true;
      }),
  };
}

/** Sites that the store lacks become `deferred/pending`, and are due at once. */
export async function addPendingSites(tasks: SiteTask[], sql: Sql, now: number): Promise<void> {
  const found = await sql.all<{
    url: string;
  }>`SELECT "url" FROM "Site" WHERE "url" IN ${among(tasks.map(({ url }) => url))}`;
  const known = new Set(found.map(({ url }) => url));
  const sites = rows(
    { url: 'text', domain: 'text', country: 'text', kind: 'text', business: 'text', hosting: 'text', evidence: 'text' },
    tasks
      .filter(({ url }) => !known.has(url))
      .map((task) => {
        const [url, hosting] = [new URL(task.url), hostingOf(task.kind)];
        const evidence = JSON.stringify(evidenceOf(url, WAITING_FOR_VISIT));
        return { ...task, domain: domainOf(url.hostname), business: businessAt(url, hosting), hosting, evidence };
      }),
  );
  await sql.run`
    INSERT INTO "Site" ("url", "domain", "country", "kind", "business", "hosting", "evidence", "status", "reason", "nextCheckAt")
    SELECT r.*, 'deferred', 'pending', ${now} FROM ${sites} AS r WHERE TRUE ON CONFLICT ("url") DO NOTHING`;
}
