import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { DatabaseSyncInstance } from '@photostructure/sqlite';
import { KnockfirstError, messageOf } from '../../model/errors.js';
import { PrismaClient } from '../generated/sqlite/client.js';
import { type Database, SQLITE_FILE } from './database.js';
import { storeFault } from './faults.js';
import { CREATE_MIGRATIONS_TABLE, type Migration, missingMigrations } from './migrations.js';
import { Sql } from './sql.js';
import { SqliteAdapter } from './sqlite-adapter.js';
import { BUSY_TIMEOUT_MS, connectSqlite, SqliteConnection } from './sqlite-connection.js';

const TRIES = 100;
const RETRY_MS = 50;

/** Opens the embedded store in this folder, creating or migrating it as needed. */
export async function openSqlite(folder: string, name: string = SQLITE_FILE): Promise<Database> {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const file = join(folder, name);
  await migrateSqlite(file);
  const connection = new SqliteConnection(file);
  const prisma = new PrismaClient({ adapter: new SqliteAdapter({ url: file }, connection) });
  const sql = new Sql(connection.driver(false), 'sqlite');
  const inTransaction = new Sql(connection.driver(true), 'sqlite');
  return {
    provider: 'sqlite',
    prisma,
    sql,
    transaction: (work, timeout = 20 * BUSY_TIMEOUT_MS) =>
      prisma.$transaction((client) => work(client, inTransaction), { maxWait: 4 * BUSY_TIMEOUT_MS, timeout }),
    async sqlTransaction(work) {
      const { commit, rollback } = await connection
        .begin()
        .catch((error: unknown) => Promise.reject(storeFault(error)));
      const result = await work(inTransaction).catch((error: unknown) => {
        rollback();
        throw error;
      });
      try {
        commit();
      } catch (error) {
        throw storeFault(error);
      }
      return result;
    },
    async scrub() {
      // The write-ahead log still holds the old pages. Another process's checkpoint makes ours give way at once.
      for (let tries = 0; tries < TRIES; tries++) {
        const [result] = await sql.all<{ busy: number }>`PRAGMA wal_checkpoint(TRUNCATE)`;
        if (!result?.busy) return;
        await sleep(RETRY_MS);
      }
      throw new KnockfirstError(
        'store',
        'another program is reading the store, so deleted text is still in its journal. Close it and run this again.',
      );
    },
    async close() {
      await prisma.$disconnect();
      await connection.inTurn(() => connection.native.isOpen && connection.native.close());
    },
  };
}

export async function withSqlite<T>(file: string, work: (connection: DatabaseSyncInstance) => Promise<T>): Promise<T> {
  const connection = connectSqlite(file);
  try {
    return await work(connection);
  } finally {
    // The driver really closes a connection only once its statements have been collected.
    if (connection.isTransaction) connection.exec('ROLLBACK');
    connection.close();
  }
}

export function migrateSqlite(file: string): Promise<void> {
  return withSqlite(file, async (connection) => {
    await useWriteAheadLog(connection);
    connection.exec(CREATE_MIGRATIONS_TABLE);
    if (!missingIn(connection).length) return;
    // Inside a transaction this pragma does nothing, and rebuilding a table would then delete its children.
    connection.exec('PRAGMA foreign_keys=OFF; BEGIN IMMEDIATE');
    for (const { name, sql } of missingIn(connection)) {
      connection.exec(sql);
      connection.prepare('INSERT INTO "_prisma_migrations" VALUES (?)').run(name);
    }
    connection.exec('COMMIT');
  });
}

/** Throws if any other connection has the store open, since only a file's one user can leave the write-ahead log. */
export function requireUnused(file: string): void {
  const connection = connectSqlite(file);
  try {
    connection.exec('PRAGMA busy_timeout=0; PRAGMA journal_mode=DELETE');
  } finally {
    connection.close();
  }
}

function missingIn(connection: DatabaseSyncInstance): Migration[] {
  const applied = connection.prepare('SELECT "name" FROM "_prisma_migrations"').all() as { name: string }[];
  return missingMigrations(
    'sqlite',
    applied.map(({ name }) => name),
  );
}

/** The first switch to WAL ignores the busy time-out, so two first starts at once need a retry. */
async function useWriteAheadLog(connection: DatabaseSyncInstance): Promise<void> {
  for (let tries = 1; ; tries++) {
    try {
      connection.exec('PRAGMA journal_mode=WAL');
      return;
    } catch (error) {
      if (tries === TRIES || !messageOf(error).includes('locked')) throw error;
      await sleep(RETRY_MS);
    }
  }
}
