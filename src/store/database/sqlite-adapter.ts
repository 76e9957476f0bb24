import { DatabaseSync, type DatabaseSyncInstance, type StatementSyncInstance } from '@photostructure/sqlite';
// The "/web" entry never loads libsql's native code.
import { PrismaLibSql } from '@prisma/adapter-libsql/web';
import { LRUCache } from 'lru-cache';

export const BUSY_TIMEOUT_MS = 30_000;

/** The driver drops SQLite's error code from some calls; Prisma needs it to tell a constraint from a fault. */
const CODE_BY_MESSAGE: [RegExp, number][] = [
  [/^UNIQUE/, 2067],
  [/^FOREIGN KEY/, 787],
  [/^NOT NULL/, 1299],
  [/is locked/, 5],
];

type Argument = string | number | bigint | boolean | Uint8Array | null;
type LibSqlClient = ReturnType<PrismaLibSql['createClient']>;

export function connectSqlite(file: string): DatabaseSyncInstance {
  const connection = new DatabaseSync(file, { timeout: BUSY_TIMEOUT_MS });
  // secure_delete overwrites what is deleted, so that erased and expired text leaves the file.
  connection.exec('PRAGMA synchronous=FULL; PRAGMA secure_delete=ON; PRAGMA journal_size_limit=67108864');
  return connection;
}

function withCode<A extends unknown[], R>(call: (...args: A) => R): (...args: A) => Promise<R> {
  return async (...args) => {
    try {
      return call(...args);
    } catch (error) {
      const { errcode, message } = error as Error & { errcode?: number };
      throw Object.assign(error as Error, {
        rawCode: errcode ?? CODE_BY_MESSAGE.find(([text]) => text.test(message))?.[1],
      });
    }
  };
}

/**
 * Prisma on @photostructure/sqlite. Both stock SQLite adapters lose acknowledged writes: one after a busy time-out,
 * the other when a write joins somebody else's open transaction. This one borrows the first's mutex, which is held
 * for a whole transaction, and its conversion of values, and brings its own connection.
 */
export class SqliteAdapter extends PrismaLibSql {
  override createClient({ url }: { url: string }): LibSqlClient {
    const connection = connectSqlite(url);
    const statements = new LRUCache<string, StatementSyncInstance>({
      max: 200,
      memoMethod(sql) {
        const statement = connection.prepare(sql);
        statement.setReadBigInts(true);
        statement.setReturnArrays(true);
        return statement;
      },
    });
    const execute = withCode(({ sql, args }: { sql: string; args: Argument[] }) => {
      const statement = statements.memo(sql);
      const columns = statement.columns();
      const values = args.map((value) =>
        typeof value === 'boolean' || Number.isSafeInteger(value) ? BigInt(value as number) : value,
      );
      try {
        return {
          columns: columns.map(({ name }) => name),
          columnTypes: columns.map(({ type }) => type ?? ''),
          rows: columns.length ? statement.all(...values) : [],
          rowsAffected: columns.length ? 0 : Number(statement.run(...values).changes),
        };
      } catch (error) {
        statements.delete(sql); // a statement that failed repeats its error on the next use
        throw error;
      }
    });
    const undo = (): void => {
      if (connection.isTransaction) connection.exec('ROLLBACK');
    };
    const commit = withCode(() => {
      try {
        connection.exec('COMMIT');
      } finally {
        undo();
      }
    });
    const transaction = withCode(() => {
      // Taking the write lock at once keeps a read and the write that depends on it together.
      connection.exec('BEGIN IMMEDIATE');
      return { execute, commit, rollback: withCode(undo) };
    });
    const client = {
      execute,
      transaction,
      executeMultiple: withCode((sql: string) => connection.exec(sql)),
      close: () => connection.close(),
    };
    // This is all of libsql's client that the parent class calls.
    return client as unknown as LibSqlClient;
  }
}
