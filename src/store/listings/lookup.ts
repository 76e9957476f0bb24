// Plain SQL, outside the group commit, since somebody is waiting for each answer.
import type { CrawlRecord } from '../../model/record.js';
import type { LinkTask } from '../../model/store/sites.js';
import type { Database } from '../database/database.js';
import { among } from '../database/sql.js';
import { recordOfCell } from './tables.js';

export interface Found {
  record: CrawlRecord;
  country: string | null;
  /** When the last attempt at its site ended. */
  visitedAt: number | null;
}

/** The record of the first row with one of these URLs. One with `urls[0]` comes first, and then one that names no branch. */
export async function recordAt({ sql }: Database, urls: string[]): Promise<Found | null> {
  const [found] = await sql.all<Omit<Found, 'record'> & { record: string }>`
    SELECT p."record", s."country", s."visitedAt" FROM "Record" AS p, "Site" AS s, (
      SELECT "key", "url" FROM "Row" WHERE "url" IN ${among(urls)} AND "problem" IS NULL
      ORDER BY "url" <> ${urls[0] ?? ''}, "given" LIKE '%"known":{%', "added" LIMIT 1
    ) AS r WHERE p."key" = r."key" AND s."url" = r."url"`;
  return found ? { ...found, record: recordOfCell(found.record) } : null;
}

/** The booking links of a record that wait for a check. */
export async function pendingLinksOf({ sql }: Database, key: string): Promise<LinkTask[]> {
  const found = await sql.all<Record<'url' | 'kind', string>>`
    SELECT c."url", c."kind" FROM "RecordLink" AS l JOIN "LinkCheck" AS c ON c."url" = l."url"
    WHERE l."key" = ${key} AND c."ticket" IS NOT NULL`;
  return found.map(({ url, kind }) => ({ url, onService: kind === 'service' }));
}
