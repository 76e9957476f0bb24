import type { Batches, StoredBatch } from '../../model/store/lists.js';
import type { Database } from '../database/database.js';
import { pagesOf } from '../database/paging.js';

interface Cells {
  run: string;
  aliveUntil: number;
}

const batchOf = <Run>({ run, aliveUntil }: Cells): StoredBatch<Run> => ({ run: JSON.parse(run), aliveUntil });

export function batchesIn({ sql, sqlTransaction }: Database): Batches {
  return {
    save: (id, run, aliveUntil) =>
      sqlTransaction(async (sql) => {
        const asked = await sql.run`UPDATE "Batch" SET "mustStop" = 0 WHERE "id" = ${id} AND "mustStop" = 1`;
        await sql.run`
          INSERT INTO "Batch" ("id", "run", "aliveUntil") VALUES (${id}, ${JSON.stringify(run)}, ${aliveUntil})
          ON CONFLICT ("id") DO UPDATE SET "run" = excluded."run", "aliveUntil" = excluded."aliveUntil"`;
        return asked > 0;
      }),
    async askToStop(id) {
      await sqlTransaction((sql) => sql.run`UPDATE "Batch" SET "mustStop" = 1 WHERE "id" = ${id}`);
    },
    async get(id) {
      const [found] = await sql.all<Cells>`SELECT "run", "aliveUntil" FROM "Batch" WHERE "id" = ${id}`;
      return found ? batchOf(found) : null;
    },
    all: async <Run>() =>
      (await sql.all<Cells>`SELECT "run", "aliveUntil" FROM "Batch" ORDER BY "id" DESC`).map(batchOf<Run>),
    async addPage(id, entries) {
      await sqlTransaction(
        (sql) => sql.run`
          INSERT INTO "BatchPage" ("batch", "number", "entries")
          SELECT ${id}, COALESCE(MAX("number"), 0) + 1, ${JSON.stringify(entries)} FROM "BatchPage" WHERE "batch" = ${id}`,
      );
    },
    async *pages(id) {
      const pages = pagesOf<{ number: number; entries: string }>(
        (last) => sql.all`
          SELECT "number", "entries" FROM "BatchPage" WHERE "batch" = ${id} AND "number" > ${last?.number ?? 0} ORDER BY "number" LIMIT 1`,
      );
      for await (const page of pages) for (const { entries } of page) yield JSON.parse(entries);
    },
    remove: (id) =>
      sqlTransaction(async (sql) => {
        await sql.run`DELETE FROM "BatchPage" WHERE "batch" = ${id}`;
        await sql.run`DELETE FROM "Batch" WHERE "id" = ${id}`;
      }),
  };
}
