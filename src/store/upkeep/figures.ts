import type { Database } from '../database/database.js';
import { parsed } from '../database/sql.js';
import { metaValue } from '../work/state.js';

const PROOFS = 'publishedProofs';

/** What `keys publish` last wrote for static hosting. */
export interface PublishedProofs {
  expiresAt: number;
  keyids: string[];
}

export async function publishedProofsIn({ sql }: Database): Promise<PublishedProofs | null> {
  return parsed((await metaValue(sql, PROOFS)) ?? null);
}

export async function recordPublishedProofs(database: Database, proofs: PublishedProofs | null): Promise<void> {
  await database.transaction(async ({ meta }) => {
    await meta.deleteMany({ where: { key: PROOFS } });
    if (proofs) await meta.create({ data: { key: PROOFS, value: JSON.stringify(proofs) } });
  });
}

type Figure = 'running' | 'sitesPastCheck' | 'sourcesDue' | 'requests' | 'overdue' | 'items' | 'kept' | 'dismissed';

/** Counts of the work in a store, from all processes. */
export async function figuresIn(
  { sql }: Database,
  now: number,
): Promise<Record<Figure, number> & Record<'nextSiteAt' | 'nextSourceAt' | 'nextRequestAt', number | null>> {
  const [row = {}] = await sql.all<Record<string, bigint | number | null>>`
    SELECT
      (SELECT COUNT(*) FROM "Lease" WHERE "until" > ${now} AND ("key" LIKE 'site %' OR "key" LIKE 'source %')) AS "running",
      (SELECT COUNT(*) FROM "Site" WHERE "nextCheckAt" <= ${now}) AS "sitesPastCheck",
      (SELECT MIN("nextCheckAt") FROM "Site" WHERE "nextCheckAt" > ${now}) AS "nextSiteAt",
      (SELECT COUNT(*) FROM "Source" WHERE "dueAt" <= ${now} AND "removedAt" IS NULL) AS "sourcesDue",
      (SELECT MIN("dueAt") FROM "Source" WHERE "dueAt" > ${now} AND "removedAt" IS NULL) AS "nextSourceAt",
      r.*, i.*
    FROM
      (SELECT COUNT(*) AS "requests", COUNT(*) FILTER (WHERE "dueAt" < ${now}) AS "overdue", MIN("dueAt") AS "nextRequestAt"
        FROM "OwnerRequest" WHERE "answeredAt" IS NULL) AS r,
      (SELECT COUNT(*) AS "items", COUNT(*) FILTER (WHERE "verdict" = 'kept') AS "kept",
          COUNT(*) FILTER (WHERE "verdict" = 'dismissed') AS "dismissed"
        FROM "Item" WHERE "unlistedAt" IS NULL OR "unlistedAt" > ${now} OR "verdict" IS NOT NULL) AS i`;
  const numbers = Object.entries(row).map(([name, value]) => [name, value === null ? null : Number(value)]);
  return Object.fromEntries(numbers);
}

export function overdueRequestsIn(
  { sql }: Database,
  now: number,
  take: number,
): Promise<{ id: string; site: string | null; dueAt: number }[]> {
  return sql.all`
    SELECT "id", "site", "dueAt" FROM "OwnerRequest" WHERE "answeredAt" IS NULL AND "dueAt" < ${now}
    ORDER BY "dueAt" LIMIT CAST(${take} AS INTEGER)`;
}

/** The shared queue's jobs, and the workers seen since a time. Its tables are made by the first command that uses it. */
export async function queueFiguresIn(
  { sql }: Database,
  seenSince: number,
): Promise<{ depth: number; workers: number }> {
  const made = await sql.all`SELECT 1 AS "one" WHERE to_regclass('graphile_worker.jobs') IS NOT NULL`;
  const [jobs] = made.length
    ? await sql.all<{ depth: bigint }>`SELECT COUNT(*) AS "depth" FROM graphile_worker.jobs`
    : [];
  return {
    depth: Number(jobs?.depth ?? 0),
    workers: (await sql.all`SELECT "id" FROM "Worker" WHERE "seenAt" > ${seenSince}`).length,
  };
}
