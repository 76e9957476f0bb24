import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { missingSql } from '../../scripts/schema-diff.mjs';
import { SQLITE_FILE } from '../../src/store/database/database.js';
import { openSqlite } from '../../src/store/database/sqlite.js';
import { SqliteAdapter } from '../../src/store/database/sqlite-adapter.js';
import { connectSqlite } from '../../src/store/database/sqlite-connection.js';
import { scratchFolder } from '../support/home.js';

async function open(folder = scratchFolder()) {
  const database = await openSqlite(folder);
  const other = connectSqlite(join(folder, SQLITE_FILE));
  onTestFinished(() => {
    other.close();
    return database.close();
  });
  return {
    ...database,
    folder,
    other,
    committed: () =>
      other
        .prepare('SELECT key FROM Meta ORDER BY key')
        .all()
        .map(({ key }) => key),
  };
}
const meta = (key) => ({ data: { key, value: '' } });

test('the migrations give exactly the models, and a missing table shows as drift', async () => {
  const { folder, other } = await open();
  const drift = () => missingSql('sqlite', new SqliteAdapter({ url: join(folder, SQLITE_FILE) }));
  expect(await drift()).toBeNull();
  other.exec('DROP TABLE Lease');
  expect(await drift()).toContain('CREATE TABLE "Lease"');
});

test('a store that a later release has migrated is refused', async () => {
  const { folder, other } = await open();
  other.exec("INSERT INTO _prisma_migrations VALUES ('9999_later.sql')");
  await expect(openSqlite(folder)).rejects.toThrow(/later knockfirst/);
});

test('a write after a busy time-out is committed', async () => {
  const { prisma, other, committed } = await open();
  await prisma.$queryRawUnsafe('PRAGMA busy_timeout=20');
  other.exec('BEGIN IMMEDIATE');
  await expect(prisma.meta.create(meta('refused'))).rejects.toThrow();
  other.exec('COMMIT');
  await prisma.meta.create(meta('kept'));
  expect(committed()).toEqual(['kept']);
});

test("a write is not rolled back with somebody else's transaction", async () => {
  const { prisma, transaction, committed } = await open();
  const outside = [];
  const failing = transaction(async (client) => {
    await client.meta.create(meta('undone'));
    outside.push(prisma.meta.create(meta('kept')).then(() => {}));
    await new Promise((resolve) => setTimeout(resolve, 30));
    throw new Error('undo');
  });
  await expect(failing).rejects.toThrow('undo');
  await Promise.all(outside);
  expect(committed()).toEqual(['kept']);
});

test("a duplicate key has Prisma's code", async () => {
  const { prisma } = await open();
  await prisma.meta.create(meta('a'));
  await expect(prisma.meta.create(meta('a'))).rejects.toMatchObject({ code: 'P2002' });
});

test('three processes that start at once migrate once, and lose no read-then-write', async () => {
  const folder = scratchFolder();
  const script = `
    const { openSqlite } = await import(${JSON.stringify(new URL('../../dist/store/database/sqlite.js', import.meta.url))});
    const database = await openSqlite(process.argv[1]);
    for (let n = 0; n < 40; n++) await database.transaction(async ({ meta }) => {
      const value = String(Number((await meta.findUnique({ where: { key: 'n' } }))?.value ?? 0) + 1);
      await meta.upsert({ where: { key: 'n' }, create: { key: 'n', value }, update: { value } });
    });`;
  await Promise.all(
    [1, 2, 3].map(() => promisify(execFile)(process.execPath, ['--input-type=module', '-e', script, folder])),
  );
  expect(await (await open(folder)).prisma.meta.findMany()).toEqual([{ key: 'n', value: '120' }]);
});

test('the search index follows records whose words change several at a time', async () => {
  const { other } = await open();
  const save = other.prepare(`INSERT INTO Record (key, number, added, status, updatedAt, terms, state, record)
    SELECT value->>0, value->>0, '', '', 0, value->>1, '', '' FROM json_each(?) WHERE TRUE
    ON CONFLICT (key) DO UPDATE SET terms = excluded.terms`);
  const found = (sql, word) =>
    other
      .prepare(sql)
      .all(word)
      .map(({ number }) => number);
  const words = [...'abcdef'];
  const change = fc.tuple(
    fc.integer({ min: 1, max: 8 }),
    fc.subarray(words).map((some) => some.join(' ')),
  );
  for (const changes of fc.sample(fc.array(change, { minLength: 2, maxLength: 5 }), { seed: 1, numRuns: 100 })) {
    save.run(JSON.stringify(changes));
    for (const word of words)
      expect(found('SELECT rowid AS number FROM RecordSearch(?) ORDER BY 1', word)).toEqual(
        found('SELECT number FROM Record WHERE instr(terms, ?) ORDER BY 1', word),
      );
  }
});
