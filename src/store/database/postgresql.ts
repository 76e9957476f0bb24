import { PrismaPg } from '@prisma/adapter-pg';
import { Pool } from 'pg';
import { KnockfirstError, messageOf } from '../../model/errors.js';
import { SECOND } from '../../model/time.js';
import { PrismaClient } from '../generated/postgresql/client.js';
import type { Database } from './database.js';
import { CREATE_MIGRATIONS_TABLE, missingMigrations } from './migrations.js';
import { Sql } from './sql.js';

/** A process that freezes inside a transaction keeps the lock, and so every other worker waiting, no longer than this. */
const IDLE_IN_TRANSACTION_MS = 10 * SECOND;
/**
 * Every transaction takes this lock, as every one on SQLite takes the write lock. The two databases then behave alike:
 * no deadlocks between workers, and no stop that slips between a claim's reading of the stop list and its commit.
 * The time-out is set for each transaction, because PgBouncer refuses it at start-up.
 */
const TAKE_LOCK = `SELECT set_config('idle_in_transaction_session_timeout', '${IDLE_IN_TRANSACTION_MS}', true)
  FROM pg_advisory_xact_lock(hashtext('knockfirst'))`;
const CONNECTIONS = 4;

export function createPool(url: string): Pool {
  const pool = new Pool({
    connectionString: url,
    max: CONNECTIONS,
    application_name: 'knockfirst',
    keepAlive: true,
    connectionTimeoutMillis: 30 * SECOND,
  });
  // A broken connection fails its next query, which is where it is reported; unheard, its error would end the process.
  return pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
}

/** Opens the shared store, creating or migrating it as needed. */
export async function openPostgresql(url: string): Promise<Database> {
  const pool = createPool(url);
  try {
    await migratePostgresql(pool);
  } catch (error) {
    await pool.end();
    if (error instanceof KnockfirstError) throw error;
    const { host, pathname } = URL.parse(url) ?? { host: 'the address in "database"', pathname: '' };
    throw new KnockfirstError(
      'store',
      `cannot use PostgreSQL at ${host}${pathname}: ${messageOf(error)}. Check the "database" setting and the server.`,
      { cause: error },
    );
  }
  // The two generated clients have the same models, but a union of them cannot be called.
  const prisma = new PrismaClient({
    adapter: new PrismaPg(pool, { disposeExternalPool: true }),
  }) as unknown as Database['prisma'];
  const transaction: Database['transaction'] = (work, timeout = 600 * SECOND) =>
    prisma.$transaction(
      async (client) => {
        await client.$executeRawUnsafe(TAKE_LOCK);
        return work(client, new Sql(client, 'postgresql'));
      },
      { maxWait: 120 * SECOND, timeout },
    );
  return {
    provider: 'postgresql',
    prisma,
    sql: new Sql(prisma, 'postgresql'),
    transaction,
    sqlTransaction: (work) => transaction((_, sql) => work(sql)),
    // The server's files and backups are its operator's: deleted rows leave them with autovacuum and the log's rotation.
    async scrub() {},
    close: () => prisma.$disconnect(),
  };
}

export async function migratePostgresql(pool: Pool): Promise<void> {
  const client = await pool.connect();
  try {
    await client.query(`BEGIN; ${TAKE_LOCK}; ${CREATE_MIGRATIONS_TABLE}`);
    const { rows } = await client.query<{ name: string }>('SELECT "name" FROM "_prisma_migrations"');
    for (const { name, sql } of missingMigrations(
      'postgresql',
      rows.map((row) => row.name),
    )) {
      await client.query(sql);
      await client.query('INSERT INTO "_prisma_migrations" VALUES ($1)', [name]);
    }
    await client.query('COMMIT');
  } finally {
    client.release(true); // closing the connection rolls back an unfinished migration
  }
}
