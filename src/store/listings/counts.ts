import type { Database } from '../database/database.js';
import { PAGE_ROWS, pagesOf } from '../database/paging.js';
import { rows, type Sql } from '../database/sql.js';
import { tagsIn } from './tables.js';

/** Gathers changes to the number of records that have each tag, to be saved in one statement. */
export class CountChanges {
  private readonly lists = new Map<string, Map<string, number>>();

  add(list: string | null, tags: string[], by: number): void {
    const counts = this.lists.get(list ?? '') ?? new Map<string, number>();
    this.lists.set(list ?? '', counts);
    for (const tag of tags) counts.set(tag, (counts.get(tag) ?? 0) + by);
  }

  async save(sql: Sql): Promise<void> {
    const changed = [...this.lists].flatMap(([list, counts]) =>
      [...counts].flatMap(([tag, count]) => (count ? { list, tag, count } : [])),
    );
    if (!changed.length) return;
    await sql.run`
      INSERT INTO "RecordCount" ("list", "tag", "count") SELECT * FROM ${rows({ list: 'text', tag: 'text', count: 'real' }, changed)} AS r WHERE TRUE
      ON CONFLICT ("list", "tag") DO UPDATE SET "count" = "RecordCount"."count" + excluded."count"`;
  }
}

/** Counts afresh, after records have been copied in from another store. */
export function recount(database: Database): Promise<void> {
  return database.sqlTransaction(async (sql) => {
    const counts = new CountChanges();
    const pages = pagesOf<Record<'key' | 'list' | 'terms', string>>(
      (last) => sql.all`
        SELECT p."key", r."list", p."terms" FROM "Record" AS p JOIN "Row" AS r ON r."key" = p."key"
        WHERE p."key" > ${last?.key ?? ''} ORDER BY p."key" LIMIT CAST(${PAGE_ROWS} AS INTEGER)`,
    );
    for await (const page of pages) for (const { list, terms } of page) counts.add(list, tagsIn(terms), 1);
    await sql.run`DELETE FROM "RecordCount"`;
    await counts.save(sql);
  });
}
