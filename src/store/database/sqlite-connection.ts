import { realpathSync } from 'node:fs';
import { DatabaseSync, type DatabaseSyncInstance, type StatementSyncInstance } from '@photostructure/sqlite';
import { LRUCache } from 'lru-cache';
import { storeFault } from './faults.js';
import type { Driver } from './sql.js';

export const BUSY_TIMEOUT_MS = 30_000;

export type Argument = string | number | bigint | boolean | Uint8Array | null;

export function connectSqlite(file: string): DatabaseSyncInstance {
  const connection = new DatabaseSync(file, { timeout: BUSY_TIMEOUT_MS });
  // secure_delete overwrites what is deleted, so that erased and expired text leaves the file.
  connection.exec('PRAGMA synchronous=FULL; PRAGMA secure_delete=ON; PRAGMA journal_size_limit=67108864');
  return connection;
}

export interface Transaction {
  commit(): void;
  rollback(): void;
}

/**
 * For each file, the last turn that was asked for. Connections to one file share their turns, since SQLite waits for a lock
 * by blocking the thread, and the connection that holds it could then never finish.
 */
const lastInLine = new Map<string, Promise<void>>();

/**
 * A home's one connection to the embedded store. Prisma's queries and our own SQL take turns on it, and a
 * transaction keeps its turn until it ends, so that no write joins somebody else's.
 */
export class SqliteConnection {
  readonly native: DatabaseSyncInstance;
  private readonly statements = new LRUCache<string, { statement: StatementSyncInstance; columns: Column[] }>({
    max: 300,
  });
  private readonly path: string;

  constructor(file: string) {
    this.native = connectSqlite(file);
    this.path = realpathSync(file);
  }

  /** Runs a statement at once, so the caller must have the turn. */
  execute(
    sql: string,
    args: Argument[],
    withBigInts: boolean,
  ): { columns: Column[]; rows: unknown[][]; changes: number } {
    const { statement, columns } = this.statements.get(sql) ?? this.prepare(sql);
    const values = args.map((value) =>
      typeof value === 'boolean' || Number.isSafeInteger(value) ? BigInt(value as number) : value,
    );
    try {
      if (!columns.length) return { columns, rows: [], changes: Number(statement.run(...values).changes) };
      statement.setReadBigInts(withBigInts);
      const rows = statement.all(...values) as unknown[][];
      return { columns, rows, changes: rows.length };
    } catch (error) {
      this.statements.delete(sql); // a statement that failed repeats its error on the next use
      throw error;
    }
  }

  async inTurn<T>(work: () => T): Promise<T> {
    const leave = await this.enter();
    try {
      return work();
    } finally {
      leave();
    }
  }

  async begin(): Promise<Transaction> {
    const { native } = this;
    const leave = await this.enter();
    const rollback = (): void => {
      try {
        if (native.isTransaction) native.exec('ROLLBACK');
      } finally {
        leave();
      }
    };
    try {
      // Taking the write lock at once keeps a read and the write that depends on it together.
      native.exec('BEGIN IMMEDIATE');
    } catch (error) {
      rollback();
      throw error;
    }
    return {
      rollback,
      commit() {
        try {
          native.exec('COMMIT');
        } finally {
          rollback();
        }
      },
    };
  }

  /** For our own SQL, for which Prisma would cost more than SQLite does. `hasTurn` is set inside a transaction. */
  driver(hasTurn: boolean): Driver {
    const execute = async (sql: string, values: Argument[]): Promise<ReturnType<SqliteConnection['execute']>> => {
      try {
        return hasTurn ? this.execute(sql, values, false) : await this.inTurn(() => this.execute(sql, values, false));
      } catch (error) {
        throw storeFault(error);
      }
    };
    return {
      async $queryRawUnsafe<T>(sql: string, ...values: Argument[]) {
        const { columns, rows } = await execute(sql, values);
        const objects = rows.map((cells) => {
          const row: Record<string, unknown> = {};
          for (let at = 0; at < columns.length; at++) row[(columns[at] as Column).name] = cells[at];
          return row;
        });
        return objects as T;
      },
      $executeRawUnsafe: async (sql, ...values) => (await execute(sql, values)).changes,
    };
  }

  private prepare(sql: string): { statement: StatementSyncInstance; columns: Column[] } {
    const statement = this.native.prepare(sql);
    statement.setReturnArrays(true);
    const prepared = { statement, columns: statement.columns() };
    this.statements.set(sql, prepared);
    return prepared;
  }

  private async enter(): Promise<() => void> {
    const before = lastInLine.get(this.path);
    let leave = (): void => {};
    const turn = new Promise<void>((resolve) => {
      leave = resolve;
    });
    lastInLine.set(this.path, turn);
    await before;
    return () => {
      if (lastInLine.get(this.path) === turn) lastInLine.delete(this.path);
      leave();
    };
  }
}

type Column = ReturnType<StatementSyncInstance['columns']>[number];
