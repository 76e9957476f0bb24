import type { Lists } from '../../model/store/lists.js';
import type { Clock } from '../../model/time.js';
import type { Database } from '../database/database.js';

export function listsIn(database: Database, clock: Clock): Lists {
  return {
    async all() {
      const found = await database.sql.all<Record<'name' | 'reading', string>>`
        SELECT "name", "reading" FROM "List" WHERE "name" <> '' ORDER BY "name"`;
      return found.map(({ name, reading }) => ({ name, ...JSON.parse(reading) }));
    },
    async save({ name, ...reading }) {
      await database.sqlTransaction(
        (sql) => sql.run`
          INSERT INTO "List" ("name", "reading") VALUES (${name}, ${JSON.stringify(reading)})
          ON CONFLICT ("name") DO UPDATE SET "reading" = excluded."reading"`,
      );
    },
    plan: async (rows, target) => (await import('./plan.js')).planOf(rows, { ...target, database, clock }),
  };
}
