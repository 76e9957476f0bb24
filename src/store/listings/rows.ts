import { businessAt, hostingOf } from '../../model/business.js';
import { newId } from '../../model/id.js';
import { evidenceOf, WAITING_FOR_VISIT } from '../../model/outcome.js';
import type { AddedRow, NewRow, Rows } from '../../model/store/records.js';
import type { Clock } from '../../model/time.js';
import { domainOf } from '../../model/url.js';
import type { Database } from '../database/database.js';
import type { GroupCommit } from '../database/group-commit.js';
import { inPages, PAGE_ROWS } from '../database/paging.js';
import { among, lastOfEach, rows, type Sql, storable } from '../database/sql.js';
import { editsCell, givenCell, publishedOfCells, rowOfCells, tokenOf } from './tables.js';

/** The id that a row gets when it brings none. */
export const GIVEN_ID = /^row-\d+$/;

type Identity = Pick<NewRow, 'list' | 'id' | 'hasId' | 'url' | 'problem' | 'columns'>;

/** In a list the id identifies a row, and elsewhere the id with the URL. With no id the URL does, or failing that the columns. */
export function keyOf({ list, id, hasId, url, problem, columns }: Identity): string {
  if (hasId) return list ? tokenOf('id', list, id) : tokenOf('id and url', id, url);
  return tokenOf('url', list ?? '', url, problem === null ? '' : JSON.stringify(columns));
}

export function rowsIn(database: Database, group: GroupCommit, clock: Clock): Rows {
  const { prisma } = database;
  const add = group.define('write', addRows);

  async function remove(keys: string[]): Promise<number> {
    let removed = 0;
    for (const page of inPages(keys))
      removed += (await database.transaction(({ row }) => row.deleteMany({ where: { key: { in: page } } }))).count;
    return removed;
  }

  return {
    add: (row) => add({ ...row, position: newId(clock()) }),
    lackScheme: async (url) =>
      (
        await database.sql.all<{
          all: number | null;
        }>`SELECT MIN("lacksScheme") AS "all" FROM "Row" WHERE "url" = ${url}`
      )[0]?.all === 1,
    async find(name, urls, list, most) {
      const named = [{ key: storable(name) }, { idHash: tokenOf(name) }, { url: { in: urls.map(storable) } }];
      // Three queries, so that each uses its own index whatever the list.
      const found = await Promise.all(
        named.map((where) => prisma.row.findMany({ where: { ...where, list }, take: most })),
      );
      const unique = lastOfEach(found.flat(), ({ key }) => key);
      return unique
        .sort((a, b) => (a.position < b.position ? -1 : 1))
        .slice(0, most)
        .map(rowOfCells);
    },
    async remove(keys) {
      const removed = await remove(keys);
      await database.scrub();
      return removed;
    },
    countMissing: async (list, batch) => ({
      before: await prisma.row.count({ where: { list, added: { lt: batch } } }),
      missing: await prisma.row.count({ where: { list, batch: { lt: batch } } }),
    }),
    async removeMissing(list, batch) {
      let removed = 0;
      for (let position = ''; ; ) {
        const page = await prisma.row.findMany({
          where: { list, batch: { lt: batch }, position: { gt: position } },
          select: { key: true, position: true },
          orderBy: { position: 'asc' },
          take: PAGE_ROWS,
        });
        removed += await remove(page.map(({ key }) => key));
        const last = page.at(-1);
        if (!last) break;
        ({ position } = last);
      }
      if (removed) await database.scrub();
      return removed;
    },
    edit: (key, change) =>
      database.transaction(async (client) => {
        const where = { key };
        const [row, record] = [await client.row.findUnique({ where }), await client.record.findUnique({ where })];
        if (!row || !record) return false;
        await client.row.update({
          where,
          data: { edits: editsCell(change(rowOfCells(row), publishedOfCells(record))) },
        });
        return true;
      }),
  };
}

type Known = Record<'key' | 'id' | 'url' | 'batch', string>;

async function addRows(added: (NewRow & { position: string })[], sql: Sql, now: number): Promise<AddedRow[]> {
  // Our own output, read again, brings `row-N` as an id for a row that was stored without one.
  const keyed = added.map((row) => ({
    row,
    key: keyOf(row),
    keyWithoutId: row.hasId && GIVEN_ID.test(row.id) ? keyOf({ ...row, hasId: false }) : '',
  }));
  const found = await sql.all<Known>`
    SELECT "key", "id", "url", "batch" FROM "Row" WHERE "key" IN ${among(keyed.flatMap(({ key, keyWithoutId }) => (keyWithoutId ? [key, keyWithoutId] : key)))}`;
  const stored = new Map(found.map((row) => [row.key, row]));
  const mayShareId = ({ hasId, list }: NewRow, key: string): boolean => hasId && list === null && !stored.has(key);
  const usedIds = await idsInUse(
    keyed.filter(({ row, key }) => mayShareId(row, key)).map(({ row }) => tokenOf(row.id)),
    sql,
  );

  const written: (NewRow & { key: string; position: string })[] = [];
  const waiting: NewRow[] = [];
  const results = keyed.map(({ row, key: ownKey, keyWithoutId }): AddedRow => {
    const key = !stored.has(ownKey) && stored.get(keyWithoutId)?.id === row.id ? keyWithoutId : ownKey;
    const earlier = stored.get(key);
    const isMoved = earlier !== undefined && earlier.url !== storable(row.url);
    if (earlier?.batch === row.batch) return { key, note: isMoved ? 'conflict' : 'repeat' };
    const idHash = mayShareId(row, key) ? tokenOf(row.id) : null;
    const isIdShared = idHash !== null && usedIds.has(idHash);
    if (idHash !== null) usedIds.add(idHash);
    stored.set(key, { key, id: earlier?.id ?? row.id, url: storable(row.url), batch: row.batch });
    written.push({ ...row, key });
    if (row.problem === null && (row.waits || isMoved)) waiting.push(row);
    return { key, note: isIdShared ? 'shared-id' : null };
  });
  await writeRows(written, sql);
  await addWaitingSites(waiting, sql, now);
  return results;
}

async function idsInUse(idHashes: string[], sql: Sql): Promise<Set<string>> {
  if (!idHashes.length) return new Set();
  const found = await sql.all<{ item: string }>`
    SELECT "item" FROM ${among(idHashes)} AS r WHERE EXISTS (SELECT 1 FROM "Row" WHERE "idHash" = r."item" AND "list" || '' = '')`;
  return new Set(found.map(({ item }) => item));
}

/** A stored row keeps its id, so that re-sorting a file without ids changes no record. */
async function writeRows(written: (NewRow & { key: string; position: string })[], sql: Sql): Promise<void> {
  // Two batches can bring one row in the same moment.
  const cells = lastOfEach(written, ({ key }) => key).map((row) => ({
    ...row,
    list: row.list ?? '',
    idHash: tokenOf(row.id),
    columns: JSON.stringify(row.columns),
    given: givenCell(row),
    lacksScheme: row.lacksScheme ? 1 : 0,
  }));
  const values = rows(
    {
      key: 'text',
      list: 'text',
      id: 'text',
      idHash: 'text',
      url: 'text',
      position: 'text',
      batch: 'text',
      columns: 'text',
      given: 'text',
      problem: 'text',
      lacksScheme: 'real',
    },
    cells,
  );
  await sql.run`
    INSERT INTO "Row" ("key", "list", "id", "idHash", "url", "position", "batch", "columns", "given", "problem", "lacksScheme", "added")
    SELECT r.*, r."position" FROM ${values} AS r WHERE TRUE
    ON CONFLICT ("key") DO UPDATE SET "url" = excluded."url", "position" = excluded."position", "batch" = excluded."batch",
      "columns" = excluded."columns", "given" = excluded."given", "problem" = excluded."problem",
      "lacksScheme" = excluded."lacksScheme"`;
}

async function addWaitingSites(waiting: NewRow[], sql: Sql, now: number): Promise<void> {
  if (!waiting.length) return;
  const sites = rows(
    { url: 'text', domain: 'text', country: 'text', kind: 'text', business: 'text', hosting: 'text', evidence: 'text' },
    waiting.map((row) => ({
      ...row,
      domain: domainOf(new URL(row.url).hostname),
      business: businessAt(new URL(row.url), hostingOf(row.kind)),
      hosting: hostingOf(row.kind),
      evidence: JSON.stringify(evidenceOf(row.url, WAITING_FOR_VISIT)),
    })),
  );
  await sql.run`
    INSERT INTO "Site" ("url", "domain", "country", "kind", "business", "hosting", "evidence", "status", "reason", "nextCheckAt")
    SELECT r.*, 'deferred', 'paused', ${now} FROM ${sites} AS r WHERE TRUE ON CONFLICT ("url") DO NOTHING`;
}
