import { type Clock, DAY } from '../../model/time.js';
import type { Client, Database } from '../database/database.js';
import { pagesOf } from '../database/paging.js';
import { Prisma } from '../generated/sqlite/client.js';
import { recount } from '../listings/counts.js';
import { type LoadPublisher, withPublishing } from '../listings/publishing.js';
import { carryStops } from './carry-stops.js';
import { adoptPostgresql } from './own-store.js';

const ROWS_AT_ONCE = 200;

/**
 * Copies an embedded store into PostgreSQL, all or nothing, and gives the number of rows added to each table. Rows that
 * are there already stay, so a second home can join the first. Each store's stops and erasures reach the other's rows.
 */
export async function copyStore(
  from: Database,
  to: Database,
  { dataFolder, clock, loadPublisher }: { dataFolder: string; clock: Clock; loadPublisher: LoadPublisher },
): Promise<Record<string, number>> {
  const source = await withPublishing(from, loadPublisher, clock);
  const carried = await carryStops(source, await withPublishing(to, loadPublisher, clock), clock());
  await carryStops(to, source, clock());
  const added = await to.transaction(async (client, sql) => {
    // Once more for any that were made just now. From here on the transaction's lock keeps new ones waiting.
    await carryStops(to, source, clock());
    const counts = await copyTables(source, client);
    // Before the commit: once PostgreSQL has the listings, no erasure may go to the embedded store alone.
    await adoptPostgresql(sql, dataFolder);
    return counts;
  }, DAY);
  await recount(to);
  return { ...added, Restriction: (added.Restriction ?? 0) + carried };
}

async function copyTables(from: Database, to: Client): Promise<Record<string, number>> {
  const added: Record<string, number> = {};
  // The names are those of our own models, never a user's.
  for (const table of Object.values(Prisma.ModelName)) {
    added[table] = 0;
    const pages = pagesOf<{ _position: bigint }>((last) =>
      from.prisma.$queryRawUnsafe(
        `SELECT rowid + 0 AS "_position", * FROM "${table}" WHERE rowid > ? ORDER BY rowid LIMIT ${ROWS_AT_ONCE}`,
        last?._position ?? 0n,
      ),
    );
    for await (const page of pages)
      added[table] += await to.$executeRawUnsafe(
        `INSERT INTO "${table}" SELECT * FROM jsonb_populate_recordset(NULL::"${table}", $1::text::jsonb) ON CONFLICT DO NOTHING`,
        JSON.stringify(page, (_, value) => (typeof value === 'bigint' ? Number(value) : value)),
      );
  }
  return added;
}
