import { businessAt, mainHostOf } from '../../model/business.js';
import { permissionEvidence } from '../../model/permission.js';
import { type Reachable, type Restriction, strongest } from '../../model/restriction.js';
import {
  type DueSite,
  type ListedVisit,
  REREADINGS,
  type RefusedVisit,
  type Site,
  type Sites,
} from '../../model/store/sites.js';
import { DAY } from '../../model/time.js';
import { domainOf } from '../../model/url.js';
import { permissionsOn } from '../consent/permissions.js';
import type { Database } from '../database/database.js';
import type { GroupCommit } from '../database/group-commit.js';
import { PAGE_ROWS, pagesOf } from '../database/paging.js';
import { among, parsed, type RowOf, rows, type Sql } from '../database/sql.js';
import { strongestRestrictions } from '../gate/restrictions.js';
import { stopsOn } from '../owners/reach.js';
import { saveChains } from './branches.js';
import { inheritChecks, leaveLinks, queueDueLinks, queueLinks } from './link-checks.js';

type SiteRow = Omit<Site<unknown>, 'listing' | 'memory'> & { listing: string | null; memory: string | null };

const ATTEMPT = {
  url: 'text',
  domain: 'text',
  finalUrl: 'text',
  finalDomain: 'text',
  country: 'text',
  kind: 'text',
  business: 'text',
  hosting: 'text',
  at: 'real',
  nextCheckAt: 'real',
} as const;

function attemptRow({
  url,
  finalUrl,
  country,
  kind,
  hosting,
  at,
  nextCheckAt,
}: ListedVisit<unknown> | RefusedVisit): RowOf<typeof ATTEMPT> {
  const domain = (href: string): string => domainOf(new URL(href).hostname);
  return {
    url,
    domain: domain(url),
    finalUrl,
    finalDomain: finalUrl && domain(finalUrl),
    country,
    kind,
    business: businessAt(new URL(finalUrl ?? url), hosting),
    hosting,
    at,
    nextCheckAt,
  };
}

export function sitesIn(database: Database, group: GroupCommit, linkDays?: number): Sites {
  const get = group.define('read', async (urls: string[], sql) => {
    const found = await sql.all<SiteRow>`
      SELECT "url", "country", "kind", "status", "reason", "listing", "aiUse", "memory", "hosting", "business", "visitedAt", "nextCheckAt", "deferrals"
      FROM "Site" WHERE "url" IN ${among(urls)}`;
    const sites = new Map(found.map((row) => [row.url, row]));
    return urls.map((url) => sites.get(url));
  });
  const sql = database.sql;
  /** The migration that comes with a new terms judge marks what the old one stopped or held with a visit at time 0. */
  async function bringForwardRejudged(now: number): Promise<void> {
    const [marked] =
      await sql.all`SELECT 1 FROM "Site" WHERE "status" IN ('stopped', 'held') AND "visitedAt" = 0 LIMIT 1`;
    if (marked)
      await database.transaction(
        (_, sql) => sql.run`
          UPDATE "Site" SET "nextCheckAt" = ${now}, "visitedAt" = NULL
          WHERE "status" IN ('stopped', 'held') AND "visitedAt" = 0 AND "reason" IN ('terms', 'terms-unread', 'signal')`,
      );
  }
  async function* duePages(now: number, list: string | undefined, browserlessBefore = now): AsyncIterable<DueSite[]> {
    await bringForwardRejudged(now);
    yield* pagesOf<DueSite>(
      (last) => sql.all`
        SELECT "url", "country", "kind", "reason", "nextCheckAt" FROM "Site" AS s
        WHERE ("nextCheckAt", "url") > (${last?.nextCheckAt ?? -1}, ${last?.url ?? ''}) AND "nextCheckAt" <= ${now}
        AND ("reason" IS DISTINCT FROM 'needs-browser' OR "nextCheckAt" <= ${browserlessBefore})
        AND (SELECT 1 FROM "Row" AS r JOIN "Record" AS p ON p."key" = r."key"
          WHERE r."url" = s."url" AND r."list" = COALESCE(CAST(${list ?? null} AS TEXT), r."list") AND p."nextCheckAt" IS NOT NULL LIMIT 1) = 1
        ORDER BY "nextCheckAt", "url" LIMIT CAST(${PAGE_ROWS} AS INTEGER)`,
    );
  }
  async function queueLinksOf(now: number, list?: string): Promise<void> {
    if (linkDays) await queueDueLinks(database, { now, checkedBefore: now - linkDays * DAY, list });
  }
  return {
    async get(url) {
      const row = await get(url);
      return row ? { ...row, listing: parsed(row.listing), memory: parsed(row.memory) } : null;
    },
    stopOn: group.define('read', (sites: Reachable[], sql) => stopsOn(sql, sites)),
    // As a claim it runs after the writes of its transaction, and so sees a block that the visit's last request met.
    saveListing: group.define('claim', (visits: ListedVisit<unknown>[], sql, now) =>
      saveListings(visits, sql, now, linkDays),
    ),
    saveRefusal: group.defineWrite(saveRefusals),
    hasRows: async (count) =>
      (await sql.all`SELECT 1 FROM "Row" LIMIT 1 OFFSET CAST(${count - 1} AS INTEGER)`).length > 0,
    queueDueLinks: queueLinksOf,
    async *dueUnattended(now) {
      for await (const page of duePages(now, undefined, now - DAY)) yield* page;
    },
    async *due(now, list) {
      await queueLinksOf(now, list);
      for await (const page of duePages(now, list))
        yield* page.map(({ url, country, kind }) => ({ url, country, kind }));
    },
    async countDue(now, list) {
      let count = 0;
      for await (const page of duePages(now, list)) count += page.length;
      return count;
    },
  };
}

/** The stop list is read in the same transaction, so a visit that ends after an erasure cannot bring the facts back. */
async function saveListings(
  visits: ListedVisit<unknown>[],
  sql: Sql,
  now: number,
  linkDays = 1,
): Promise<(Restriction | null)[]> {
  const onUrls = await strongestRestrictions(
    sql,
    now,
    visits.map(({ url, finalUrl }) => [new URL(url), new URL(finalUrl)]),
  );
  const onBusinesses = await stopsOn(
    sql,
    visits.map(({ url, finalUrl, hosting }) => ({ url, finalUrl, business: businessAt(new URL(finalUrl), hosting) })),
  );
  const restrictions = onUrls.map((found, at) => strongest([found, onBusinesses[at]].flatMap((one) => one ?? [])));
  const free = visits.filter((_, at) => !restrictions[at]);
  const hostOf = ({ finalUrl }: ListedVisit<unknown>): string => mainHostOf(new URL(finalUrl).hostname);
  const permissions = await permissionsOn(sql, free.map(hostOf), now);
  const evidenceFor = (visit: ListedVisit<unknown>): string | null => {
    const permission = visit.hosting !== 'shared' && permissions.get(hostOf(visit));
    return permission ? JSON.stringify(permissionEvidence(permission)) : null;
  };
  const listed = rows(
    {
      ...ATTEMPT,
      aiUse: 'text',
      listing: 'text',
      memory: 'text',
      changedAt: 'real',
      reread: 'real',
      evidence: 'text',
      readAt: 'real',
    },
    free.map((visit) => ({
      ...attemptRow(visit),
      aiUse: visit.aiUse,
      listing: JSON.stringify(visit.listing),
      memory: JSON.stringify(visit.memory),
      readAt: visit.readAt ?? visit.at,
      changedAt: visit.isChanged ? (visit.readAt ?? visit.at) : null,
      reread: visit.rereading ? REREADINGS.indexOf(visit.rereading) + 1 : 0,
      evidence: evidenceFor(visit),
    })),
  );
  await sql.run`
    INSERT INTO "Site" ("url", "domain", "finalUrl", "finalDomain", "country", "kind", "business", "hosting", "visitedAt", "nextCheckAt",
      "aiUse", "listing", "memory", "changedAt", "reread", "evidence", "readAt", "status")
    SELECT r.*, 'listed' FROM ${listed} AS r WHERE EXISTS (SELECT 1 FROM "Row" WHERE "Row"."url" = r."url") ORDER BY "url"
    ON CONFLICT ("url") DO UPDATE SET
      "finalUrl" = excluded."finalUrl", "finalDomain" = excluded."finalDomain", "country" = excluded."country", "kind" = excluded."kind",
      "visitedAt" = excluded."visitedAt", "nextCheckAt" = excluded."nextCheckAt", "aiUse" = excluded."aiUse",
      "listing" = excluded."listing", "memory" = excluded."memory", "readAt" = excluded."readAt", "reread" = excluded."reread",
      "changedAt" = COALESCE(excluded."changedAt", "Site"."changedAt"),
      "business" = excluded."business", "hosting" = excluded."hosting", "evidence" = excluded."evidence",
      "status" = 'listed', "reason" = NULL, "question" = NULL, "stoppedAt" = NULL, "deferrals" = 0`;
  await saveChains(free, sql);
  await inheritChecks(
    free.flatMap(({ respeltLinks = [] }) => respeltLinks),
    sql,
  );
  await leaveLinks(
    free.flatMap(({ listing, links }) =>
      (listing.bookingLinks ?? []).flatMap(({ url }) => (links.some((link) => link.url === url) ? [] : url)),
    ),
    sql,
  );
  await queueLinks(
    free.flatMap(({ links }) => links),
    sql,
    { now, checkedBefore: now - linkDays * DAY },
  );
  return restrictions;
}

async function saveRefusals(visits: RefusedVisit[], sql: Sql): Promise<void> {
  const refused = rows(
    {
      ...ATTEMPT,
      status: 'text',
      reason: 'text',
      evidence: 'text',
      question: 'text',
      deferrals: 'real',
      stoppedAt: 'real',
    },
    visits.map((visit) => {
      const { status, reason, evidence, question } = visit.refusal;
      const grounds = { evidence: JSON.stringify(evidence), question: question ? JSON.stringify(question) : null };
      return {
        ...attemptRow(visit),
        status,
        reason,
        ...grounds,
        deferrals: visit.deferrals,
        stoppedAt: status === 'stopped' ? visit.at : null,
      };
    }),
  );
  // `stoppedAt` dates the first refusal since the listing was read. Lifting an opt-out gives its site a `nextCheckAt`.
  await sql.run`
    INSERT INTO "Site" ("url", "domain", "finalUrl", "finalDomain", "country", "kind", "business", "hosting", "visitedAt", "nextCheckAt",
      "status", "reason", "evidence", "question", "deferrals", "stoppedAt")
    SELECT * FROM ${refused} AS r WHERE EXISTS (SELECT 1 FROM "Row" WHERE "Row"."url" = r."url") ORDER BY "url"
    ON CONFLICT ("url") DO UPDATE SET
      "finalUrl" = COALESCE(excluded."finalUrl", "Site"."finalUrl"), "finalDomain" = COALESCE(excluded."finalDomain", "Site"."finalDomain"),
      "country" = excluded."country", "kind" = excluded."kind", "visitedAt" = excluded."visitedAt", "nextCheckAt" = excluded."nextCheckAt",
      "business" = CASE WHEN excluded."finalUrl" IS NULL AND "Site"."finalUrl" <> "Site"."url" THEN "Site"."business" ELSE excluded."business" END,
      "hosting" = COALESCE(excluded."hosting", "Site"."hosting"),
      "status" = excluded."status", "reason" = excluded."reason", "evidence" = excluded."evidence", "question" = excluded."question",
      "deferrals" = excluded."deferrals", "stoppedAt" = COALESCE("Site"."stoppedAt", excluded."stoppedAt")
    WHERE COALESCE("Site"."reason", '') <> 'opt-out' OR "Site"."nextCheckAt" IS NOT NULL`;
}
