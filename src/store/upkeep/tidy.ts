import { idFloor, timeOfId } from '../../model/id.js';
import { DAY } from '../../model/time.js';
import type { Database } from '../database/database.js';
import type { Sql } from '../database/sql.js';
import { expireContactDetails } from '../owners/requests.js';

/** The key in Meta of the time before which the request log has been deleted. */
export const LOG_KEPT_FROM = 'logKeptFrom';
/** Few enough for another process not to wait long for the write lock. */
const ROWS_AT_ONCE = 5000;

/**
 * Deletes articles' text whose time is up, the part of the request log that is older than `logDays`, and leases that
 * ended before that. Gives the number of texts and requests deleted.
 *
 * The clock may be wrong, so it alone never deletes a block: one goes only when a later one covers the same pages.
 */
export async function tidy({ sql }: Database, now: number, logDays: number): Promise<number> {
  const before = Math.max(0, now - logDays * DAY);
  return (await expireLog(sql, before)) + (await expireBodies(sql, now)) + (await expireContactDetails(sql, now));
}

async function expireLog(sql: Sql, before: number): Promise<number> {
  const [newest] = await sql.all<{ id: string }>`
    SELECT "id" FROM "Request" WHERE "id" < ${idFloor(before)} ORDER BY "id" DESC LIMIT 1`;
  if (!newest) return 0;
  await sql.run`
    INSERT INTO "Meta" ("key", "value") VALUES (${LOG_KEPT_FROM}, ${String(timeOfId(newest.id) + 1)})
    ON CONFLICT ("key") DO UPDATE SET "value" = excluded."value"`;
  let total = 0;
  for (let deleted = ROWS_AT_ONCE; deleted === ROWS_AT_ONCE; total += deleted)
    deleted = await sql.run`
      DELETE FROM "Request" WHERE "id" IN (SELECT "id" FROM "Request" WHERE "id" <= ${newest.id} LIMIT CAST(${ROWS_AT_ONCE} AS INTEGER))`;
  await sql.run`DELETE FROM "Lease" WHERE "until" < ${before}`;
  await sql.run`
    DELETE FROM "Restriction" WHERE "until" < ${before} AND EXISTS (
      SELECT 1 FROM "Restriction" AS later
      WHERE later."host" = "Restriction"."host" AND later."path" = "Restriction"."path" AND later."kind" = "Restriction"."kind"
        AND later."until" > "Restriction"."until" AND later."liftedAt" IS NULL)`;
  return total;
}

async function expireBodies(sql: Sql, now: number): Promise<number> {
  let total = 0;
  // Looking first spares every command that has nothing to delete a wait for the write lock.
  while ((await sql.all`SELECT "item" FROM "Body" WHERE "until" <= ${now} LIMIT 1`).length)
    total += await sql.run`
      DELETE FROM "Body" WHERE "item" IN (SELECT "item" FROM "Body" WHERE "until" <= ${now} LIMIT CAST(${ROWS_AT_ONCE} AS INTEGER))`;
  return total;
}
