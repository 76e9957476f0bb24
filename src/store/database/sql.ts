import type { Provider } from './database.js';

/** Column names and their types. */
export type Columns = Record<string, 'text' | 'real'>;
type Cell<T> = (T extends 'text' ? string : number) | null;
export type RowOf<C extends Columns> = { [K in keyof C]: Cell<C[K]> };

/** Many rows, bound as one parameter. */
export class Rows {
  constructor(
    readonly columns: Columns,
    readonly json: string,
  ) {}
}

/** Text that both databases keep whole: SQLite's driver cuts at NUL, and PostgreSQL refuses it and lone surrogates. */
export function storable(text: string): string {
  return (text.includes('\0') ? text.replaceAll('\0', '') : text).toWellFormed();
}

/** In a query, this stands for a table with these columns, to be given an alias: `FROM ${rows(…)} AS r`. */
export function rows<C extends Columns>(columns: C, values: RowOf<C>[]): Rows {
  const names = Object.keys(columns);
  const cells = values.map((row) =>
    names.map((name) => (typeof row[name] === 'string' ? storable(row[name]) : row[name])),
  );
  return new Rows(columns, JSON.stringify(cells));
}

/** In a query, this stands for a list of texts: `WHERE "url" IN ${among(urls)}`. */
export function among(values: Iterable<string>): Rows {
  return new Rows({ item: 'text' }, JSON.stringify(Array.from(new Set(values), (value) => [storable(value)])));
}

/** What runs our SQL: a Prisma client, or SQLite's connection itself. */
export interface Driver {
  $queryRawUnsafe<T>(sql: string, ...values: (string | number | null)[]): Promise<T>;
  $executeRawUnsafe(sql: string, ...values: (string | number | null)[]): Promise<number>;
}

type Value = string | number | null | Rows;

/**
 * Raw SQL, for every read and for the writes that each request makes: Prisma's model calls cost seven times as much a row.
 * Queries are template literals in the SQL that both databases share, and every value is bound.
 */
export class Sql {
  constructor(
    private readonly client: Driver,
    private readonly provider: Provider,
  ) {}

  all<T>(text: TemplateStringsArray, ...values: Value[]): Promise<T[]> {
    return this.client.$queryRawUnsafe<T[]>(this.render(text, values), ...values.map(bound));
  }

  run(text: TemplateStringsArray, ...values: Value[]): Promise<number> {
    return this.client.$executeRawUnsafe(this.render(text, values), ...values.map(bound));
  }

  private render(text: TemplateStringsArray, values: Value[]): string {
    return values.reduce<string>(
      (sql, value, at) => sql + this.placeholder(value, at + 1) + text[at + 1],
      text[0] ?? '',
    );
  }

  private placeholder(value: Value, position: number): string {
    const sqlite = this.provider === 'sqlite';
    if (!(value instanceof Rows)) return sqlite ? '?' : `$${position}${typeof value === 'number' ? '::float8' : ''}`;
    const cells = Object.entries(value.columns).map(([name, type], at) =>
      sqlite || type === 'text' ? `value->>${at} AS "${name}"` : `(value->>${at})::float8 AS "${name}"`,
    );
    return `(SELECT ${cells.join(', ')} FROM ${sqlite ? 'json_each(?)' : `jsonb_array_elements($${position}::text::jsonb)`})`;
  }
}

function bound(value: Value): string | number | null {
  if (value instanceof Rows) return value.json;
  return typeof value === 'string' ? storable(value) : value;
}

/** Reads the result of `SELECT COUNT(*) AS "count"`, which PostgreSQL gives as a bigint. */
export const countOf = ([row]: { count: bigint | number }[]): number => Number(row?.count ?? 0);

/** In a query, this stands for any text that holds this one: `WHERE "url" LIKE ${likePattern(host)}`. It may match a few more. */
export const likePattern = (text: string): string => `%${text}%`;

/** Reads a column that holds JSON of our own writing. */
export function parsed<T>(json: string | null): T | null {
  return json === null ? null : (JSON.parse(json) as T);
}

/** Where several writes in one statement have the same key, the last one counts. */
export function lastOfEach<T>(items: T[], keyOf: (item: T) => string): T[] {
  return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}
