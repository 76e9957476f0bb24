import { HOME_FILES } from '../../model/home-files.js';
import type { Prisma, PrismaClient } from '../generated/sqlite/client.js';
import type { Sql } from './sql.js';

export const SQLITE_FILE = HOME_FILES.store;

export type Provider = 'sqlite' | 'postgresql';

/** Prisma, or one of its transactions. Both databases are typed as SQLite's client, the narrower of the two. */
export type Client = Prisma.TransactionClient;

export interface Database {
  provider: Provider;
  prisma: PrismaClient;
  sql: Sql;
  /** A short transaction: no network call inside, and no query but through the `client` and `sql` that it gives. */
  transaction<T>(work: (client: Client, sql: Sql) => Promise<T>, timeoutMs?: number): Promise<T>;
  /** The same for work that needs no model, at far less cost. */
  sqlTransaction<T>(work: (sql: Sql) => Promise<T>): Promise<T>;
  /** Call after deleting what must not be kept, so that it leaves the database's files too. */
  scrub(): Promise<void>;
  close(): Promise<void>;
}
