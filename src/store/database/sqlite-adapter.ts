// The "/web" entry never loads libsql's native code.
import { PrismaLibSql } from '@prisma/adapter-libsql/web';
import { type Argument, SqliteConnection } from './sqlite-connection.js';

/** The driver drops SQLite's error code from some calls; Prisma needs it to tell a constraint from a fault. */
const CODE_BY_MESSAGE: [RegExp, number][] = [
  [/^UNIQUE/, 2067],
  [/^FOREIGN KEY/, 787],
  [/^NOT NULL/, 1299],
  [/is locked/, 5],
];

type LibSqlClient = ReturnType<PrismaLibSql['createClient']>;
type Query = { sql: string; args: Argument[] };

function withCode<A extends unknown[], R>(call: (...args: A) => R | Promise<R>): (...args: A) => Promise<R> {
  return async (...args) => {
    try {
      return await call(...args);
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
 * the other when a write joins somebody else's open transaction. This one borrows the first's conversion of values,
 * and brings its own connection. A `shared` one stays open when Prisma disconnects.
 */
export class SqliteAdapter extends PrismaLibSql {
  constructor(
    config: { url: string },
    private readonly shared?: SqliteConnection,
  ) {
    super(config);
  }

  override createClient({ url }: { url: string }): LibSqlClient {
    const connection = this.shared ?? new SqliteConnection(url);
    const execute = ({ sql, args }: Query): object => {
      const { columns, rows, changes } = connection.execute(sql, args, true);
      const columnTypes = columns.map(({ type }) => type ?? '');
      return {
        columns: columns.map(({ name }) => name),
        columnTypes,
        rows,
        rowsAffected: columns.length ? 0 : changes,
      };
    };
    const client = {
      execute: withCode((query: Query) => connection.inTurn(() => execute(query))),
      executeMultiple: withCode((sql: string) => connection.inTurn(() => connection.native.exec(sql))),
      transaction: withCode(async () => {
        const { commit, rollback } = await connection.begin();
        return { execute: withCode(execute), commit: withCode(commit), rollback: withCode(rollback) };
      }),
      close: () => this.shared ?? connection.native.close(),
    };
    // This is all of libsql's client that the parent class calls.
    return client as unknown as LibSqlClient;
  }
}
