// What the webhook has been told of each owner's request. It is kept in Meta, under the request's id.
import type { Database } from '../database/database.js';

const REQUEST_EVENTS = ['received', 'proved', 'closed'] as const;
export type RequestEvent = (typeof REQUEST_EVENTS)[number];

/** The earliest event that a receiver, which has listened `since` then, has not been told of. */
export async function untoldEventIn(
  { sql }: Database,
  since: number,
): Promise<{ id: string; event: RequestEvent } | undefined> {
  const [found] = await sql.all<{ id: string; event: RequestEvent }>`
    SELECT "id", "event" FROM (
      SELECT "id", "answeredAt", 'received' AS "event", "receivedAt" AS "at", 1 AS "stage" FROM "OwnerRequest"
      UNION ALL SELECT "id", "answeredAt", 'proved', COALESCE("decidedAt", "provedAt"), 2 FROM "OwnerRequest" WHERE "provedAt" IS NOT NULL
      UNION ALL SELECT "id", "answeredAt", 'closed', "decidedAt", 3 FROM "OwnerRequest" WHERE "decidedAt" IS NOT NULL
    ) AS e
    WHERE ("answeredAt" IS NULL OR "answeredAt" >= ${since})
    AND NOT EXISTS (SELECT 1 FROM "Meta" WHERE "key" = 'told ' || e."id" || ' ' || e."event" AND "value" = ${String(since)})
    ORDER BY "stage", "at" LIMIT 1`;
  return found;
}

export async function recordTold({ sql }: Database, since: number, id: string, event: RequestEvent): Promise<void> {
  await sql.run`
    INSERT INTO "Meta" ("key", "value") VALUES (${`told ${id} ${event}`}, ${String(since)})
    ON CONFLICT ("key") DO UPDATE SET "value" = excluded."value"`;
}
