import { DatabaseSync, type StatementSyncInstance } from '@photostructure/sqlite';
import { KnockfirstError, messageOf } from '../../model/errors.js';
import type { Kind } from '../../model/input-row.js';

/** A line with a `problem` is counted as unusable, whatever is done with it. `clashing`: another line has its id. */
type Action = 'added' | 'changed' | 'unchanged' | 'repeated' | 'clashing' | 'skipped';

export const isWritten = ({ action }: Line): boolean => ['added', 'changed', 'unchanged'].includes(action);

/** One row of the input. SQLite has no booleans, so those are 0 or 1. */
export interface Line {
  number: number;
  key: string;
  action: Action;
  /** Set on the one line that speaks for its key. A later line of a higher rank takes over. */
  rank: number | null;
  /** Whether the store has a row with this key. */
  isStored: number;
  /** Whether that row has another id or list, which this line's replace. */
  renames: number;
  id: string;
  hasId: number;
  url: string;
  columns: string;
  given: string;
  problem: string | null;
  unreadable: number;
  doubt: string | null;
  place: string | null;
  kind: Kind | null;
  lacksScheme: number;
}

const CELLS = Object.keys({
  ...{ number: 0, key: 0, action: 0, rank: 0, isStored: 0, renames: 0, id: 0, hasId: 0, url: 0, columns: 0 },
  ...{ given: 0, problem: 0, unreadable: 0, doubt: 0, place: 0, kind: 0, lacksScheme: 0 },
} satisfies Record<keyof Line, 0>) as (keyof Line)[];

type Value = string | number | null;

/** A plan's lines, in a temporary database that has no name and so is gone with the process, however that ends. */
export class PlanFile {
  private readonly database = new DatabaseSync('');
  private readonly statements = new Map<string, StatementSyncInstance>();
  private readonly scripts = new Set<string>();
  private readonly saving = `INSERT OR REPLACE INTO line VALUES (${CELLS.map(() => '?')})`;

  constructor() {
    this.database.exec(`
      PRAGMA journal_mode = OFF; PRAGMA cache_size = -32000; BEGIN;
      CREATE TABLE line (number INTEGER PRIMARY KEY, ${CELLS.slice(1).map((name) => `"${name}"`)});
      CREATE INDEX by_key ON line (key, rank);
      CREATE TABLE missing (key PRIMARY KEY, id, url, name, corrections);
      CREATE TABLE edit (key, number, shared, cells, PRIMARY KEY (key, number));
      CREATE INDEX by_line ON edit (number);
      CREATE TABLE branch (parent, corrections)`);
  }

  all<T = Line>(query: string, ...values: Value[]): T[] {
    try {
      const statement = this.statements.get(query) ?? this.database.prepare(query);
      this.statements.set(query, statement);
      return statement.all(...values) as T[];
    } catch (error) {
      throw new KnockfirstError(
        'output',
        `cannot write a temporary file (${messageOf(error)}). Free some space or set TMPDIR, and run the same command again.`,
      );
    }
  }

  /** Runs these statements, unless it has run them before. */
  once(script: string): void {
    if (!this.scripts.has(script)) for (const query of script.split(';')) this.all(query);
    this.scripts.add(script);
  }

  save(line: Line): void {
    this.all(this.saving, ...CELLS.map((name) => line[name]));
  }

  /** The line that speaks for this key. */
  claimOf(key: string): Line | undefined {
    return this.all('SELECT * FROM line WHERE key = ? AND rank >= 0', key)[0];
  }

  close(): void {
    if (this.database.isOpen) this.database.close();
  }
}
