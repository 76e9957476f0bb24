import type { DatabaseSyncInstance } from '@photostructure/sqlite';
import { PAGE_ROWS } from '../database/paging.js';
import { migrateSqlite, withSqlite } from '../database/sqlite.js';
import { Prisma } from '../generated/sqlite/client.js';

/** Tables that mean something only to the processes that are running. */
const PASSING = ['Lease', 'Worker', 'Awaited'];

/**
 * Writes a store, as it is at one moment, to a new SQLite file, while others go on using it. Text that must be gone
 * within days is left out, since nothing would delete it from the copy.
 */
export async function snapshot(
  from: { file: string } | { databaseUrl: string; tables?: string[] },
  file: string,
): Promise<void> {
  if ('file' in from) await withSqlite(from.file, async (store) => store.prepare('VACUUM INTO ?').run(file));
  else await migrateSqlite(file);
  await withSqlite(file, async (copy) => {
    copy.exec('BEGIN');
    if ('databaseUrl' in from) await copyPostgresql(from.databaseUrl, copy, from.tables);
    copy.exec('DELETE FROM "Body" WHERE "until" IS NOT NULL');
    for (const table of PASSING) copy.exec(`DELETE FROM "${table}"`);
    // The receiver will have seen more than a restored store has, and so is told everything again.
    copy.exec(`DELETE FROM "Meta" WHERE "key" = 'webhook'`);
    copy.exec('COMMIT; PRAGMA wal_checkpoint(TRUNCATE)');
  });
}

async function copyPostgresql(url: string, copy: DatabaseSyncInstance, only?: string[]): Promise<void> {
  const pool = (await import('../database/postgresql.js')).createPool(url);
  const client = await pool.connect();
  try {
    await client.query('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY');
    // The names are those of our own models and their columns, never a user's.
    for (const table of Object.values(Prisma.ModelName)) {
      if (only && !only.includes(table)) continue;
      const columns = Object.keys(Prisma[`${table}ScalarFieldEnum`]).map((name) => `"${name}"`);
      const insert = copy.prepare(`INSERT INTO "${table}" (${columns}) VALUES (${columns.map(() => '?')})`);
      await client.query(`DECLARE "all" CURSOR FOR SELECT ${columns} FROM "${table}"`);
      for (let fetched = PAGE_ROWS; fetched === PAGE_ROWS; ) {
        const { rows } = await client.query({ text: `FETCH ${PAGE_ROWS} FROM "all"`, rowMode: 'array' });
        for (const row of rows) insert.run(...row);
        fetched = rows.length;
      }
      await client.query('CLOSE "all"');
    }
  } finally {
    client.release(true);
    await pool.end();
  }
}
