import { newId } from '../../model/id.js';
import type { BookedServices, LinkStatus } from '../../model/listing.js';
import type { LinkChecks, LinkResult, ListedVisit, RespeltLink } from '../../model/store/sites.js';
import { DAY } from '../../model/time.js';
import { MAX_URL_CHARS } from '../../model/url.js';
import type { Database } from '../database/database.js';
import type { GroupCommit } from '../database/group-commit.js';
import { PAGE_ROWS } from '../database/paging.js';
import { among, lastOfEach, parsed, rows, type Sql } from '../database/sql.js';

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
 * Records the links whose status a visit saw, and asks for a check of the others unless they had one in the last day.
 * A link keeps its last status while it waits.
 */
export async function queueLinks(links: ListedVisit<unknown>['links'], sql: Sql, now: number): Promise<void> {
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
    WHERE excluded."ticket" IS NULL OR "LinkCheck"."checkedAt" <= ${now - DAY}`;
}

export async function linkResults(urls: string[], sql: Sql): Promise<Map<string, LinkResult>> {
  const found = await sql.all<{ url: string; status: LinkStatus; booked: string | null }>`
    SELECT "url", "status", "booked" FROM "LinkCheck" WHERE "url" IN ${among(urls)}`;
  return new Map(found.map(({ url, status, booked }) => [url, { status, booked: parsed<BookedServices>(booked) }]));
}
