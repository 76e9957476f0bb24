import type { State, StateValues } from '../../model/store/state.js';
import type { Database } from '../database/database.js';
import type { GroupCommit } from '../database/group-commit.js';
import { among, rows, type Sql } from '../database/sql.js';

async function valuesOf(keys: string[], sql: Sql): Promise<Map<string, unknown>> {
  const found = await sql.all<Record<'key' | 'value', string>>`SELECT * FROM "Meta" WHERE "key" IN ${among(keys)}`;
  return new Map(found.map(({ key, value }) => [key, JSON.parse(value)]));
}

/** What the Meta table holds under a key, as it was written. */
export async function metaValue(sql: Sql, key: string): Promise<string | undefined> {
  return (await sql.all<{ value: string }>`SELECT "value" FROM "Meta" WHERE "key" = ${key}`)[0]?.value;
}

export function stateIn(database: Database, group: GroupCommit): State {
  const update = group.define('write', async (changes: { key: string; change(value: unknown): unknown }[], sql) => {
    const values = await valuesOf(
      changes.map(({ key }) => key),
      sql,
    );
    const results = changes.map(({ key, change }) => values.set(key, change(values.get(key) ?? null)).get(key));
    const cells = [...values].map(([key, value]) => ({ key, value: JSON.stringify(value) }));
    await sql.run`
      INSERT INTO "Meta" ("key", "value") SELECT * FROM ${rows({ key: 'text', value: 'text' }, cells)} AS r WHERE TRUE
      ON CONFLICT ("key") DO UPDATE SET "value" = excluded."value"`;
    return results;
  });
  // Each key's JSON is written only here, with the type that `StateValues` gives it.
  return {
    read: async (key) => ((await valuesOf([key], database.sql)).get(key) ?? null) as StateValues[typeof key] | null,
    update: (key, change) => update({ key, change }) as Promise<StateValues[typeof key]>,
  };
}
