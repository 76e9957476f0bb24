import { idFloor } from '../../model/id.js';
import { DAY } from '../../model/time.js';
import type { Database } from '../database/database.js';
import type { Sql } from '../database/sql.js';

/** The key in Meta of the time before which the request log has been deleted. */
export const LOG_KEPT_FROM = 'logKeptFrom';
/** Few enough for another process not to wait long for the write lock. */
const ROWS_AT_ONCE = 5000;

/**
 * Deletes articles' text whose time is up, the part of the request log that is older than `logDays`, and leases and restrictions
 * that ended before that. Gives the number of texts and requests deleted.
 */
export async function tidy({ sql }: Database, now: number, logDays: number): Promise<number> {
  const before = Math.max(0, now - logDays * DAY);
  let total = 0;
  for (let deleted = ROWS_AT_ONCE; deleted === ROWS_AT_ONCE; total += deleted)
    deleted = await sql.run`
      DELETE FROM "Request" WHERE "id" IN (SELECT "id" FROM "Request" WHERE "id" < ${idFloor(before)} LIMIT CAST(${ROWS_AT_ONCE} AS INTEGER))`;
  if (total) {
    await sql.run`
      INSERT INTO "Meta" ("key", "value") VALUES (${LOG_KEPT_FROM}, ${String(before)})
      ON CONFLICT ("key") DO UPDATE SET "value" = excluded."value"`;
    await sql.run`DELETE FROM "Lease" WHERE "until" < ${before}`;
    await sql.run`DELETE FROM "Restriction" WHERE "until" < ${before}`;
  }
  return total + (await expireBodies(sql, now));
}

async function expireBodies(sql: Sql, now: number): Promise<number> {
  let total = 0;
  // Looking first spares every command that has nothing to delete a wait for the write lock.
  while ((await sql.all`SELECT "item" FROM "Body" WHERE "until" <= ${now} LIMIT 1`).length)
    total += await sql.run`
      DELETE FROM "Body" WHERE "item" IN (SELECT "item" FROM "Body" WHERE "until" <= ${now} LIMIT CAST(${ROWS_AT_ONCE} AS INTEGER))`;
  return total;
}
