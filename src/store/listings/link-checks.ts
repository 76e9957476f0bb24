import { newId } from '../../model/id.js';
import type { BookedServices, LinkStatus } from '../../model/listing.js';
import type { LinkChecks, LinkResult, ListedVisit, RespeltLink } from '../../model/store/sites.js';
import { MAX_URL_CHARS } from '../../model/url.js';
import type { Database } from '../database/database.js';
import type { GroupCommit } from '../database/group-commit.js';
import { PAGE_ROWS, pagesOf } from '../database/paging.js';
import { among, lastOfEach, parsed, rows, type Sql } from '../database/sql.js';

/** A link is due if its last check was at or before `checkedBefore`. */
type Cutoff = { now: number; checkedBefore: number };

export function linkChecksIn(database: Database, group: GroupCommit): LinkChecks {
  // `booked` is JSON, or empty to keep what is stored.
  const save = group.defineWrite(
    (checks: { url: string; status: LinkStatus; booked: string | null; at: number }[], sql) => {
      const checked = rows({ url: 'text', status: 'text', booked: 'text', at: 'real' }, checks);
      return sql.run`
      UPDATE "LinkCheck" SET "status" = r."status", "checkedAt" = r."at", "ticket" = NULL,
        "booked" = CASE WHEN r."booked" = '' THEN "LinkCheck"."booked" ELSE r."booked" END
      FROM ${checked} AS r WHERE "LinkCheck"."url" = r."url"`;
    },
  );
  return {
    async pending(afterTicket) {
      const found = await database.sql.all<{ url: string; kind: string; ticket: string }>`
        SELECT "url", "kind", "ticket" FROM "LinkCheck" WHERE "ticket" > ${afterTicket} ORDER BY "ticket" LIMIT CAST(${PAGE_ROWS} AS INTEGER)`;
      return found.map(({ url, kind, ticket }) => ({ url, onService: kind === 'service', ticket }));
    },
    async countPending() {
      const [found] = await database.sql.all<{
        count: number | bigint;
      }>`SELECT COUNT(*) AS "count" FROM "LinkCheck" WHERE "ticket" IS NOT NULL`;
      return Number(found?.count ?? 0);
    },
    isPending: group.define('read', async (urls: string[], sql) => {
      const found = await sql.all<{
        url: string;
      }>`SELECT "url" FROM "LinkCheck" WHERE "url" IN ${among(urls)} AND "ticket" IS NOT NULL`;
      const pending = new Set(found.map(({ url }) => url));
      return urls.map((url) => pending.has(url));
    }),
    save: (url, { status, booked }, at) =>
      save({ url, status, booked: booked === undefined ? '' : booked && JSON.stringify(booked), at }),
  };
}

/** A link in a new spelling has the old one's status and services until it is checked itself. */
export async function inheritChecks(links: RespeltLink[], sql: Sql): Promise<void> {
  const respelt = links.filter(({ url }) => url.length <= MAX_URL_CHARS);
  if (!respelt.length) return;
  await sql.run`
    INSERT INTO "LinkCheck" ("url", "kind", "status", "booked", "checkedAt")
    SELECT r."url", c."kind", c."status", c."booked", c."checkedAt"
    FROM ${rows({ url: 'text', former: 'text' }, respelt)} AS r JOIN "LinkCheck" AS c ON c."url" = r."former"
    WHERE c."checkedAt" IS NOT NULL ON CONFLICT DO NOTHING`;
}

/**
 * Records the links whose status a visit saw, and asks for a check of the others unless their last one is recent.
 * A link keeps its last status while it waits.
 */
export async function queueLinks(
  links: ListedVisit<unknown>['links'],
  sql: Sql,
  { now, checkedBefore }: Cutoff,
): Promise<void> {
  if (!links.length) return;
  const queued = rows(
    { url: 'text', kind: 'text', status: 'text', checkedAt: 'real', ticket: 'text' },
    lastOfEach(
      links.filter(({ url }) => url.length <= MAX_URL_CHARS),
      ({ url }) => url,
    ).map(({ url, onService, status }) => ({
      url,
      kind: onService ? 'service' : 'own',
      ...(status
        ? { status, checkedAt: now, ticket: null }
        : { status: 'unchecked', checkedAt: null, ticket: newId(now) }),
    })),
  );
  await sql.run`
    INSERT INTO "LinkCheck" ("url", "kind", "status", "checkedAt", "ticket") SELECT * FROM ${queued} AS r ORDER BY "url"
    ON CONFLICT ("url") DO UPDATE SET "checkedAt" = excluded."checkedAt", "ticket" = excluded."ticket",
      "status" = CASE WHEN excluded."ticket" IS NULL THEN excluded."status" ELSE "LinkCheck"."status" END,
      "booked" = CASE WHEN excluded."ticket" IS NULL THEN NULL ELSE "LinkCheck"."booked" END
    WHERE excluded."ticket" IS NULL OR "LinkCheck"."checkedAt" <= ${checkedBefore}
      OR ("LinkCheck"."checkedAt" IS NULL AND "LinkCheck"."ticket" IS NULL)`;
}

/** Keeps links from falling due that a listing has but its visit did not offer, such as those of a `nofollow` page. */
export async function leaveLinks(urls: string[], sql: Sql): Promise<void> {
  if (urls.length) await sql.run`UPDATE "LinkCheck" SET "checkedAt" = NULL WHERE "url" IN ${among(urls)}`;
}

export async function queueDueLinks(
  database: Database,
  { now, checkedBefore, list }: Cutoff & { list?: string },
): Promise<void> {
  const pages = pagesOf<{ url: string }>(
    (last) => database.sql.all`
      SELECT "url" FROM "LinkCheck" AS c WHERE "url" > ${last?.url ?? ''} AND "ticket" IS NULL AND "checkedAt" <= ${checkedBefore}
      AND EXISTS (SELECT 1 FROM "RecordLink" AS l JOIN "Record" AS p ON p."key" = l."key" JOIN "Row" AS r ON r."key" = l."key"
        WHERE l."url" = c."url" AND p."status" = 'listed' AND r."list" = COALESCE(CAST(${list ?? null} AS TEXT), r."list"))
      ORDER BY "url" LIMIT CAST(${PAGE_ROWS} AS INTEGER)`,
  );
  for await (const page of pages) {
    const tickets = page.map(({ url }) => ({ url, ticket: newId(now) }));
    await database.sqlTransaction(
      (sql) => sql.run`
        UPDATE "LinkCheck" SET "ticket" = r."ticket" FROM ${rows({ url: 'text', ticket: 'text' }, tickets)} AS r
        WHERE "LinkCheck"."url" = r."url" AND "LinkCheck"."ticket" IS NULL AND "checkedAt" <= ${checkedBefore}`,
    );
  }
}

export async function linkResults(urls: string[], sql: Sql): Promise<Map<string, LinkResult>> {
  const found = await sql.all<{ url: string; status: LinkStatus; booked: string | null }>`
    SELECT "url", "status", "booked" FROM "LinkCheck" WHERE "url" IN ${among(urls)}`;
  return new Map(found.map(({ url, status, booked }) => [url, { status, booked: parsed<BookedServices>(booked) }]));
}
