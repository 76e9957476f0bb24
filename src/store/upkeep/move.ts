import type { Database } from '../database/database.js';
import { pagesOf } from '../database/paging.js';
import { Prisma } from '../generated/sqlite/client.js';
import { recount } from '../listings/counts.js';

const ROWS_AT_ONCE = 200;

/**
 * Copies every table of an embedded store into PostgreSQL, and gives the number of rows added to each. Rows that are
 * there already stay as they are, so an interrupted move can be repeated and a second home adds its stop list to the first's.
 */
export async function copyStore(from: Database, to: Database): Promise<Record<string, number>> {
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
      added[table] += await to.prisma.$executeRawUnsafe(
        `INSERT INTO "${table}" SELECT * FROM jsonb_populate_recordset(NULL::"${table}", $1::text::jsonb) ON CONFLICT DO NOTHING`,
        JSON.stringify(page, (_, value) => (typeof value === 'bigint' ? Number(value) : value)),
      );
  }
  await recount(to);
  return added;
}
