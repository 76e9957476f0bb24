// Plain SQL, outside the group commit, since somebody is waiting for each answer.
import type { CrawlRecord } from '../../model/record.js';
import type { LinkTask } from '../../model/store/sites.js';
import { domainOf } from '../../model/url.js';
import type { Database } from '../database/database.js';
import { among } from '../database/sql.js';
import { recordOfCell } from './tables.js';

const MAX_MOVED = 20;

export interface Found {
  record: CrawlRecord;
  country: string | null;
  /** When the last attempt at its site ended. */
  visitedAt: number | null;
}

/** The record of the first row with one of these URLs. `urls[0]` comes first, and of its rows one that names no branch. */
export async function recordAt({ sql }: Database, urls: string[]): Promise<Found | null> {
  // Subqueries, so that PostgreSQL uses the indexes even on tables that it has no statistics of yet.
  const found = await sql.all<Omit<Found, 'record'> & { record: string | null }>`
    SELECT s."country", s."visitedAt", (
      SELECT "record" FROM "Record" WHERE "key" = (
        SELECT CASE WHEN "problem" IS NULL THEN "key" END FROM "Row" WHERE "url" = s."url"
        ORDER BY "problem" IS NOT NULL, "parentKey" IS NOT NULL, "given" LIKE '%"known":{%', "added" LIMIT 1)) AS "record"
    FROM "Site" AS s WHERE s."url" IN ${among(urls)} ORDER BY s."url" <> ${urls[0] ?? ''}, s."url"`;
  const first = found.find(({ record }) => record !== null);
  return first?.record ? { ...first, record: recordOfCell(first.record) } : null;
}

/** The record of a row whose site has moved to one of these URLs, which share a domain. */
export async function recordMovedTo(database: Database, urls: [string, ...string[]]): Promise<Found | null> {
  const moved = await database.sql.all<{ url: string }>`
    SELECT "url" FROM "Site" WHERE "finalDomain" = ${domainOf(new URL(urls[0]).hostname)} AND "finalUrl" IN ${among(urls)}
    ORDER BY "url" LIMIT CAST(${MAX_MOVED} AS INTEGER)`;
  for (const { url } of moved) {
    const found = await recordAt(database, [url]);
    // These say nothing of the business at the new address.
    if (found && found.record.reason !== 'identity' && found.record.reason !== 'opt-out') return found;
  }
  return null;
}

/** The booking links of a record that wait for a check. */
export async function pendingLinksOf({ sql }: Database, key: string): Promise<LinkTask[]> {
  const found = await sql.all<Record<'url' | 'kind', string>>`
    SELECT c."url", c."kind" FROM "RecordLink" AS l JOIN "LinkCheck" AS c ON c."url" = l."url"
    WHERE l."key" = ${key} AND c."ticket" IS NOT NULL`;
  return found.map(({ url, kind }) => ({ url, onService: kind === 'service' }));
}
