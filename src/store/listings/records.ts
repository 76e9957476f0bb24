import type { CrawlRecord } from '../../model/record.js';
import type { Query, Records } from '../../model/store/records.js';
import type { Clock } from '../../model/time.js';
import type { Database } from '../database/database.js';
import { PAGE_ROWS, pagesOf } from '../database/paging.js';
import { among } from '../database/sql.js';
import type { LoadPublisher } from './publishing.js';
import { outcomesOf } from './site-outcomes.js';
import { publishedOfCells, type RowCells, recordOfCell, rowOfCells, tokensOf } from './tables.js';

interface Placed {
  position: string;
  /** `null` where the row has no record, or the filter leaves it out. */
  record: string | null;
}

export function recordsIn({ provider, sql }: Database, load: LoadPublisher, clock: Clock): Records {
  async function* recordsOf(next: (after: string) => Promise<Placed[]>): AsyncGenerator<CrawlRecord> {
    for await (const page of pagesOf<Placed>((last) => next(last?.position ?? '')))
      for (const { record } of page) if (record !== null) yield recordOfCell(record);
  }

  return {
    async of(keys) {
      const found = await sql.all<RowCells & Record<'record' | 'state', string>>`
        SELECT r."key", r."list", r."id", r."url", r."columns", r."given", r."problem", r."edits", p."record", p."state"
        FROM "Row" AS r JOIN "Record" AS p ON p."key" = r."key" WHERE r."key" IN ${among(keys)}`;
      const byKey = new Map(found.map((cells) => [cells.key, cells]));
      return keys.flatMap((key) => {
        const cells = byKey.get(key);
        return cells ? { ...publishedOfCells(cells), row: rowOfCells(cells) } : [];
      });
    },
    async ofParents(keys) {
      const found = await sql.all<{ parentKey: string; record: string }>`
        SELECT r."parentKey", p."record" FROM "Row" AS r JOIN "Record" AS p ON p."key" = r."key"
        WHERE r."parentKey" IN ${among(keys)} ORDER BY r."position"`;
      const byParent = new Map(found.map(({ parentKey }): [string, CrawlRecord[]] => [parentKey, []]));
      for (const { parentKey, record } of found) byParent.get(parentKey)?.push(recordOfCell(record));
      return byParent;
    },
    async *ofSites(urls, list) {
      const found = await sql.all<{ list: string; record: string }>`
        SELECT r."list", p."record" FROM "Row" AS r JOIN "Record" AS p ON p."key" = r."key" WHERE r."url" IN ${among(urls)}`;
      for (const cells of found) if (list === undefined || cells.list === list) yield recordOfCell(cells.record);
    },
    async preview(row) {
      const [publisher, sites] = await Promise.all([load(), outcomesOf([row.url], sql)]);
      const draft = publisher.draft(row, sites.get(row.url) ?? null, null, clock());
      if (draft) publisher.finish(draft, null, clock());
      return draft?.record ?? null;
    },
    all({ statuses, list, changedSince = -1 } = {}) {
      const wanted = statuses ? `,${statuses},` : null;
      // The page of rows is cut first, so that a narrow filter cannot make one query read the whole store.
      return recordsOf(async (after) => {
        const page = await (list === undefined
          ? sql.all<{ key: string; position: string }>`
              SELECT "key", "position" FROM "Row" WHERE "position" > ${after} ORDER BY "position" LIMIT CAST(${PAGE_ROWS} AS INTEGER)`
          : sql.all<{ key: string; position: string }>`
              SELECT "key", "position" FROM "Row" WHERE "list" = ${list} AND "position" > ${after} ORDER BY "position" LIMIT CAST(${PAGE_ROWS} AS INTEGER)`);
        const found = await sql.all<{ key: string; record: string }>`
          SELECT "key", "record" FROM "Record" WHERE "key" IN ${among(page.map(({ key }) => key))} AND "updatedAt" >= ${changedSince}
          AND COALESCE(CAST(${wanted} AS TEXT), "status") LIKE '%' || "status" || '%'`;
        const records = new Map(found.map(({ key, record }) => [key, record]));
        return page.map(({ key, position }) => ({ position, record: records.get(key) ?? null }));
      });
    },
    search(query, after, most) {
      if (!query.length)
        return sql.all`SELECT "key", "number" FROM "Record" WHERE "number" > ${after} ORDER BY "number" LIMIT CAST(${most} AS INTEGER)`;
      if (provider === 'sqlite')
        return sql.all`
          SELECT "key", "number" FROM "Record" WHERE "number" IN (
            SELECT "rowid" FROM "RecordSearch" WHERE "RecordSearch" MATCH ${expressionOf(query, FTS5)} AND "rowid" > ${after} ORDER BY "rowid" LIMIT ${most})
          ORDER BY "number"`;
      return sql.all`
        SELECT "key", "number" FROM "Record" WHERE "number" IN (
          SELECT "number" FROM "RecordSearch" WHERE "terms" @@ CAST(${expressionOf(query, TSQUERY)} AS tsquery) AND "number" > ${after}
          ORDER BY "number" LIMIT CAST(${most} AS INTEGER))
        ORDER BY "number"`;
    },
    counts: async () =>
      (await sql.all<Record<'list' | 'tag', string> & { count: number }>`SELECT * FROM "RecordCount"`).map((row) => ({
        ...row,
        list: row.list || null,
      })),
  };
}

const FTS5 = { quote: '"', prefix: '*', or: ' OR ', and: ' AND ' };
const TSQUERY = { quote: "'", prefix: ':*', or: ' | ', and: ' & ' };

function expressionOf(query: Query, { quote, prefix, or, and }: typeof FTS5): string {
  const quoted = (token: string): string =>
    `${quote}${token.replace(/["'\\*]/g, '')}${quote}${token.endsWith('*') ? prefix : ''}`;
  return query.map((terms) => `(${tokensOf(terms).map(quoted).join(or)})`).join(and);
}
